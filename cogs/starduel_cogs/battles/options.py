"""Options of the commands that start a battle, or that name one."""

import re

from discord import app_commands
from discord.app_commands import Range, Transform

from starduel_cogs.battles.naming import battle_title, matchup
from starduel_cogs.kit.client import Interaction, asker
from starduel_cogs.kit.options import Suggesting, matching
from starduel_rules.core.frozen import Frozen
from starduel_rules.core.ids import BattleId
from starduel_rules.core.language import tr, translatable, translatable_as
from starduel_rules.core.phrases import any_spelling, as_typed
from starduel_rules.core.refusal import Refusal, quoted
from starduel_rules.core.ruleset import AnyRuleSet
from starduel_rules.games import GAMES
from starduel_rules.referee.public import Limit

# Translators: what may be typed before a battle's number. Include your word in "Battle {battle}".
_BATTLE = translatable_as("typed", "battle")


class BattleNamed(Suggesting):
    def __init__(self, *, own_only: bool) -> None:
        self._own_only = own_only

    async def transform(self, interaction: Interaction, value: str, /) -> BattleId:
        pattern = rf"(?:{any_spelling(_BATTLE)})? ?#?([1-9]\d{{0,14}})(?!\d)"
        if match := re.match(pattern, as_typed(value)):
            return BattleId(int(match[1]))
        raise Refusal(
            tr(
                "{typed} is not a battle's number. Pick one from the suggestions.",
                typed=quoted(value),
            )
        )

    async def suggest(self, interaction: Interaction, typed: str) -> list[tuple[str, str]]:
        spectating = interaction.client.referee.spectating
        battles = await spectating.likely(asker(interaction), own_only=self._own_only)
        labels = ((f"{battle_title(b)}: {matchup(b, str)}", str(b.id)) for b in battles)
        return matching(typed, labels)


AnyBattle = Transform[BattleId, BattleNamed(own_only=False)]

OwnBattle = Transform[BattleId, BattleNamed(own_only=True)]

WHICH_BATTLE = "Which battle. Not needed in its thread, or if you have only one"

CHALLENGE_OPTIONS = {
    "opponent": "Leave this out to let anyone accept",
    "pace": "Time for each turn, such as 10m, 6h or 2 days",
    "blind": "Neither sees what the other brings until both have chosen",
    "limit": "Where the ships must come from",
}

BAN = "Weapons and defenses to ban, such as OcPara, Temporal Shields"
LIMITS: dict[Limit, str] = {
    "any": translatable("any design"),
    "library": translatable("library designs only"),
    "stock": translatable("built-in designs only"),
    "shared": translatable("built-in and library designs only"),
}
SquadronSize = Range[int, 1, 6]


MISSION = "For Fleet Captain: what the battle is about (usually a melee)"
MISSION_CHOICES = [
    app_commands.Choice(name=f"{name}: {hint}", value=name)
    for rules in GAMES.values()
    for name, hint in rules.missions.items()
]
GAMBITS = "For the Duel: bluff with Overload and Evade"


async def usual_options(interaction: Interaction, rules: AnyRuleSet, **wishes: object) -> Frozen:
    """The server's usual optional rules, but for each that the player set."""
    servers = interaction.client.referee.servers
    return await servers.options(asker(interaction).home, rules, **wishes)
