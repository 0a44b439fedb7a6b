"""The shipyard: a private panel in which a ship is built from menus."""

from collections.abc import Callable, Mapping
from fractions import Fraction
from typing import Literal

from babel.numbers import format_decimal
from discord import SelectOption
from discord.ext import commands

from starduel_cogs.games.duel.sheet import sheet, tier_name
from starduel_cogs.hangar.yard import name_and_save
from starduel_cogs.kit.answers import replace
from starduel_cogs.kit.card import Card, embed
from starduel_cogs.kit.client import Interaction, asker
from starduel_cogs.kit.control import Control, Item, Stamp, options_of
from starduel_cogs.kit.router import chosen, handles, picked
from starduel_cogs.kit.text import bold
from starduel_rules.core.language import number, spoken, tr, tr_as, tr_count, translatable
from starduel_rules.duel import DUEL, Ship, tables
from starduel_rules.duel.rating import PRICE, protection, rating
from starduel_rules.duel.shipyard import Size, armed, resized
from starduel_rules.duel.stock import tiers
from starduel_rules.referee.designs.yard import Draft

Bay = Literal["hull", "defenses", "weapons"]


_TABS: dict[Bay, str] = {
    "hull": translatable("Hull"),
    "defenses": translatable("Defenses"),
    "weapons": translatable("Weapons"),
}
_HINTS: dict[Bay, str] = {
    "hull": translatable(
        "Tech and box multiply both the hull and the weapons. The engine is for running."
    ),
    "defenses": translatable("Pick any number. Each shot meets whichever of them stops it best."),
    "weapons": translatable("Pick a weapon, then add or remove some."),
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
    stock = " · ".join(
        f"{tier_name(tier)} {number(rating(ships[0]))}" for tier, ships in tiers().items()
    )
    shown = embed(tr("Shipyard"), f"{bold(ship.name)}\n{sheet(ship)}", tr(_HINTS[bay]))
    shown.set_footer(text=tr("Stock ships are rated about: {ratings}", ratings=stock))
    tabs = [
        OpenBay(bay=each, stamp=stamp).button(tr(label), disabled=each == bay)
        for each, label in _TABS.items()
    ]
    tabs += name_and_save(DUEL.name, stamp)
    if bay == "weapons":
        rows = _weapons(ship, stamp, weapon or next(iter(ship.weapons), "QPT"))
    else:
        rows = _hull(ship, stamp) if bay == "hull" else _defenses(ship, stamp)
    return Card(embed=shown, rows=[*rows, tabs])


def _hull(ship: Ship, stamp: str) -> list[list[Item]]:
    labels: dict[str, dict[str, str]] = {
        "tech": {
            name: tr("Tech {tech}: ×{multiplier}", tech=name, multiplier=_in_full(by))
            for name, by in tables.TECH_MULTIPLIER.items()
        },
        "box": {
            name: tr("{box} box: ×{multiplier}", box=name, multiplier=number(by))
            for name, by in tables.BOX_MULTIPLIER.items()
        },
        "warp": {
            name: tr("{warp} engine: +{bonus}", warp=name, bonus=by)
            for name, by in tables.WARP_BONUS.items()
        },
    }
    prompts = {
        "tech": tr_as("ship part", "Tech"),
        "box": tr_as("ship part", "Box"),
        "warp": tr_as("ship part", "Warp"),
    }
    menus = [
        Fit.checked(part=part, stamp=stamp).menu(
            prompts[part], options_of(options, getattr(ship, part))
        )
        for part, options in labels.items()
    ]
    sizes = [
        Resize.checked(part=part, up=up, stamp=stamp).button(f"{label} {'+' if up else '−'}")
        for part, label in (("explosion", tr("Hull")), ("damcon", "DamCon"))
        for up in (False, True)
    ]
    return [*([menu] for menu in menus), sizes]


def _in_full(multiplier: Fraction) -> str:
    return format_decimal(float(multiplier), "0.####", spoken().locale)


def _defenses(ship: Ship, stamp: str) -> list[list[Item]]:
    options = [
        SelectOption(
            label=name,
            description=tr("Protection {factor} on its own", factor=number(protection((name,)), 2)),
            default=name in ship.defenses,
        )
        for name in tables.DEFENSES.names
    ]
    return [[Fit(part="defenses", stamp=stamp).menu(tr("Defenses"), options, most=len(options))]]


def _weapons(ship: Ship, stamp: str, picked: str) -> list[list[Item]]:
    options = []
    for weapon in sorted(PRICE, key=PRICE.__getitem__):
        damage = [row[weapon] for row in tables.DAMAGE.values()]
        options.append(
            SelectOption(
                label=tr_count(
                    "{weapon}: {count} fitted",
                    "{weapon}: {count} fitted",
                    ship.weapons.get(weapon, 0),
                    weapon=weapon,
                ),
                value=weapon,
                description=tr(
                    "Deals about {damage}; {least} to {most}",
                    damage=number(PRICE[weapon]),
                    least=number(min(damage)),
                    most=number(max(damage)),
                ),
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
    return [[PickWeapon(stamp=stamp).menu(tr("Weapon"), options)], counts]


async def _shown(interaction: Interaction, stamp: str) -> Draft[Ship]:
    return await interaction.client.referee.yard.shown(asker(interaction), DUEL, stamp)


async def _change(
    interaction: Interaction, stamp: str, changes: Callable[[Ship], Mapping[str, object]]
) -> Draft[Ship]:
    return await interaction.client.referee.yard.change(asker(interaction), DUEL, stamp, changes)
