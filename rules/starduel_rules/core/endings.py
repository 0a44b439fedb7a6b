"""The ways in which a battle of any game can end outside its rules."""

from starduel_rules.core.language import tr, translatable
from starduel_rules.core.pieces import SIDES, Outcome, Side, other

ABANDONED = Outcome(kind="abandoned", points=(0, 0))
VOIDED = Outcome(kind="voided", points=(0, 0))
CALLED_OFF = Outcome(kind="called_off", points=(0, 0))
RULED_A_DRAW = Outcome(kind="ruled_draw", points=(2, 2))

_WORDS = {
    "resigned": translatable("{loser} resigned."),
    "forfeited": translatable("{loser} forfeited by missing too many turns."),
    "withdrew": translatable("{loser} withdrew, and left the field to {winner}."),
    "ruled": translatable("A referee gave the battle to {winner}."),
    "abandoned": translatable("{winner} and {loser} both abandoned the battle."),
    "voided": translatable("A referee ended {winner} against {loser} with no result."),
    "called_off": translatable("{winner} against {loser} was called off, as no fair fight."),
    "ruled_draw": translatable("A referee ruled {winner} against {loser} a draw."),
}


def lost_by(loser: Side, kind: str) -> Outcome:
    return Outcome(kind=kind, points=(0, 4) if loser == 0 else (4, 0))


def withdrawal_of(loser: Side) -> Outcome:
    """From a war's battle that is foregone. It scores as a flight does."""
    return Outcome(kind="withdrew", points=(1, 3) if loser == 0 else (3, 1))


def side_that_gave_up(outcome: Outcome) -> Side | None:
    if outcome.kind in {"resigned", "forfeited"} and outcome.winner is not None:
        return other(outcome.winner)
    return None


ALL = (
    ABANDONED,
    VOIDED,
    CALLED_OFF,
    RULED_A_DRAW,
    *(lost_by(side, kind) for side in SIDES for kind in ("resigned", "forfeited", "ruled")),
    *map(withdrawal_of, SIDES),
)


def in_words(outcome: Outcome, first: str, second: str) -> str | None:
    winner, loser = (second, first) if outcome.winner == 1 else (first, second)
    words = _WORDS.get(outcome.kind)
    return words and tr(words, winner=winner, loser=loser)
