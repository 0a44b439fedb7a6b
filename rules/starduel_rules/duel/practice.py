"""A fair match for a practice duel."""

from itertools import chain, permutations

from starduel_rules.core.dice import Dice
from starduel_rules.core.pieces import Level
from starduel_rules.duel.computer import Plan, computer_captain
from starduel_rules.duel.rating import rating
from starduel_rules.duel.ship import Ship
from starduel_rules.duel.state import Options
from starduel_rules.duel.stock import tiers
from starduel_rules.duel.tactics.odds import odds
from starduel_rules.duel.turn import line_up

_WORST_FAIR_GAP = 0.2


def arrange(
    own: Ship | None, level: Level, dice: Dice, options: Options | None = None
) -> tuple[Ship, Ship, Plan]:
    """The player's ship, the computer's, and how the computer will fly it."""
    starters, options = next(iter(tiers().values())), options or Options()
    own = own or starters[dice.roll(len(starters)) - 1]
    near = [s for s in chain(*tiers().values()) if 0.5 < rating(s) / rating(own) < 2]
    fair = [ship for ship in near if ship.name != own.name and is_fair(own, ship, options)]
    enemy = fair[dice.roll(len(fair)) - 1] if fair else own.mirrored()
    return own, enemy, computer_captain(level, line_up([(0, own), (1, enemy)], options))


def is_fair(own: Ship, enemy: Ship, options: Options) -> bool:
    """Even, likely to have a winner, and sure to last until the first choice."""
    chances = odds(own, enemy, systems=options.systems)
    decided = chances.a_wins + chances.b_wins
    sudden = any(a.offense(b.defenses) // 2 >= b.max_defense for a, b in permutations((own, enemy)))
    return not sudden and decided > 0.6 and abs(chances.a_wins - chances.b_wins) <= _WORST_FAIR_GAP
