"""What a war's factions, worlds and lent ships are called."""

from functools import lru_cache
from typing import NamedTuple

from pydantic import Field

from starduel_rules.core.dice import SeededDice
from starduel_rules.core.frozen import Frozen
from starduel_rules.core.ids import FactionId, PieceId, WorldId
from starduel_rules.core.language import translatable
from starduel_rules.core.names import name_key


class FactionName(NamedTuple):
    name: str
    emblem: str
    """A shape, so that nothing relies on colour alone."""


FACTIONS = (
    FactionName("Azure League", "●"),
    FactionName("Amber Host", "■"),
    FactionName("Jade Compact", "▲"),
    FactionName("Rose Dominion", "◆"),
    FactionName("Violet Order", "★"),
    FactionName("Ivory Reach", "✚"),
)

GALLERY = translatable("The Gallery")
"""What stands for the onlookers, where a faction's players are named."""
_WORLDS = """
    Acre Altair Anvil Ashby Basalt Brume Cairn Calder Cinder Corin Delve Dross Eider Elgin Ember
    Fallow Ferro Flint Gannet Garnet Hallow Haven Icarus Isolde Jasper Juno Karst Kepler Lumen Lyra
    Marrow Mistral Nadir Nimbus Ochre Orrery Pallas Pyre Quill Rime Rowan Sable Solace Tarn Tethys
    Umber Ursa Vesper Vigil Wick Yarrow Zenith
"""
_SHIPS = """
    Adamant Audacity Clemency Constance Defiance Diligence Endeavor Felicity Fortitude Gallantry
    Harmony Impudence Jubilee Liberty Mischief Obstinate Patience Prudence Reprisal Resolute
    Serenade Temperance Tenacity Valor Verity Vigilance
"""


class Atlas(Frozen):
    """One war's names. Those that it has of its own were typed by members, and may be erased."""

    seal: str
    factions: dict[FactionId, str] = Field(default_factory=dict)
    worlds: dict[WorldId, str] = Field(default_factory=dict)
    ships: dict[PieceId, str] = Field(default_factory=dict)

    def faction(self, faction: FactionId) -> str:
        return self.factions.get(faction, FACTIONS[faction].name)

    def world(self, world: WorldId) -> str:
        if world in self.worlds:
            return self.worlds[world]
        taken = set(map(name_key, self.worlds.values()))
        return [name for name in world_names(self.seal) if name.lower() not in taken][world]

    def ship(self, piece: PieceId) -> str:
        """For one that is lent."""
        return self.ships.get(piece) or ship_names(self.seal)[piece]


@lru_cache(maxsize=64)
def world_names(seal: str) -> tuple[str, ...]:
    """By world, from the public hash of the war's seed. There are enough for any map."""
    return _shuffled(_WORLDS, seal)


@lru_cache(maxsize=64)
def ship_names(seal: str) -> tuple[str, ...]:
    """By piece."""
    return _shuffled(_SHIPS, seal)


def _shuffled(names: str, seal: str) -> tuple[str, ...]:
    dice, unused = SeededDice(f"{seal} names", 0), names.split()
    return tuple(unused.pop(dice.roll(left) - 1) for left in range(len(unused), 0, -1))


Banner, BANNERS = FactionName, FACTIONS
"""Released names."""
