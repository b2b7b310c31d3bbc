"""Compile the tool's own inner loops once, and again only when their source changes."""

import sys
import zlib
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any

from distill import runtime
from distill.runtime.compiling import cached


def kernel[F: Callable[..., Any]](function: F) -> F:
    """Like `cached`, but numba alone would miss a change in a module that the function calls."""
    home = Path(sys.modules[function.__module__].__file__ or "").parent
    function.__name__ += f"_{_checksum(home) ^ _checksum(Path(runtime.__file__).parent):x}"
    return cached(function)


@cache
def _checksum(folder: Path) -> int:
    sources = [path.read_bytes() for path in sorted(folder.glob("*.py"))]
    return zlib.crc32(b"".join(source for source in sources if b"@compiled" in source))
