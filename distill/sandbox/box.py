"""Call functions in a sandboxed process, with limits on time, memory and output."""

import hashlib
import os
import select
import subprocess
import time
from contextlib import suppress
from pathlib import Path
from typing import Any

from distill.errors import DistillError
from distill.export.loading import cache_folder
from distill.sandbox.walls import ENVIRONMENT, walled_python
from distill.sandbox.wire import pack, receive

MEMORY = 4 << 30
GRACE_SECONDS = 3.0  # for a job that is out of time to say where it was
START_SECONDS = 30.0  # for imports, the first time a job is called


class CodeFaultError(DistillError):
    """The sandboxed code failed; the message is meant for its author."""


class CrashError(CodeFaultError):
    """The process died or had to be ended, so no line is known."""


class Sandbox:
    """One warm process, started on the first call and again after a crash."""

    def __init__(
        self,
        owner: str,
        readable: dict[str, Path] | None = None,
        *,
        compiled: bool = True,
        memory: int = MEMORY,
    ) -> None:
        # Each owner has its own cache: numba's holds pickles, which the tool must never load.
        self._scratch = cache_folder() / "sandbox" / hashlib.sha256(owner.encode()).hexdigest()[:20]
        python = walled_python(self._scratch.resolve(), readable or {})
        self._command = [*python, "-m", "distill.sandbox.worker", str(memory)]
        self._environment = ENVIRONMENT | {"NUMBA_DISABLE_JIT": str(int(not compiled))}
        self._process: subprocess.Popen[bytes] | None = None
        self._imported: set[str] = set()
        self._deadline = 0.0
        self.printed = ""  # by the last job

    def call(self, job: str, seconds: float, /, **args: Any) -> Any:
        """The result of `job`, given as "module:function"."""
        grace = GRACE_SECONDS if job in self._imported else START_SECONDS
        self._deadline = time.monotonic() + seconds + grace
        self.printed = ""
        try:
            self._write(pack({"job": job, "seconds": seconds, "args": args}))
            answer = receive(self._read)
            self.printed = str(answer["printed"])
            fault = answer.get("fault")
            result = None if fault else answer["result"]
        except TimeoutError:
            self.close()
            raise CrashError(f"The code was ended after {seconds:g} s.") from None
        except EOFError, BrokenPipeError:
            self.close()
            raise CrashError("The code crashed its process.") from None
        except (ValueError, TypeError, KeyError) as error:
            self.close()
            raise CrashError(f"The code's answer cannot be read: {error}.") from None
        except BaseException:
            self.close()  # an answer may still be on its way
            raise
        self._imported.add(job)
        if fault:
            raise CodeFaultError(str(fault))
        return result

    def close(self) -> None:
        if self._process:
            with suppress(BrokenPipeError), self._process:
                self._process.kill()
        self._process = None
        self._imported.clear()

    def _running(self) -> subprocess.Popen[bytes]:
        if self._process is None:
            self._scratch.mkdir(parents=True, exist_ok=True)
            pipe = subprocess.PIPE
            self._process = subprocess.Popen(
                self._command,
                bufsize=0,
                stdin=pipe,
                stdout=pipe,
                stderr=subprocess.DEVNULL,
                env=self._environment,
            )
            assert self._process.stdin
            os.set_blocking(self._process.stdin.fileno(), False)
        return self._process

    def _write(self, data: bytes) -> None:
        pipe, rest = self._running().stdin, memoryview(data)
        assert pipe
        while rest:
            self._wait([], [pipe])
            rest = rest[os.write(pipe.fileno(), rest) :]

    def _read(self, size: int) -> bytes:
        pipe, data = self._running().stdout, bytearray()
        assert pipe
        while len(data) < size:
            self._wait([pipe], [])
            if not (more := pipe.read(size - len(data))):
                raise EOFError
            data += more
        return bytes(data)

    def _wait(self, reading: list[Any], writing: list[Any]) -> None:
        left = max(self._deadline - time.monotonic(), 0)
        if not any(select.select(reading, writing, [], left)):
            raise TimeoutError
