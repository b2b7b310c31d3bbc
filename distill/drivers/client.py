"""Send an instrument's call to the server of a workspace, and start that server if need be.

Only the standard library is imported here, so that a command answers at once.
"""

import json
import socket
import subprocess
import sys
import time
from pathlib import Path
from typing import Any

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
    if is_served(folder):
        return
    command = [sys.executable, "-P", "-m", "distill", "serve", "--workspace", str(folder.resolve())]
    with (folder / LOG).open("w") as log:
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


def _connect(folder: Path) -> tuple[socket.socket, str] | None:
    try:
        address = json.loads((folder / ADDRESS).read_text())
        return socket.create_connection((HOST, address["port"])), address["token"]
    except (OSError, ValueError):
        return None


def is_served(folder: Path) -> bool:
    if connected := _connect(folder):
        connected[0].close()
    return connected is not None


def _send(folder: Path, name: str, args: dict[str, Any]) -> dict[str, Any] | None:
    if (connected := _connect(folder)) is None:
        return None
    link, token = connected
    with link, link.makefile("rb") as answers:
        try:
            link.sendall(json.dumps({"token": token, "name": name, "args": args}).encode() + b"\n")
            return dict(json.loads(answers.read()))
        except (OSError, ValueError):
            return None
