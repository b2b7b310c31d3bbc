"""How a policy's functions are compiled."""

import sys
from collections.abc import Callable
from contextlib import suppress
from typing import Any, cast

import numba

JIT_OPTIONS: dict[str, Any] = {"no_cfunc_wrapper": True, "error_model": "numpy"}


def compiled[F: Callable[..., Any]](function: F, **options: Any) -> F:
    """Compile a function that allocates nothing, which spares it all reference counting."""
    options |= JIT_OPTIONS | {"_nrt": False}
    dispatcher: Any = numba.njit(function, **options)
    if template := getattr(dispatcher, "get_call_template", None):
        # Left alone, numba compiles a function anew for each constant that it is called with.
        dispatcher.get_call_template = lambda args, kws: template(
            tuple(map(numba.types.unliteral, args)), kws
        )
    return cast(F, dispatcher)


def inlined[F: Callable[..., Any]](function: F) -> F:
    """Like `compiled`, for a function so short that calling it would cost more than running it."""
    return compiled(function, forceinline=True)


def cached[F: Callable[..., Any]](function: F) -> F:
    """Compile a function that Python calls, and keep its machine code for the next start."""
    # numba's cache holds the module's name, so each name needs its own entry.
    function.__qualname__ = f"{function.__module__}.{function.__name__}"
    dispatcher = numba.njit(function, **JIT_OPTIONS)
    if function.__module__ in sys.modules and dispatcher is not function:
        with suppress(RuntimeError):  # no folder can be written
            dispatcher.enable_caching()
    return cast(F, dispatcher)
