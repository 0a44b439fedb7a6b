"""Whole duels between computer players."""

from collections.abc import Callable, Sequence
from typing import Literal

from starduel_rules.core.dice import Dice
from starduel_rules.core.pauses import allow_pause
from starduel_rules.core.pieces import Choice, Level, Outcome, Step
from starduel_rules.duel.computer import computer_captain
from starduel_rules.duel.state import DuelState, Order
from starduel_rules.duel.turn import open_fire, play_on

Player = Callable[[DuelState, int, Dice], Choice]
PlayerName = Literal["cadet", "commander", "admiral", "random"]

_LEVELS: dict[PlayerName, Level] = {
    "cadet": "Cadet",
    "commander": "Commander",
    "admiral": "Admiral",
}


def player(name: PlayerName, opening: DuelState, seat: int) -> Player:
    """For a duel of one ship a side."""
    if name == "random":
        return _at_random
    if seat == 0 and not opening.gambits:
        # The plain Admiral's orders are worked out for whichever ship is second.
        swapped = tuple(
            s.but(side=1 - s.side, offense=s.offense[::-1]) for s in opening.ships[::-1]
        )
        opening = opening.but(ships=swapped)
    return computer_captain(_LEVELS[name], opening).order


def play_out(state: DuelState, players: Sequence[Player], dice: Dice) -> tuple[Outcome, int]:
    """Each side has one player. Returns the outcome, and the turn on which it came."""
    step = Step(state, ()) if state.turn else open_fire(state, dice)
    while step.outcome is None:
        allow_pause()
        state = step.state
        orders = {
            seat: Order(choice=players[state.ships[seat].side](state, seat, dice))
            for seat in state.on_field()
        }
        step = play_on(state, orders, dice)
    return step.outcome, step.state.turn


def _at_random(view: DuelState, seat: int, dice: Dice) -> Choice:
    choices = view.ships[seat].choices
    return choices[dice.roll(len(choices)) - 1]
