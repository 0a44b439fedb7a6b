"""The shipyard: a private panel in which a ship is built from menus."""

import discord
from discord import SelectOption

from starduel_cogs.cards.card import Card, embed
from starduel_cogs.cards.duel.ship import sheet
from starduel_cogs.cards.text import bold
from starduel_cogs.controls import builder as controls
from starduel_cogs.controls.control import Item, options_of
from starduel_rules.duel import DUEL, Ship, tables
from starduel_rules.duel.rating import PRICE, protection, rating
from starduel_rules.duel.stock import tiers

_HINTS: dict[controls.Bay, str] = {
    "hull": "Tech and box multiply both the hull and the weapons. The engine is for running.",
    "defenses": "Pick any number. Each shot meets whichever of them stops it best.",
    "weapons": "Pick a weapon, then add or remove some.",
}


def builder_card(ship: Ship, bay: controls.Bay, weapon: str | None = None) -> Card:
    stock = " · ".join(f"{tier} {rating(ships[0]):,}" for tier, ships in tiers().items())
    shown = embed("Shipyard", f"{bold(ship.name)}\n{sheet(ship)}", _HINTS[bay])
    shown.set_footer(text=f"Stock ships are rated about: {stock}")
    tabs = [
        controls.OpenBay(bay=each).button(each.title(), disabled=each == bay) for each in _HINTS
    ]
    tabs += [
        controls.OpenNaming(game=DUEL.name).button("Name"),
        controls.Launch(game=DUEL.name, replace=False).button("Save", discord.ButtonStyle.success),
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
        controls.Fit.checked(part=part).menu(part.title(), options_of(options, getattr(ship, part)))
        for part, options in labels.items()
    ]
    sizes = [
        controls.Resize.checked(part=part, up=up).button(f"{label} {'+' if up else '−'}")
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
    return [[controls.Fit(part="defenses").menu("Defenses", options, most=len(options))]]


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
        controls.Arm(weapon=picked, change=change).button(
            f"{change:+}".replace("-", "−") + f" {picked}",
            disabled=change < 0 and picked not in ship.weapons,
        )
        for change in (-10, -1, 1, 10)
    ]
    return [[controls.PickWeapon().menu("Weapon", options)], counts]
