"""A property that is worked out once."""

from collections.abc import Callable
from typing import Generic, TypeVar

Owner = TypeVar("Owner")
Value = TypeVar("Value")


class Remembered(Generic[Owner, Value]):
    """In Python 3.11, `functools.cached_property` holds one lock for all of a class's instances.

    Slow work that paused inside one would stop everybody else who read it.
    """

    def __init__(self, work_out: Callable[[Owner], Value]) -> None:
        self._work_out, self.__doc__ = work_out, work_out.__doc__

    def __get__(self, owner: Owner, _: type | None = None) -> Value:
        if owner is None:
            return self  # type: ignore[return-value]
        # From now on the instance's own value hides this.
        value = vars(owner)[self._work_out.__name__] = self._work_out(owner)
        return value
