"""The odds of a duel, and what each order is worth."""

from dataclasses import asdict, dataclass, field

from starduel_rules.core.pieces import Choice
from starduel_rules.core.remembered import Remembered
from starduel_rules.duel.ship import Ship
from starduel_rules.duel.state import USUAL_TURNS, DuelState, Options
from starduel_rules.duel.tactics.best_play import BestPlay
from starduel_rules.duel.tactics.forecast import Forecast, forecast
from starduel_rules.duel.tactics.mixed_play import Dilemma, solved
from starduel_rules.duel.turn import escape_chance, is_endless, line_up


@dataclass(frozen=True)
class Odds(Forecast):
    """Its chances are for captains who always Fight, with or without Gambits."""

    position: DuelState = field(repr=False)
    opening: DuelState | None = field(repr=False, default=None)
    """The battle's line-up, if it is known, so that Gambits are solved once for all its turns."""

    @Remembered
    def dilemma(self) -> Dilemma:
        """Of a declaration under Gambits."""
        return solved(self.opening or self.position).dilemma(self.position)

    @Remembered
    def playing_on(self) -> float:
        """A's expected points if nobody leaves this turn. Slower, so found only when read."""
        return BestPlay(self.position).playing_on(self.position)

    @property
    def a_points(self) -> float:
        """A's expected points when both captains play best. B gets the rest of the 4."""
        if self.position.turn:
            return max(self.worth_of_orders(0).values())
        if self.position.gambits:
            return (
                2.0 if is_endless(self.position) else solved(self.position).a_points(self.position)
            )
        return self.playing_on

    def worth_of_orders(self, seat: int) -> dict[Choice, float]:
        if self.position.gambits:
            return self.dilemma.worth_of_orders(seat)
        return worth_of_orders(self.position, seat, self.playing_on)


def odds(
    a: Ship,
    b: Ship,
    *,
    attrition: bool = False,
    systems: bool = False,
    turns: int = USUAL_TURNS,
    gambits: bool = False,
) -> Odds:
    options = Options(attrition=attrition, systems=systems, turns=turns, gambits=gambits)
    return odds_from(line_up([(0, a), (1, b)], options))


def odds_from(position: DuelState, opening: DuelState | None = None) -> Odds:
    if position.turn == 0 and is_endless(position):
        return Odds(0.0, 0.0, 0.0, stalemate=1.0, turns=1.0, error=0.0, position=position)
    return Odds(**asdict(forecast(position)), position=position, opening=opening)


def worth_of_orders(position: DuelState, seat: int, a_playing_on: float) -> dict[Choice, float]:
    """A captain's expected points for each order, against an enemy who plays best."""
    playing_on = 4 - a_playing_on if seat else a_playing_on
    if playing_on > 3:
        theirs = float(escape_chance(position, 1 - seat))
        return {"fight": 3 * theirs + (1 - theirs) * playing_on, "flee": 2}
    own = float(escape_chance(position, seat))
    return {"fight": playing_on, "flee": own + (1 - own) * playing_on}
