"""`report.html`: what a fit learned, on one page that opens offline."""

from pathlib import Path


def write_report(folder: Path | str, revision: int = 0) -> Path:
    """Write the report of an exported workspace. It reads the recording and steps no game.

    `revision` is the one that was exported, if an LLM's best was overruled.
    """
    # Not at the top: the sandbox imports this package too, and has none of the page's libraries.
    from distill.report.writing import page_of
    from distill.workspace.folder import Workspace, write_whole

    workspace = Workspace(Path(folder))
    write_whole(workspace.report_path, page_of(workspace, revision))
    return workspace.report_path
