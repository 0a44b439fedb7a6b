"""Fleets, and the private panel in which one is built."""

from collections.abc import Sequence

import discord
from discord import SelectOption

from starduel_cogs.cards.card import Card, embed
from starduel_cogs.cards.text import bold, counted, plain
from starduel_cogs.controls.builder import Launch, OpenNaming
from starduel_cogs.controls.control import Item, options_of
from starduel_cogs.controls.fleet import Refit, YardPart
from starduel_rules.fleet import FLEET, Fleet
from starduel_rules.fleet.design import (
    BEST_CREW,
    CAPTAINS,
    MOST_SHIPS,
    SIZES,
    USUAL_BUDGET,
    WORST_CREW,
    acting_chance,
)
from starduel_rules.fleet.stock import character_of

_ARMORS = {
    "None": "No armor",
    "Plating": "Plating: +1 on defense rolls",
    "Ablative": "Ablative: soaks the first damage",
    "Rockets": "Rockets: two shield rolls against torpedoes",
}


def summary(fleet: Fleet) -> str:
    return f"{counted(len(fleet.ships), 'ship')}, {sum(fleet.costs())} points"


def sheet(fleet: Fleet) -> str:
    cost, armored = sum(fleet.costs()), sum(fleet.costs(armor=True))
    total = f"Cost **{cost}**" + (f", or {armored} under the Armor rule" if armored != cost else "")
    return "\n".join([total, *_ship_lines(fleet)])


def fleet_card(fleet: Fleet, lead: str = "") -> Card:
    lines = filter(None, [bold(fleet.name), character_of(fleet), sheet(fleet)])
    return Card(lead, embed("Fleet", "\n".join(lines), _budget(fleet)))


def hangar_lines(own: Sequence[Fleet]) -> list[str]:
    lines = [f"• {plain(fleet.name)} · {summary(fleet)}" for fleet in own]
    return [
        "**Your fleets**",
        *(lines or ["None yet. Make one with `/fleet build`."]),
        "\n**Built in**, for anyone to command or copy",
        *(f"• {fleet.name} · {summary(fleet)}" for fleet in FLEET.stock()),
    ]


def yard_card(fleet: Fleet, number: int = 0) -> Card:
    number = min(number, len(fleet.ships) - 1)
    ship = fleet.ships[number]

    def menu(part: YardPart, labels: dict[str, str], current: str) -> list[Item]:
        return [Refit(ship=number, part=part).menu(part.title(), options_of(labels, current))]

    ships = [
        SelectOption(label=line, value=str(each), default=each == number)
        for each, line in enumerate(_ship_lines(fleet))
    ]
    if len(fleet.ships) < MOST_SHIPS:
        ships.append(SelectOption(label="Add a ship", value="new"))
    hulls = {f"{name} {h}": f"{name}, hull {h}" for name, size in SIZES.items() for h in size.hulls}
    crews = {
        f"{crew} {captain}": f"Crew 2–{crew} acts {acting_chance(2 * crew - 2):.0%}, "
        f"captain {captain} {acting_chance(4 * len(captain)):.0%}"
        for crew in range(WORST_CREW, BEST_CREW + 1)
        for captain in CAPTAINS.names
    }
    rows = [
        [Refit(ship=number, part="ship").menu("Ship", ships)],
        menu("hull", hulls, f"{ship.size} {ship.hull}"),
        menu("crew", crews, f"{ship.crew} {ship.captain}") if number else [],
        menu("armor", _ARMORS, ship.armor),
        [
            Refit(ship=number, part="remove").button("Remove", disabled=len(fleet.ships) == 1),
            Refit(ship=number, part="flagship").button("Make flagship", disabled=number == 0),
            OpenNaming(game=FLEET.name).button("Name"),
            Launch(game=FLEET.name, replace=False).button("Save", discord.ButtonStyle.success),
        ],
    ]
    shown = embed("Fleet yard", f"{bold(fleet.name)}\n{sheet(fleet)}", _budget(fleet))
    return Card(embed=shown, rows=rows)


def _ship_lines(fleet: Fleet) -> list[str]:
    return [
        f"#{number + 1} {ship.size}, hull {ship.hull}, "
        + (f"crew 2–{ship.crew}, {ship.captain}" if number else "flagship")
        + (f", {ship.armor.lower()}" if ship.armor != "None" else "")
        + f" ({cost})"
        for number, (ship, cost) in enumerate(zip(fleet.ships, fleet.costs(), strict=True))
    ]


def _budget(fleet: Fleet) -> str:
    spare = USUAL_BUDGET - sum(fleet.costs())
    if spare < 0:
        return f"⚠️ {-spare} over the usual budget of {USUAL_BUDGET}: only for bigger battles."
    return f"{spare} to spare from the usual budget of {USUAL_BUDGET}."
