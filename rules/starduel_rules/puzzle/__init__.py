"""Time Loop, our daily puzzle. It is a duel under Gambits whose dice fall the same each time."""

from starduel_rules.puzzle.loop import LOOPS, WHOLE_ROW, Loop, Puzzle, Turn
from starduel_rules.puzzle.making import for_day

__all__ = ["LOOPS", "WHOLE_ROW", "Loop", "Puzzle", "Turn", "for_day"]
