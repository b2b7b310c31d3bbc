"""The progress bar, on standard error."""

from collections.abc import Iterator
from contextlib import contextmanager

from distill.drivers.outcome import Progress


@contextmanager
def progress_bar(total: int) -> Iterator[Progress]:
    """A live bar in a terminal; in a log, one line for each new activity."""
    from rich import progress
    from rich.console import Console

    console = Console(stderr=True)
    columns = [
        progress.BarColumn(24),
        progress.MofNCompleteColumn(),
        progress.TimeElapsedColumn(),
        progress.TextColumn("{task.description}", markup=False),
    ]
    live = console.is_terminal
    with progress.Progress(*columns, console=console, transient=True, disable=not live) as bar:
        task = bar.add_task("starting", total=total)

        def report(spent: int, doing: str) -> None:
            if not live and doing != bar.tasks[0].description:
                console.out(f"{spent:>7,}/{total:,}  {doing}", highlight=False)
            bar.update(task, completed=spent, description=doing)

        yield report
