"""The fleet yard: a private panel in which a fleet is built from menus."""

from collections.abc import Sequence
from typing import Literal

from discord import SelectOption
from discord.ext import commands

from starduel_cogs.games.fleet.sheet import budget_line, sheet, ship_lines
from starduel_cogs.hangar.yard import name_and_save
from starduel_cogs.kit.answers import replace
from starduel_cogs.kit.card import Card, embed
from starduel_cogs.kit.client import Interaction, asker
from starduel_cogs.kit.control import Control, Item, Number, Stamp, options_of
from starduel_cogs.kit.router import chosen, handles, picked
from starduel_cogs.kit.text import bold
from starduel_rules.core.language import tr, tr_as, translatable
from starduel_rules.core.phrases import percentage
from starduel_rules.fleet import FLEET, Fleet, Warship, yard
from starduel_rules.fleet.design import (
    BEST_CREW,
    CAPTAINS,
    MOST_SHIPS,
    SIZES,
    WORST_CREW,
    acting_chance,
)
from starduel_rules.fleet.words import size_and_hull
from starduel_rules.referee.designs.yard import Draft

_ARMORS = {
    "None": translatable("No armor"),
    "Plating": translatable("Plating: +1 on defense rolls"),
    "Ablative": translatable("Ablative: soaks the first damage"),
    "Rockets": translatable("Rockets: two shield rolls against torpedoes"),
}


YardPart = Literal["ship", "hull", "crew", "armor", "remove", "flagship"]


class Refit(Control):
    code = "refit"
    ship: Number
    part: YardPart
    stamp: Stamp = ""


class FleetYardCog(commands.Cog):
    @handles(Refit)
    async def refit(self, interaction: Interaction, control: Refit) -> None:
        value = next(iter(chosen(interaction)), "")
        draft = await interaction.client.referee.yard.change(
            asker(interaction),
            FLEET,
            control.stamp,
            lambda old: {"ships": _refitted(old, control, value)},
        )
        number = 0 if control.part == "flagship" else control.ship
        if control.part == "ship":
            number = MOST_SHIPS if value == "new" else int(picked(interaction))
        await replace(interaction, yard_card(draft, number))


def yard_card(draft: Draft[Fleet], number: int = 0) -> Card:
    fleet = draft.design
    number = min(number, len(fleet.ships) - 1)
    ship = fleet.ships[number]

    def refit(part: YardPart) -> Refit:
        return Refit(ship=number, part=part, stamp=draft.stamp)

    def row(part: YardPart, prompt: str, labels: dict[str, str], current: str) -> list[Item]:
        return [refit(part).menu(prompt, options_of(labels, current))]

    ships = [
        SelectOption(label=line, value=str(each), default=each == number)
        for each, line in enumerate(ship_lines(fleet))
    ]
    if len(fleet.ships) < MOST_SHIPS:
        ships.append(SelectOption(label=tr("Add a ship"), value="new"))
    hulls = {
        f"{name} {h}": size_and_hull(name, h) for name, size in SIZES.items() for h in size.hulls
    }
    crews = {
        f"{crew} {captain}": _ratings(crew, captain)
        for crew in range(WORST_CREW, BEST_CREW + 1)
        for captain in CAPTAINS.names
    }
    armors = {armor: tr(label) for armor, label in _ARMORS.items()}
    rows = [
        [refit("ship").menu(tr("Ship"), ships)],
        row("hull", tr("Hull"), hulls, f"{ship.size} {ship.hull}"),
        row("crew", tr("Crew"), crews, f"{ship.crew} {ship.captain}") if number else [],
        row("armor", tr("Armor"), armors, ship.armor),
        [
            refit("remove").button(tr_as("button", "Remove"), disabled=len(fleet.ships) == 1),
            refit("flagship").button(tr("Make flagship"), disabled=number == 0),
            *name_and_save(FLEET.name, draft.stamp),
        ],
    ]
    shown = embed(tr("Fleet yard"), f"{bold(fleet.name)}\n{sheet(fleet)}", budget_line(fleet))
    return Card(embed=shown, rows=rows)


def _ratings(crew: int, captain: str) -> str:
    # Translators: The cards on which each acts, and how often: "Crew 2–7 acts 90%, captain JQ 76%".
    return tr(
        "Crew 2–{highest} acts {crew_chance}, captain {cards} {captain_chance}",
        highest=crew,
        crew_chance=percentage(acting_chance(2 * crew - 2)),
        cards=captain,
        captain_chance=percentage(acting_chance(4 * len(captain))),
    )


def _refitted(fleet: Fleet, control: Refit, value: str) -> Sequence[Warship]:
    number = min(control.ship, len(fleet.ships) - 1)
    first, _, second = value.partition(" ")
    match control.part:
        case "ship":
            return yard.with_new_ship(fleet) if value == "new" else fleet.ships
        case "hull":
            return yard.refitted(fleet, number, size=first, hull=second)
        case "crew":
            return yard.refitted(fleet, number, crew=first, captain=second)
        case "armor":
            return yard.refitted(fleet, number, armor=value)
        case "remove":
            return yard.without(fleet, number)
        case "flagship":
            return yard.led_by(fleet, number)
