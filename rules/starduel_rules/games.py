"""Every game, in every version that a stored battle may have begun under.

A battle is played, told and verified by the version that began it. A new option that is off by
default, or a new field whose default is what older battles had, needs no new version. Any other
change to what a battle does is a new rule set with the next `version`, added to the list here.
"""

from starduel_rules.core.language import tr
from starduel_rules.core.refusal import Refusal, quoted
from starduel_rules.core.ruleset import AnyRuleSet, Game
from starduel_rules.duel import DUEL
from starduel_rules.fleet import FLEET
from starduel_rules.fleet.ruleset import FIRST_FLEET, SECOND_FLEET

VERSIONS: list[AnyRuleSet] = [DUEL, FIRST_FLEET, SECOND_FLEET, FLEET]
"""Of one game, the older versions come first."""

GAMES: dict[str, AnyRuleSet] = {rules.name: rules for rules in VERSIONS}
"""The newest version of each, under which new battles begin."""

MAIN_GAME: Game = GAMES[DUEL.name]
"""The one that is meant when none is named."""


def rules_of(game: str, version: int) -> Game:
    for rules in (*GAMES.values(), *VERSIONS):
        if (rules.name, rules.version) == (game, version):
            return rules
    raise Refusal(
        tr(
            "This Starduel does not have version {version} of the rules of {game}. Upgrade it.",
            version=version,
            game=quoted(game),
        )
    )
