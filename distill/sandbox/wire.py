"""Messages between processes: JSON and raw arrays. Nothing that is received can run as code."""

import json
import struct
from collections.abc import Callable
from typing import Any

import numpy as np

SIZES = struct.Struct("<QQ")
LARGEST_MESSAGE = 64 << 20


def pack(message: Any) -> bytes:
    data = bytearray()

    def encode(value: Any) -> Any:
        if isinstance(value, np.generic):
            return value.item()
        if not isinstance(value, np.ndarray):
            raise TypeError(f"a {type(value).__name__} cannot leave the sandbox")
        place = {"__array__": value.dtype.str, "shape": value.shape, "at": len(data)}
        data.extend(value.tobytes())
        return place

    text = json.dumps(message, default=encode).encode()
    return SIZES.pack(len(text), len(data)) + text + data


def receive(read: Callable[[int], bytes]) -> Any:
    """The next message; `read(n)` gives n bytes, or fewer if the other side has gone."""
    if len(head := read(SIZES.size)) < SIZES.size:
        raise EOFError
    text_size, data_size = SIZES.unpack(head)
    if text_size + data_size > LARGEST_MESSAGE:
        raise ValueError(f"the answer is larger than {LARGEST_MESSAGE >> 20} MB")
    text, data = read(text_size), read(data_size)

    def decode(value: dict[str, Any]) -> Any:
        if "__array__" not in value:
            return value
        count = int(np.prod(value["shape"]))
        flat = np.frombuffer(data, value["__array__"], count, value["at"])
        return flat.reshape(value["shape"]).copy()

    return json.loads(text, object_hook=decode)
