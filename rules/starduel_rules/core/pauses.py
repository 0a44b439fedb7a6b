"""Where slow work lets other work go first."""

from collections.abc import Callable, Iterable, Iterator
from contextvars import ContextVar
from typing import TypeVar

Item = TypeVar("Item")

PAUSE: ContextVar[Callable[[], None]] = ContextVar("pause", default=lambda: None)
"""Set by whatever shares out the processor. It may wait, or raise to abandon the work."""
IN_HASTE = ContextVar("in haste", default=False)
"""Whether much else is waiting. It may change how a thing looks, and never a result."""


def allow_pause() -> None:
    """Call it in each lap of a long loop. It changes no result, and costs next to nothing."""
    PAUSE.get()()


def pausing(items: Iterable[Item]) -> Iterator[Item]:
    """The same items, with a pause allowed before each."""
    for item in items:
        allow_pause()
        yield item
