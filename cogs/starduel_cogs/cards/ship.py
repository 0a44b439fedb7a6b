"""Ships."""

from collections.abc import Sequence

from starduel_cogs.cards.card import Card, embed
from starduel_cogs.cards.text import bold, plain
from starduel_rules.duel import Ship
from starduel_rules.duel.fittings import write_weapons
from starduel_rules.duel.tables import DEFENSES


def ship_card(ship: Ship, lead: str = "") -> Card:
    against = (f"`{ship.offense([name]):,}` {name}" for name in DEFENSES.names)
    return Card(
        lead,
        embed(
            "Ship",
            f"{bold(ship.name)}\n{sheet(ship)}",
            "**Offensive Value against each defense**\n" + "\n".join(against),
        ),
    )


def sheet(ship: Ship) -> str:
    lines = [
        f"Defensive Value **{ship.max_defense:,}** "
        f"(explosion {ship.explosion:,}, {ship.tech}, {ship.box})",
        f"DamCon {ship.damcon:,} · {ship.warp} (+{ship.warp_bonus})",
        f"Defenses: {', '.join(ship.defenses)}",
        f"Weapons: {write_weapons(ship.weapons)}",
    ]
    systems = [f"repair {ship.repair:,}"] * bool(ship.repair)
    if systems := systems + ["double weapons"] * ship.double_weapons:
        lines.append(f"With the Systems rule: {', '.join(systems)}")
    return "\n".join(lines)


def summary(ship: Ship) -> str:
    return f"{ship.tech} {ship.box}, defense {ship.max_defense:,}"


def hangar_lines(own: Sequence[Ship], stock: Sequence[Ship]) -> list[str]:
    none = "None yet. Make one with `/ship register`, or start from `/ship copy`."
    return [
        "**Your ships**",
        *([f"• {plain(ship.name)} · {summary(ship)}" for ship in own] or [none]),
        "\n**Built in**, for anyone to fly or copy",
        *(f"• {plain(ship.name)} · {summary(ship)}" for ship in stock),
    ]
