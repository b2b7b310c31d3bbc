"""The last step of a fit or an export, which must not undo the steps before it."""

import sys
from contextlib import suppress
from pathlib import Path

from distill.report import write_report
from distill.workspace.folder import Workspace


def try_report(folder: Path, revision: int = 0) -> Path | None:
    """The report's path, or None after a line on standard error that says why there is none."""
    try:
        return write_report(folder, revision)
    except Exception as error:
        with suppress(OSError):  # an earlier report would describe another policy
            Workspace(folder).report_path.unlink()
        cause = " ".join(str(error).split()) or type(error).__name__
        print(f"distill: The policy is saved, but its report is not: {cause}", file=sys.stderr)
        return None
