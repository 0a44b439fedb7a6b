"""Options that name a design."""

from starduel_cogs.kit.client import Interaction, asker
from starduel_cogs.kit.options import Suggesting
from starduel_rules.core.language import tr_as, translatable_as
from starduel_rules.core.ruleset import AnyRuleSet
from starduel_rules.core.spelling import folded
from starduel_rules.games import GAMES

_BUILT_IN, _LIBRARY = translatable_as("shelf", "built in"), translatable_as("shelf", "library")


class DesignOption(Suggesting):
    async def transform(self, interaction: Interaction, value: str, /) -> str:
        """Discord's clients sometimes send a suggestion's label in place of its value."""
        name = value.removesuffix(_suffix(_BUILT_IN)).removesuffix(_suffix(_LIBRARY))
        if name == value:
            return value
        # A player may really have given a design such a name.
        is_their_own = (value, value) in await self.suggest(interaction, value)
        return value if is_their_own else name


class DesignName(DesignOption):
    def __init__(self, rules: AnyRuleSet, *, stock: bool) -> None:
        self._rules, self._stock = rules, stock

    async def suggest(self, interaction: Interaction, typed: str) -> list[tuple[str, str]]:
        referee, player = interaction.client.referee, asker(interaction)
        shelves = {"": await referee.hangar.owned(player, self._rules)}
        if self._stock or interaction.namespace.library:
            shelves[_suffix(_LIBRARY)] = await referee.library.shelved(player, self._rules)
        if self._stock:
            shelves[_suffix(_BUILT_IN)] = list(self._rules.stock())
        labels: dict[str, str] = {}
        for shelf, designs in shelves.items():
            for design in designs:
                if any(
                    folded(typed) in folded(each) for each in (design.name + shelf, design.faction)
                ):
                    labels.setdefault(design.name, design.name + shelf)
        return [(label, name) for name, label in labels.items()]


class DesignOfGame(DesignOption):
    """A design for the game that the command's `game` option names, or else for any."""

    async def suggest(self, interaction: Interaction, typed: str) -> list[tuple[str, str]]:
        named = GAMES.get(interaction.namespace.game)
        found = []
        for rules in [named] if named else GAMES.values():
            found += await DesignName(rules, stock=True).suggest(interaction, typed)
        # Only 25 are shown, and the player's own must not be crowded out.
        return sorted(found, key=lambda each: each[0] != each[1])


def _suffix(shelf: str) -> str:
    return " (" + tr_as("shelf", shelf) + ")"
