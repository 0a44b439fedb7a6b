"""Keeping pictures cheap: none is drawn twice running, and drawing leaves little memory behind."""

import hashlib
import threading
from collections.abc import Callable
from typing import ParamSpec

from cachetools import LRUCache, cached
from PIL import Image
from pydantic_core import to_json

from starduel_rules.core.language import spoken
from starduel_rules.core.pauses import IN_HASTE

Subject = ParamSpec("Subject")

_BYTES_KEPT = 2 * 2**20
_BLOCK_BYTES = 2**19

_kept: LRUCache[object, bytes] = LRUCache(_BYTES_KEPT, getsizeof=len)
_lock = threading.Lock()


def drawn_once(draw: Callable[Subject, bytes]) -> Callable[Subject, bytes]:
    """For a picture that follows from the language and its arguments, which are plain data."""

    def key(*given: object, **named: object) -> object:
        return draw, spoken(), IN_HASTE.get(), hashlib.sha256(to_json([given, named])).digest()

    return cached(_kept, key, _lock)(draw)


def spare_memory() -> None:
    # Small blocks of one size are used again, where whole pictures would fragment the heap.
    Image.core.set_block_size(_BLOCK_BYTES)  # type: ignore[attr-defined]
