"""What a battle's ships are called. No position holds a name, so erasing one changes no record."""

from collections.abc import Sequence

from starduel_rules.core.dice import SeededDice
from starduel_rules.fleet.design import Fleet
from starduel_rules.fleet.state import FleetState

_WARSHIPS = """
    Adder Aegis Ardent Aurora Basilisk Bellwether Bittern Bramble Caliper Candor Cinder Clarion
    Corvid Dauntless Dirk Ember Fathom Firebrand Gallant Gannet Halberd Harbinger Hazard Ironwood
    Jackdaw Javelin Kestrel Lantern Lodestar Magnet Mistral Nettle Nomad Onyx Osprey Paragon Petrel
    Quarrel Rampart Rook Sabre Sentinel Shrike Sirocco Talon Tempest Thistle Umber Valiant Vesper
    Vixen Warden Wyvern Zephyr
"""
_FREIGHTERS = "Barley Bounty Bushel Cinnamon Copper Dividend Harvest Ledger Plenty Saffron Tallow"


def ship_names(fleets: Sequence[Fleet], state: FleetState, seal: str) -> list[str]:
    """By ship. Any that its captain left unnamed gets one from the hash of the battle's seed."""
    given = [ship.name for fleet in fleets for ship in fleet.ships]
    given += [""] * (len(state.ships) - len(given))
    dice = SeededDice(f"{seal} names", 0)
    warships, freighters = (
        [name for name in names.split() if name not in given] for names in (_WARSHIPS, _FREIGHTERS)
    )
    names = []
    for ship, own in zip(state.ships, given, strict=True):
        unused = freighters if ship.is_freighter and freighters else warships
        names.append(own or unused.pop(dice.roll(len(unused)) - 1))
    return names
