"""Every rule set, by the name under which its battles are stored."""

from starduel_rules.core.ruleset import AnyRuleSet
from starduel_rules.duel import DUEL
from starduel_rules.fleet import FLEET

GAMES: dict[str, AnyRuleSet] = {DUEL.name: DUEL, FLEET.name: FLEET}
