"""Every rule set, by the name under which its battles are stored."""

from starduel_rules.core.ruleset import AnyRuleSet
from starduel_rules.duel import DUEL

GAMES: dict[str, AnyRuleSet] = {DUEL.name: DUEL}
