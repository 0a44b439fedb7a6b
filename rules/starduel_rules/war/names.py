"""What a war's factions, worlds and lent ships are called."""

from functools import lru_cache
from typing import NamedTuple

from starduel_rules.core.dice import SeededDice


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
