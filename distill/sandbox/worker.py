"""The process inside the sandbox. It runs one job at a time and keeps compiled code warm."""

import io
import os
import pkgutil
import resource
import signal
import sys
from contextlib import redirect_stderr, redirect_stdout
from typing import Any

from distill.sandbox.faults import OutOfTime, explain
from distill.sandbox.wire import pack, receive

MOST_OUTPUT = 12_000  # characters that one job may print
LARGEST_FILE = 256 << 20


class _Output(io.StringIO):
    """Keeps the start of what is printed."""

    dropped = 0

    def write(self, text: str) -> int:
        room = max(MOST_OUTPUT - self.tell(), 0)
        self.dropped += max(len(text) - room, 0)
        super().write(text[:room])
        return len(text)

    def __str__(self) -> str:
        note = f"\n[{self.dropped:,} more characters were cut]" if self.dropped else ""
        return self.getvalue() + note


def main(memory: int) -> None:
    for limit, most in (resource.RLIMIT_AS, memory), (resource.RLIMIT_FSIZE, LARGEST_FILE):
        resource.setrlimit(limit, (most, most))
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    requests, answers = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    nowhere = os.open(os.devnull, os.O_RDWR)
    for stream in 0, 1, 2:  # so that no stray print or input() touches the pipes
        os.dup2(nowhere, stream)
    signal.signal(signal.SIGALRM, _time_is_up)
    while True:
        answers.write(_answer(**receive(requests.read)))
        answers.flush()


def _answer(job: str, seconds: float, args: dict[str, Any]) -> bytes:
    function = pkgutil.resolve_name(job)
    output = _Output()
    try:
        with redirect_stdout(output), redirect_stderr(output):
            signal.setitimer(signal.ITIMER_REAL, seconds)
            try:
                result = function(**args)
            finally:
                signal.setitimer(signal.ITIMER_REAL, 0)
        return pack({"result": result, "printed": str(output)})
    except BaseException as error:  # the code may even call exit()
        return pack({"fault": explain(error, seconds), "printed": str(output)})


def _time_is_up(*_: object) -> None:
    raise OutOfTime


if __name__ == "__main__":
    main(int(sys.argv[1]))
