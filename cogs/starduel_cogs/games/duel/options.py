"""Options that the Duel's commands share."""

from discord.app_commands import Range, Transform

from starduel_cogs.battles.options import GAMBITS
from starduel_cogs.hangar.options import DesignName
from starduel_rules.duel import DUEL
from starduel_rules.duel.state import FEWEST_TURNS, MOST_TURNS, USUAL_TURNS

AnyShip = Transform[str, DesignName(DUEL, stock=True)]

OwnShip = Transform[str, DesignName(DUEL, stock=False)]

TurnLimit = Range[int, FEWEST_TURNS, MOST_TURNS]

RULE_OPTIONS = {
    "attrition": "Damaged ships hit less hard and flee less well",
    "systems": "Ships' repair ratings and double weapons count",
    "gambits": GAMBITS,
    "turns": f"The turn after which it is a stalemate (usually {USUAL_TURNS})",
}
