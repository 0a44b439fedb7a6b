"""The shipyard: a private panel in which a ship is built from menus."""

from collections.abc import Callable, Mapping
from typing import Literal

from discord import SelectOption
from discord.ext import commands

from starduel_cogs.games.duel.sheet import sheet
from starduel_cogs.hangar.yard import name_and_save
from starduel_cogs.kit.answers import replace
from starduel_cogs.kit.card import Card, embed
from starduel_cogs.kit.client import Interaction, asker
from starduel_cogs.kit.control import Control, Item, Stamp, options_of
from starduel_cogs.kit.router import chosen, handles, picked
from starduel_cogs.kit.text import bold
from starduel_rules.duel import DUEL, Ship, tables
from starduel_rules.duel.rating import PRICE, protection, rating
from starduel_rules.duel.shipyard import Size, armed, resized
from starduel_rules.duel.stock import tiers
from starduel_rules.referee.designs.yard import Draft

Bay = Literal["hull", "defenses", "weapons"]


_HINTS: dict[Bay, str] = {
    "hull": "Tech and box multiply both the hull and the weapons. The engine is for running.",
    "defenses": "Pick any number. Each shot meets whichever of them stops it best.",
    "weapons": "Pick a weapon, then add or remove some.",
}


class OpenBay(Control):
    code = "bay"
    bay: Bay
    stamp: Stamp = ""


class Fit(Control):
    code = "fit"
    part: Literal["tech", "box", "warp", "defenses"]
    stamp: Stamp = ""


class Resize(Control):
    code = "resize"
    part: Size
    up: bool
    stamp: Stamp = ""


class PickWeapon(Control):
    code = "weapon"
    stamp: Stamp = ""


class Arm(Control):
    code = "arm"
    weapon: str
    change: int
    stamp: Stamp = ""


class ShipyardCog(commands.Cog):
    @handles(OpenBay)
    async def open_bay(self, interaction: Interaction, control: OpenBay) -> None:
        await replace(
            interaction, builder_card(await _shown(interaction, control.stamp), control.bay)
        )

    @handles(Fit)
    async def fit(self, interaction: Interaction, control: Fit) -> None:
        draft = await _change(
            interaction, control.stamp, lambda _: {control.part: ", ".join(chosen(interaction))}
        )
        bay: Bay = "defenses" if control.part == "defenses" else "hull"
        await replace(interaction, builder_card(draft, bay))

    @handles(Resize)
    async def resize(self, interaction: Interaction, control: Resize) -> None:
        draft = await _change(
            interaction, control.stamp, lambda old: resized(old, control.part, up=control.up)
        )
        await replace(interaction, builder_card(draft, "hull"))

    @handles(PickWeapon)
    async def pick_weapon(self, interaction: Interaction, control: PickWeapon) -> None:
        draft = await _shown(interaction, control.stamp)
        await replace(interaction, builder_card(draft, "weapons", picked(interaction)))

    @handles(Arm)
    async def arm(self, interaction: Interaction, control: Arm) -> None:
        draft = await _change(
            interaction, control.stamp, lambda old: armed(old, control.weapon, control.change)
        )
        await replace(interaction, builder_card(draft, "weapons", control.weapon))


def builder_card(draft: Draft[Ship], bay: Bay, weapon: str | None = None) -> Card:
    ship, stamp = draft.design, draft.stamp
    stock = " · ".join(f"{tier} {rating(ships[0]):,}" for tier, ships in tiers().items())
    shown = embed("Shipyard", f"{bold(ship.name)}\n{sheet(ship)}", _HINTS[bay])
    shown.set_footer(text=f"Stock ships are rated about: {stock}")
    tabs = [
        OpenBay(bay=each, stamp=stamp).button(each.title(), disabled=each == bay) for each in _HINTS
    ]
    tabs += name_and_save(DUEL.name, stamp)
    if bay == "weapons":
        rows = _weapons(ship, stamp, weapon or next(iter(ship.weapons), "QPT"))
    else:
        rows = _hull(ship, stamp) if bay == "hull" else _defenses(ship, stamp)
    return Card(embed=shown, rows=[*rows, tabs])


def _hull(ship: Ship, stamp: str) -> list[list[Item]]:
    labels: dict[str, dict[str, str]] = {
        "tech": {n: f"Tech {n}: ×{float(by):g}" for n, by in tables.TECH_MULTIPLIER.items()},
        "box": {n: f"{n} box: ×{by:,}" for n, by in tables.BOX_MULTIPLIER.items()},
        "warp": {n: f"{n} engine: +{by}" for n, by in tables.WARP_BONUS.items()},
    }
    menus = [
        Fit.checked(part=part, stamp=stamp).menu(
            part.title(), options_of(options, getattr(ship, part))
        )
        for part, options in labels.items()
    ]
    sizes = [
        Resize.checked(part=part, up=up, stamp=stamp).button(f"{label} {'+' if up else '−'}")
        for part, label in (("explosion", "Hull"), ("damcon", "DamCon"))
        for up in (False, True)
    ]
    return [*([menu] for menu in menus), sizes]


def _defenses(ship: Ship, stamp: str) -> list[list[Item]]:
    options = [
        SelectOption(
            label=name,
            description=f"Protection {protection((name,)):.2f} on its own",
            default=name in ship.defenses,
        )
        for name in tables.DEFENSES.names
    ]
    return [[Fit(part="defenses", stamp=stamp).menu("Defenses", options, most=len(options))]]


def _weapons(ship: Ship, stamp: str, picked: str) -> list[list[Item]]:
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
        Arm(weapon=picked, change=change, stamp=stamp).button(
            f"{change:+}".replace("-", "−") + f" {picked}",
            disabled=change < 0 and picked not in ship.weapons,
        )
        for change in (-10, -1, 1, 10)
    ]
    return [[PickWeapon(stamp=stamp).menu("Weapon", options)], counts]


async def _shown(interaction: Interaction, stamp: str) -> Draft[Ship]:
    return await interaction.client.referee.yard.shown(asker(interaction), DUEL, stamp)


async def _change(
    interaction: Interaction, stamp: str, changes: Callable[[Ship], Mapping[str, object]]
) -> Draft[Ship]:
    return await interaction.client.referee.yard.change(asker(interaction), DUEL, stamp, changes)
