"""Compile the tool's own inner loops once, and again only when their source changes."""

import sys
import zlib
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any

from numba.extending import is_jitted

from distill import runtime
from distill.runtime.compiling import cached


def kernel[F: Callable[..., Any]](function: F) -> F:
    """Like `cached`, but numba alone would miss a change in a module that the function calls."""
    function.__name__ += _version(function)
    return cached(function)


def keep(*functions: Any) -> None:
    """The same for functions of the runtime, which a policy's own file has no need to keep."""
    for function in filter(is_jitted, functions):
        function.py_func.__qualname__ += _version(function)
        with suppress(RuntimeError):  # no folder can be written
            function.enable_caching()


def _version(function: Callable[..., Any]) -> str:
    home = Path(sys.modules[function.__module__].__file__ or "").parent
    folders = {home, Path(runtime.__file__).parent}
    return f"_{sum(map(_checksum, folders)):x}"


@cache
def _checksum(folder: Path) -> int:
    sources = [path.read_bytes() for path in sorted(folder.glob("*.py"))]
    return zlib.crc32(b"".join(source for source in sources if b"@compiled" in source))
