"""The one process that owns a live game while a coding agent works. It takes one call at a time."""

import fcntl
import json
import os
import secrets
import select
import signal
import socket
import sys
import traceback
from collections.abc import Callable
from contextlib import AbstractContextManager, ExitStack, closing, suppress
from dataclasses import asdict
from typing import Any

from distill.drivers.client import ADDRESS, HOST, STOP
from distill.drivers.opening import Work
from distill.errors import DistillError
from distill.instruments.study import Study
from distill.workspace.setup import Setup

LARGEST_REQUEST = 4 << 20
REQUEST_SECONDS = 5
IDLE_SECONDS = 1_800  # after which the sandboxes give back their memory


def serve(
    opening: AbstractContextManager[Work], setup: Setup, ready: Callable[[Work], None]
) -> None:
    """Runs until `distill stop`, a signal, or the workspace's removal."""
    signal.signal(signal.SIGTERM, lambda *_: sys.exit())
    # The caller who asks for a stop is hung up on last, when the workspace is free again.
    with (
        ExitStack() as last,
        opening as work,
        closing(Study(work.place, setup, work.game)) as study,
        ExitStack() as first,
    ):
        address, token = work.place.folder / ADDRESS, secrets.token_hex(16)
        listener = first.enter_context(socket.create_server((HOST, 0)))
        address.unlink(missing_ok=True)
        first.callback(address.unlink, missing_ok=True)
        address.touch(0o600)
        file = first.enter_context(address.open("w"))
        fcntl.flock(file, fcntl.LOCK_EX)
        json.dump({"port": listener.getsockname()[1], "token": token, "pid": os.getpid()}, file)
        file.flush()
        ready(work)
        while address.exists():
            if not select.select([listener], [], [], IDLE_SECONDS)[0]:
                study.close()
                continue
            link, _ = listener.accept()
            request = _request(link, token)
            if request and request["name"] == STOP:
                last.enter_context(link).sendall(b"{}")
                return
            with link:
                if request:
                    answer = _answer(study, request)
                    with suppress(OSError):  # the caller gave up; the moves are recorded anyway
                        link.sendall(json.dumps(answer).encode())


def _request(link: socket.socket, token: str) -> dict[str, Any] | None:
    """None unless the caller could read the workspace's token."""
    link.settimeout(REQUEST_SECONDS)
    with suppress(OSError, ValueError, KeyError, TypeError), link.makefile("rb") as lines:
        request = json.loads(lines.readline(LARGEST_REQUEST))
        if secrets.compare_digest(request["token"], token):
            return {"name": request["name"], "args": request["args"]}
    return None


def _answer(study: Study, request: dict[str, Any]) -> dict[str, Any]:
    try:
        return asdict(study.use(request["name"], request["args"]))
    except DistillError as error:
        return {"error": str(error)}
    except OSError as error:
        return {"error": f"The server stopped short: {error}."}
    except Exception as error:  # a fault of ours must not cost the author a live game
        traceback.print_exc()
        return {"error": f"distill itself failed with {error!r}; the server's log has details."}
