"""Turn an error in an author's code into a short message with the author's own line number."""

import linecache
import re
import traceback
from pathlib import Path

from distill.errors import DistillError

LONGEST_MESSAGE = 600
_sources: dict[str, str] = {}  # what the author wrote, by file name, the latest last


class OutOfTime(BaseException):
    """Not an `Exception`, so that a bare `except Exception` in a model cannot swallow it."""


def remember(name: str, source: str) -> None:
    """Faults in code generated from `source` will be reported as lines of `name`."""
    _sources.pop(name, None)
    _sources[name] = source
    compile(source, name, "exec")  # a syntax error is clearest before bundling


def explain(error: BaseException, seconds: float) -> str:
    if isinstance(error, SyntaxError) and error.lineno:
        line = (error.text or "").strip()
        return f"{error.filename} line {error.lineno}: SyntaxError: {error.msg}\n    {line}"
    places = [(f.filename, f.lineno or 0) for f in traceback.extract_tb(error.__traceback__)]
    if type(error).__module__.startswith("numba"):
        # numba names the innermost function first.
        named = re.findall(r'File "(.+?)", line (\d+)', str(error))
        places += [(file, int(line)) for file, line in reversed(named)]
    own = [found for place in places if (found := _authors_line(*place))]
    cause = _cause(error, seconds)[:LONGEST_MESSAGE]
    if not own:  # the tool tripped over something that the code gave it
        where = traceback.extract_tb(error.__traceback__)[-1].line
        return cause if isinstance(error, DistillError | OutOfTime) else f"{cause}\n    at: {where}"
    name, number, text = own[-1]
    return f"{name} line {number}: {cause}\n    {text}"


def _cause(error: BaseException, seconds: float) -> str:
    if isinstance(error, OutOfTime):
        return f"still running after {seconds:g} s; is there an endless loop, or slow plain Python?"
    if isinstance(error, MemoryError):
        return "out of memory"
    if isinstance(error, DistillError):
        return str(error)
    if not type(error).__module__.startswith("numba"):
        return f"{type(error).__name__}: {error}"
    reason = re.split(r"\n\s*(?:File \"|During: |There are \d+ candidate)", str(error))[0]
    reason = re.sub(r"Failed in nopython mode pipeline.*|\x1b\[\d*m", "", reason)
    return f"numba cannot compile this: {' '.join(reason.split())}"


def _authors_line(file: str, number: int) -> tuple[str, int, str] | None:
    """Bundling moves lines about, so find the line by its text and the lines above it."""
    if file in _sources:
        return file, number, "".join(_sources[file].splitlines()[number - 1 : number]).strip()
    if not Path(file).name.startswith("distilled_"):
        return None
    above = [line.rstrip() for line in linecache.getlines(file)[:number]][::-1]
    best, found = 1, None  # one line alone could be a line of the runtime
    for name, source in reversed(_sources.items()):
        lines = [line.rstrip() for line in source.splitlines()]
        for index, line in enumerate(lines):
            if above and line == above[0]:
                pairs = zip(above, lines[index::-1], strict=False)
                run = next((n for n, (a, b) in enumerate(pairs) if a != b), index + 1)
                if run > best:
                    best, found = run, (name, index + 1, line.strip())
    return found
