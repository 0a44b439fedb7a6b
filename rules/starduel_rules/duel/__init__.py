"""The Duel, after SmileyLich's SFB:TNG 5X-9X Combat Supplement."""

from starduel_rules.duel.ruleset import DUEL
from starduel_rules.duel.ship import Ship
from starduel_rules.duel.state import DuelState, Options, Order
from starduel_rules.duel.tactics.odds import odds

__all__ = ["DUEL", "DuelState", "Options", "Order", "Ship", "odds"]
