"""Send an instrument's call to the server of a workspace, and start that server if need be.

Only the standard library is imported here, so that a command answers at once.
"""

import json
import socket
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path
from typing import Any, TextIO

from distill.errors import DistillError
from distill.instruments.registry import Reply

SETUP, ADDRESS, LOG = "study.json", ".server", ".server.log"
HOST = "127.0.0.1"
STOP = "stop"
START_SECONDS = 180


def find_workspace(named: Path | None) -> Path:
    """The named folder, else the one we are in, else the only one under `runs/`."""
    if named:
        if not (named / SETUP).is_file():
            raise DistillError(f"No game was served in {named}; run distill serve --env GAME.")
        return named
    here = Path.cwd()
    for folder in here, *here.parents:
        if (folder / SETUP).is_file():
            return folder
    found = sorted(path.parent for path in Path("runs").glob(f"*/{SETUP}"))
    served = [folder for folder in found if (folder / ADDRESS).exists()] or found
    if len(served) != 1:
        choice = f"one of {', '.join(map(str, served))}" if served else "a served game's folder"
        raise DistillError(f"Give --workspace {choice}, or run distill serve --env GAME.")
    return served[0]


def ask(folder: Path, name: str, args: dict[str, Any]) -> Reply:
    start(folder)
    answer = _send(folder, name, args)
    if answer is None:
        raise DistillError("The server stopped in mid-call; distill status shows what was done.")
    if "error" in answer:
        raise DistillError(answer["error"])
    return Reply(answer["text"], answer["pictures"])


def stop(folder: Path) -> bool:
    """End the server and wait until it has let go of the workspace. False if there was none."""
    return _send(folder, STOP, {}) is not None


def start(folder: Path) -> None:
    """Serve the workspace in the background, unless it is served already."""
    import fcntl  # POSIX only, like the sandbox

    with (folder / LOG).open("a") as log:
        fcntl.flock(log, fcntl.LOCK_EX)  # of two commands at once, only one starts a server
        try:
            if not is_served(folder):
                log.truncate(0)
                _launch(folder, log)
        finally:
            fcntl.flock(log, fcntl.LOCK_UN)


def is_served(folder: Path) -> bool:
    return _address(folder) is not None


def _launch(folder: Path, log: TextIO) -> None:
    command = [sys.executable, "-P", "-m", "distill", "serve", "--workspace", str(folder.resolve())]
    server = subprocess.Popen(
        command, stdin=subprocess.DEVNULL, stdout=log, stderr=log, start_new_session=True
    )
    deadline = time.monotonic() + START_SECONDS
    while not is_served(folder):
        if server.poll() is not None:
            *_, last = ["The server did not start.", *(folder / LOG).read_text().splitlines()]
            raise DistillError(last.removeprefix("distill: "))
        if time.monotonic() > deadline:
            server.terminate()
            raise DistillError(f"The server did not start within {START_SECONDS} s.")
        time.sleep(0.05)


def _address(folder: Path) -> dict[str, Any] | None:
    """A live server holds a lock on its address. The port of a dead one may be anybody's by now."""
    with suppress(FileNotFoundError, ValueError), (folder / ADDRESS).open() as file:
        import fcntl

        try:
            fcntl.flock(file, fcntl.LOCK_SH | fcntl.LOCK_NB)
        except BlockingIOError:
            return dict(json.load(file))
    return None


def _send(folder: Path, name: str, args: dict[str, Any]) -> dict[str, Any] | None:
    if (address := _address(folder)) is None:
        return None
    request = json.dumps({"token": address["token"], "name": name, "args": args})
    try:
        link = socket.create_connection((HOST, address["port"]))
    except OSError as error:
        raise DistillError(f"Cannot reach the server on {HOST}: {error.strerror}.") from error
    with link, link.makefile("rb") as answers, suppress(OSError, ValueError):
        link.sendall(request.encode() + b"\n")
        return dict(json.loads(answers.read()))
    return None
