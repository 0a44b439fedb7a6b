"""Makes glibc give back the memory that pictures have freed. Any other C library is left alone."""

import asyncio
import ctypes
import platform

_M_MMAP_THRESHOLD, _M_ARENA_MAX = -3, -8
_TRIM_SECONDS = 2

_glibc = ctypes.CDLL(None) if platform.libc_ver()[0] == "glibc" else None


def make_small() -> None:
    """Before any thread starts. Each would otherwise keep a heap of its own, 60 MB in all."""
    if _glibc:
        _glibc.mallopt(_M_ARENA_MAX, 1)
        _glibc.mallopt(_M_MMAP_THRESHOLD, 2**18)


async def keep_small() -> None:
    """By itself it gives back only the heap's end, and the holes in it come to 10 MB."""
    while _glibc:
        await asyncio.sleep(_TRIM_SECONDS)
        _glibc.malloc_trim(0)
