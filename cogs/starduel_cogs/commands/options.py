"""Options that several commands share, with their autocomplete."""

import re
from collections.abc import Iterable
from typing import Any

from discord import app_commands
from discord.app_commands import Choice, Range, Transform

from starduel_cogs.answers import answer_error
from starduel_cogs.cards.battle import matchup
from starduel_cogs.cards.text import shortened
from starduel_cogs.client import Client, Interaction, asker
from starduel_rules.core.durations import DAY, HOUR, MINUTE, read_duration, write_duration
from starduel_rules.core.refusal import Refusal, quoted
from starduel_rules.core.ruleset import AnyRuleSet
from starduel_rules.core.spelling import folded
from starduel_rules.duel import DUEL
from starduel_rules.duel.state import FEWEST_TURNS, MOST_TURNS, USUAL_TURNS
from starduel_rules.games import GAMES
from starduel_rules.store.battle import FASTEST_PACE, SLOWEST_PACE


def choices(names: Iterable[str]) -> list[Choice[str]]:
    return [Choice(name=name, value=name) for name in names]


def given(**options: object) -> dict[str, Any]:
    """Only the options that the player filled in."""
    return {name: value for name, value in options.items() if value is not None}


class Suggesting(app_commands.Transformer[Client]):
    """A text option with suggestions. Discord still lets the player submit anything."""

    async def suggest(self, interaction: Interaction, typed: str) -> list[tuple[str, str]]:
        """Labels and their values."""
        raise NotImplementedError

    async def transform(self, interaction: Interaction, value: str, /) -> Any:
        return value

    async def autocomplete(
        self, interaction: Interaction, value: int | float | str, /
    ) -> list[Choice[int | float | str]]:
        try:
            found = await self.suggest(interaction, str(value))
        except Exception as error:
            await answer_error(interaction, error)
            return []
        fitting = [(label, each) for label, each in found if len(each) <= 100]
        return [Choice(name=shortened(label, 100), value=each) for label, each in fitting[:25]]


def matching(typed: str, found: Iterable[tuple[str, str]]) -> list[tuple[str, str]]:
    return [(label, value) for label, value in found if folded(typed) in folded(label)]


class DesignName(Suggesting):
    def __init__(self, rules: AnyRuleSet, *, stock: bool) -> None:
        self._rules, self._stock = rules, stock

    async def suggest(self, interaction: Interaction, typed: str) -> list[tuple[str, str]]:
        own = await interaction.client.referee.hangar.owned(asker(interaction), self._rules)
        labels = {design.name: design.name for design in own}
        for design in self._rules.stock() if self._stock else ():
            labels.setdefault(design.name, f"{design.name} (built in)")
        return matching(typed, ((label, name) for name, label in labels.items()))


class DesignOfGame(Suggesting):
    """A design for whichever game the command's `game` option names."""

    async def suggest(self, interaction: Interaction, typed: str) -> list[tuple[str, str]]:
        rules = GAMES.get(interaction.namespace.game, DUEL)
        return await DesignName(rules, stock=True).suggest(interaction, typed)


class BattleNumber(Suggesting):
    def __init__(self, *, own_only: bool) -> None:
        self._own_only = own_only

    async def transform(self, interaction: Interaction, value: str, /) -> int:
        if match := re.match(r"\s*(?:battle)?\s*#?([1-9]\d{0,14})(?!\d)", value, re.IGNORECASE):
            return int(match[1])
        raise Refusal(f"{quoted(value)} is not a battle's number. Pick one from the suggestions.")

    async def suggest(self, interaction: Interaction, typed: str) -> list[tuple[str, str]]:
        spectating = interaction.client.referee.spectating
        battles = await spectating.likely(asker(interaction), own_only=self._own_only)
        return matching(typed, ((f"Battle {b.id}: {matchup(b, str)}", str(b.id)) for b in battles))


class LengthOfTime(Suggesting):
    async def transform(self, interaction: Interaction, value: str, /) -> int:
        return read_duration(value, FASTEST_PACE, SLOWEST_PACE)

    async def suggest(self, interaction: Interaction, typed: str) -> list[tuple[str, str]]:
        try:
            lengths = [await self.transform(interaction, typed)]
        except Refusal:
            lengths = [10 * MINUTE, HOUR, 8 * HOUR, DAY, 3 * DAY]
        return [(write_duration(each), write_duration(each)) for each in lengths]


Duration = Transform[int, LengthOfTime]
AnyShip = Transform[str, DesignName(DUEL, stock=True)]
OwnShip = Transform[str, DesignName(DUEL, stock=False)]
AnyBattle = Transform[int, BattleNumber(own_only=False)]
OwnBattle = Transform[int, BattleNumber(own_only=True)]

WHICH_BATTLE = "Which battle. Not needed in its thread, or if you have only one"
TurnLimit = Range[int, FEWEST_TURNS, MOST_TURNS]
RULE_OPTIONS = {
    "attrition": "Damaged ships hit less hard and flee less well",
    "systems": "Ships' repair ratings and double weapons count",
    "turns": f"The turn after which it is a stalemate (usually {USUAL_TURNS})",
}
CHALLENGE_OPTIONS = {
    "opponent": "Leave this out to let anyone accept",
    "pace": "Time for each turn, such as 10m, 6h or 2 days",
    "blind": "Neither sees what the other brings until both have chosen",
}
GAME_CHOICES = [Choice(name=rules.title, value=name) for name, rules in GAMES.items()]
SquadronSize = Range[int, 1, 6]
