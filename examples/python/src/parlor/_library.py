"""Calls into the shared library. Its side of them is in internal/bridge."""

import ctypes
import functools
import itertools
import json
import math
import os
import struct
import weakref
from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

from ._errors import ForkError, exception_of

_used = False
_forked_after_use = False


def _note_fork() -> None:
    global _forked_after_use
    _forked_after_use = _used


if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=_note_fork)


@functools.cache
def _load() -> ctypes.CDLL:
    """Starts Go's runtime. Waiting for the first call lets a program import Parlor and then fork."""
    global _used
    _used = True
    library = ctypes.CDLL(str(Path(__file__).with_name("libparlor.so")))
    text, size, pointer, handle = ctypes.c_char_p, ctypes.c_size_t, ctypes.c_void_p, ctypes.c_longlong
    library.parlor_call.argtypes, library.parlor_call.restype = (text, text, size, text, size), pointer
    library.parlor_step.argtypes, library.parlor_step.restype = (handle, handle, text), pointer
    library.parlor_free.argtypes, library.parlor_free.restype = (pointer,), None
    return library


def _library() -> ctypes.CDLL:
    if _forked_after_use:
        raise ForkError(
            "this process was forked after Parlor had been used, and Go's runtime does not survive a fork: "
            'use multiprocessing.get_context("spawn"), or fork before the first call'
        )
    return _load()


class Reply(NamedTuple):
    fields: dict[str, Any]
    data: bytes

    def array(self, place: dict[str, Any]) -> NDArray[Any]:
        """Returns a copy of the array that a field describes."""
        shape = place["shape"]
        return np.frombuffer(self.data, place["type"], math.prod(shape), place["offset"]).reshape(shape).copy()


_LENGTHS = struct.Struct("=QQ")


def _take(block: int) -> Reply:
    """Reads and frees a reply, and raises it if it is a failure."""
    try:
        text_bytes, data_bytes = _LENGTHS.unpack(ctypes.string_at(block, _LENGTHS.size))
        text = ctypes.string_at(block + _LENGTHS.size, text_bytes)
        data = ctypes.string_at(block + _LENGTHS.size + text_bytes, data_bytes)
    finally:
        _load().parlor_free(block)
    fields = json.loads(text.decode())
    if "error" in fields:
        raise exception_of(fields)
    return Reply(fields, data)


def _plain(value: object) -> object:
    if isinstance(value, np.generic):
        return value.item()
    raise TypeError(f"an argument is a {type(value).__name__}, where text or a number belongs")


_encode = json.JSONEncoder(default=_plain, allow_nan=False).encode


def call(op: str, data: bytes = b"", /, **request: object) -> Reply:
    text = _encode(request).encode()
    return _take(_library().parlor_call(op.encode(), text, len(text), data, len(data)))


_BUFFERS = struct.Struct("PN" * 8)


def step(batch: int, job: int, buffers: Sequence[NDArray[Any] | None]) -> Reply:
    """Takes contiguous arrays, in the order and of the types that libparlor/main.go gives."""
    spans: list[int] = []
    for buffer in buffers:
        spans += (0, 0) if buffer is None else (buffer.ctypes.data, buffer.nbytes)
    return _take(_library().parlor_step(batch, job, _BUFFERS.pack(*spans)))


_numbers = itertools.count(1)


def _release(number: int, _kept: object) -> None:
    if _used and not _forked_after_use:
        call("release", handle=number)


class Handle:
    """Names a batch or a job in Go, and releases it when closed or collected.

    Until then it keeps an object alive, such as the arrays that a job writes to.
    """

    def __init__(self, keep: object = None) -> None:
        self.number = next(_numbers)
        self.close = weakref.finalize(self, _release, self.number, keep)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()
