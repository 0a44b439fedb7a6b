"""The Admiral's standing orders under Gambits.

They are the solved duel, packed small enough to be stored with the battle. So its turn takes one
look ahead and a roll of its secret dice, and nothing has to be solved again after a restart.
"""

import base64
import zlib
from itertools import accumulate
from typing import Self

import numpy as np

from starduel_rules.core.dice import Dice
from starduel_rules.core.frozen import Frozen
from starduel_rules.core.pieces import Choice
from starduel_rules.duel.state import BATTERIES, DuelState
from starduel_rules.duel.tactics.grid import Grid
from starduel_rules.duel.tactics.mixed_play import Dilemma, MixedPlay

_MOST_NODES = 41
_STEPS_A_POINT = 63
_SIDES_OF_THE_DIE = 10_000


class Playbook(Frozen):
    nodes: tuple[tuple[int, ...], tuple[int, ...]]
    layers: tuple[str, ...]

    @classmethod
    def of_solution(cls, solution: MixedPlay) -> Self:
        rows, columns = (
            np.linspace(0, len(each) - 1, min(len(each), _MOST_NODES)).round().astype(int)
            for each in solution.nodes
        )
        return cls(
            nodes=(solution.nodes[0][rows].tolist(), solution.nodes[1][columns].tolist()),
            layers=tuple(_packed(each[:, :, rows][..., columns]) for each in solution.layers),
        )

    def mix(self, view: DuelState, seat: int) -> dict[Choice, float]:
        return self.dilemma(view).mix(seat)

    def dilemma(self, view: DuelState) -> Dilemma:
        next_turn = min(max(0, view.last_turn - view.turn - 1), len(self.layers) - 1)
        a, b = (np.array(each, float) for each in self.nodes)
        layer = _unpacked(self.layers[next_turn]).reshape(BATTERIES + 1, -1, len(a), len(b))
        return MixedPlay((a, b), [layer]).dilemma(view)

    def order(self, view: DuelState, seat: int, dice: Dice | None) -> Choice:
        """With no dice, its likeliest."""
        mix = self.mix(view, seat)
        if dice is None:
            return max(mix, key=mix.__getitem__)
        drawn = sum(mix.values()) * (dice.roll(_SIDES_OF_THE_DIE) - 0.5) / _SIDES_OF_THE_DIE
        bounds = zip(mix, accumulate(mix.values()), strict=True)
        return next(choice for choice, bound in bounds if drawn < bound)


def _packed(layer: Grid) -> str:
    steps = (layer.clip(0, 4) * _STEPS_A_POINT).round().astype(np.uint8)
    return base64.b64encode(zlib.compress(steps.tobytes())).decode()


def _unpacked(text: str) -> Grid:
    steps = np.frombuffer(zlib.decompress(base64.b64decode(text)), np.uint8)
    return (steps / _STEPS_A_POINT).astype(np.float32)
