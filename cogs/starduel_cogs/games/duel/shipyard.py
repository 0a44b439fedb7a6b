"""The shipyard: a private panel in which a ship is built from menus."""

from collections.abc import Callable, Mapping
from typing import Literal

import discord
from discord import SelectOption
from discord.ext import commands

from starduel_cogs.games.duel.sheet import sheet
from starduel_cogs.hangar.yard import Launch, OpenNaming
from starduel_cogs.kit.answers import replace
from starduel_cogs.kit.card import Card, embed
from starduel_cogs.kit.client import Interaction, asker
from starduel_cogs.kit.control import Control, Item, options_of
from starduel_cogs.kit.router import chosen, handles, picked
from starduel_cogs.kit.text import bold
from starduel_rules.duel import DUEL, Ship, tables
from starduel_rules.duel.rating import PRICE, protection, rating
from starduel_rules.duel.shipyard import Size, armed, resized
from starduel_rules.duel.stock import tiers

Bay = Literal["hull", "defenses", "weapons"]


_HINTS: dict[Bay, str] = {
    "hull": "Tech and box multiply both the hull and the weapons. The engine is for running.",
    "defenses": "Pick any number. Each shot meets whichever of them stops it best.",
    "weapons": "Pick a weapon, then add or remove some.",
}


class OpenBay(Control):
    code = "bay"
    bay: Bay


class Fit(Control):
    code = "fit"
    part: Literal["tech", "box", "warp", "defenses"]


class Resize(Control):
    code = "resize"
    part: Size
    up: bool


class PickWeapon(Control):
    code = "weapon"


class Arm(Control):
    code = "arm"
    weapon: str
    change: int


class ShipyardCog(commands.Cog):
    @handles(OpenBay)
    async def open_bay(self, interaction: Interaction, control: OpenBay) -> None:
        await replace(interaction, builder_card(await _draft(interaction), control.bay))

    @handles(Fit)
    async def fit(self, interaction: Interaction, control: Fit) -> None:
        ship = await _rework(interaction, lambda _: {control.part: ", ".join(chosen(interaction))})
        bay: Bay = "defenses" if control.part == "defenses" else "hull"
        await replace(interaction, builder_card(ship, bay))

    @handles(Resize)
    async def resize(self, interaction: Interaction, control: Resize) -> None:
        ship = await _rework(interaction, lambda old: resized(old, control.part, up=control.up))
        await replace(interaction, builder_card(ship, "hull"))

    @handles(PickWeapon)
    async def pick_weapon(self, interaction: Interaction, control: PickWeapon) -> None:
        ship = await _draft(interaction)
        await replace(interaction, builder_card(ship, "weapons", picked(interaction)))

    @handles(Arm)
    async def arm(self, interaction: Interaction, control: Arm) -> None:
        ship = await _rework(interaction, lambda old: armed(old, control.weapon, control.change))
        await replace(interaction, builder_card(ship, "weapons", control.weapon))


def builder_card(ship: Ship, bay: Bay, weapon: str | None = None) -> Card:
    stock = " · ".join(f"{tier} {rating(ships[0]):,}" for tier, ships in tiers().items())
    shown = embed("Shipyard", f"{bold(ship.name)}\n{sheet(ship)}", _HINTS[bay])
    shown.set_footer(text=f"Stock ships are rated about: {stock}")
    tabs = [OpenBay(bay=each).button(each.title(), disabled=each == bay) for each in _HINTS]
    tabs += [
        OpenNaming(game=DUEL.name).button("Name"),
        Launch(game=DUEL.name, replace=False).button("Save", discord.ButtonStyle.success),
    ]
    if bay == "weapons":
        rows = _weapons(ship, weapon or next(iter(ship.weapons), "QPT"))
    else:
        rows = _hull(ship) if bay == "hull" else _defenses(ship)
    return Card(embed=shown, rows=[*rows, tabs])


def _hull(ship: Ship) -> list[list[Item]]:
    labels: dict[str, dict[str, str]] = {
        "tech": {n: f"Tech {n}: ×{float(by):g}" for n, by in tables.TECH_MULTIPLIER.items()},
        "box": {n: f"{n} box: ×{by:,}" for n, by in tables.BOX_MULTIPLIER.items()},
        "warp": {n: f"{n} engine: +{by}" for n, by in tables.WARP_BONUS.items()},
    }
    menus = [
        Fit.checked(part=part).menu(part.title(), options_of(options, getattr(ship, part)))
        for part, options in labels.items()
    ]
    sizes = [
        Resize.checked(part=part, up=up).button(f"{label} {'+' if up else '−'}")
        for part, label in (("explosion", "Hull"), ("damcon", "DamCon"))
        for up in (False, True)
    ]
    return [*([menu] for menu in menus), sizes]


def _defenses(ship: Ship) -> list[list[Item]]:
    options = [
        SelectOption(
            label=name,
            description=f"Protection {protection((name,)):.2f} on its own",
            default=name in ship.defenses,
        )
        for name in tables.DEFENSES.names
    ]
    return [[Fit(part="defenses").menu("Defenses", options, most=len(options))]]


def _weapons(ship: Ship, picked: str) -> list[list[Item]]:
    options = []
    for weapon in sorted(PRICE, key=PRICE.__getitem__):
        damage = [row[weapon] for row in tables.DAMAGE.values()]
        options.append(
            SelectOption(
                label=f"{weapon}: {ship.weapons.get(weapon, 0)} fitted",
                value=weapon,
                description=f"Deals about {PRICE[weapon]:,.0f}; {min(damage):,} to {max(damage):,}",
                default=weapon == picked,
            )
        )
    counts = [
        Arm(weapon=picked, change=change).button(
            f"{change:+}".replace("-", "−") + f" {picked}",
            disabled=change < 0 and picked not in ship.weapons,
        )
        for change in (-10, -1, 1, 10)
    ]
    return [[PickWeapon().menu("Weapon", options)], counts]


async def _draft(interaction: Interaction) -> Ship:
    return await interaction.client.referee.hangar.draft(asker(interaction), DUEL)


async def _rework(
    interaction: Interaction, changes: Callable[[Ship], Mapping[str, object]]
) -> Ship:
    return await interaction.client.referee.hangar.rework(asker(interaction), DUEL, changes)
