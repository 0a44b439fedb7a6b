"""Options that several commands share, with their autocomplete."""

from collections.abc import Iterable, Sequence
from itertools import takewhile

from discord import app_commands
from discord.app_commands import Choice, Range, Transform

from starduel_cogs.kit.answers import answer_error
from starduel_cogs.kit.client import Client, Interaction, asker
from starduel_cogs.kit.text import shortened
from starduel_rules.core.durations import DAY, HOUR, MINUTE, read_duration, write_duration
from starduel_rules.core.language import ENGLISH, speaking
from starduel_rules.core.refusal import Refusal
from starduel_rules.core.spelling import folded, listed
from starduel_rules.games import GAMES, MAIN_GAME
from starduel_rules.referee.campaigns.lookup import labels
from starduel_rules.referee.public import FASTEST_PACE, SLOWEST_PACE


def choices(names: Iterable[str]) -> list[Choice[str]]:
    return [Choice(name=name, value=name) for name in names]


def given(**options: object) -> dict[str, object]:
    """Only the options that the player filled in."""
    return {name: value for name, value in options.items() if value is not None}


class Suggesting(app_commands.Transformer[Client]):
    """A text option with suggestions. Discord still lets the player submit anything."""

    async def suggest(self, interaction: Interaction, typed: str) -> list[tuple[str, str]]:
        """Labels and their values."""
        raise NotImplementedError

    async def transform(self, interaction: Interaction, value: str, /) -> object:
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


class LengthOfTime(Suggesting):
    async def transform(self, interaction: Interaction, value: str, /) -> int:
        return read_duration(value, FASTEST_PACE, SLOWEST_PACE)

    async def suggest(self, interaction: Interaction, typed: str) -> list[tuple[str, str]]:
        try:
            lengths = [await self.transform(interaction, typed)]
        except Refusal:
            lengths = [10 * MINUTE, HOUR, 8 * HOUR, DAY, 3 * DAY]
        with speaking(ENGLISH):
            values = [write_duration(each) for each in lengths]
        return list(zip(map(write_duration, lengths), values, strict=True))


class ListOf(Suggesting):
    """Completes the last item of a list and keeps what comes before it."""

    def __init__(self, names: Sequence[str], *, counted: bool = False) -> None:
        self._names, self._counted = names, counted

    async def suggest(self, interaction: Interaction, typed: str) -> list[tuple[str, str]]:
        *done, last = listed(typed)
        count = ""
        if self._counted:
            digits = "".join(takewhile(str.isdecimal, last))
            count, last = f"{digits or 1} ", last.removeprefix(digits)
        begun = folded(last.lstrip(" x×"))
        lists = [", ".join([*done, count + name]) for name in self._names if begun in folded(name)]
        return [(each, each) for each in lists]


class CampaignName(Suggesting):
    async def suggest(self, interaction: Interaction, typed: str) -> list[tuple[str, str]]:
        listed = await interaction.client.referee.campaigns.listing(asker(interaction))
        return matching(typed, ((label, label) for label in labels(listed).values()))


AnyCampaign = Transform[str, CampaignName]
Duration = Transform[int, LengthOfTime]

Ban = Transform[str, ListOf([*MAIN_GAME.bannable, *MAIN_GAME.bannable_defenses])]
Rating = Range[int, 1, 2**53 - 1]
GAME_CHOICES = [Choice(name=rules.title, value=name) for name, rules in GAMES.items()]
