"""Dice that roll the same on every retry, replay and version of Python."""

import hashlib
import hmac
from itertools import count
from typing import Protocol

_SPAN = 2**64


class Dice(Protocol):
    def roll(self, sides: int) -> int:
        """A number from 1 to `sides`."""


class SeededDice:
    """The dice of one step: HMAC-SHA256 of "step:counter", keyed with the battle's seed."""

    def __init__(self, seed: str, step: int) -> None:
        self._key = seed.encode(errors="replace")
        self._step = step
        self._counter = count()

    def roll(self, sides: int) -> int:
        while True:
            message = f"{self._step}:{next(self._counter)}".encode()
            # `hmac.digest` would let go of the interpreter at each die, and wait to get it back.
            draw = int.from_bytes(hmac.new(self._key, message, "sha256").digest()[:8])
            # The last, incomplete run of faces would favour low rolls.
            if draw < _SPAN - _SPAN % sides:
                return draw % sides + 1


def seal(seed: str) -> str:
    """The hash shown when a battle starts, which the seed revealed at its end must match."""
    return hashlib.sha256(seed.encode(errors="replace")).hexdigest()


def secret_dice(seed: str, step: int, seat: int) -> SeededDice:
    """The computer's own dice, for choosing one seat's order.

    They are as secret as the seed, and rolling them disturbs none of the battle's.
    """
    return SeededDice(f"{seed} computer {seat}", step)
