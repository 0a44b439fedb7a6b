"""A ship's sheet, and a list of ships."""

from collections.abc import Sequence

from starduel_cogs.hangar.lore import lore_lines
from starduel_cogs.kit.card import Card, embed
from starduel_cogs.kit.text import bold
from starduel_rules.duel import Ship
from starduel_rules.duel.fittings import best_and_worst_targets, write_weapons
from starduel_rules.duel.rating import rating
from starduel_rules.duel.stock import built_in_ships, character_of, tier_of, tiers
from starduel_rules.duel.tables import DAMAGE, DEFENSES


def ship_card(ship: Ship, lead: str = "") -> Card:
    against = (f"`{ship.offense([name]):,}` {name}" for name in DEFENSES.names)
    return Card(
        lead,
        embed(
            "Ship",
            "\n".join(
                filter(None, [bold(ship.name), *lore_lines(ship), character_of(ship), sheet(ship)])
            ),
            "\n".join(["**What one of each weapon deals**", *map(_good_against, ship.weapons)])
            if ship.weapons
            else "",
            "**Offensive Value against each defense**\n" + "\n".join(against),
        ),
    )


def _good_against(weapon: str) -> str:
    best, worst = best_and_worst_targets(weapon)
    if not best:
        return f"{weapon}: the same against every defense"
    most, least = DAMAGE[best[0]][weapon], DAMAGE[worst[0]][weapon]
    return f"{weapon}: {most:,} against {_some(best)}, but {least:,} against {_some(worst)}"


def _some(defenses: Sequence[str]) -> str:
    if len(defenses) > len(DAMAGE) // 2:
        return "most"
    more = f" and {len(defenses) - 3} more" if len(defenses) > 3 else ""
    return ", ".join(name.removesuffix(" (regular)") for name in defenses[:3]) + more


def sheet(ship: Ship) -> str:
    lines = [
        f"Rating **{rating(ship):,}**",
        f"Defensive Value **{ship.max_defense:,}** "
        f"(explosion {ship.explosion:,}, {ship.tech}, {ship.box})",
        f"DamCon {ship.damcon:,} · {ship.warp} (+{ship.warp_bonus})",
        f"Defenses: {', '.join(ship.defenses)}",
        f"Weapons: {write_weapons(ship.weapons)}",
    ]
    systems = []
    if ship.repair:
        systems.append(f"repair {ship.repair:,}")
    if ship.double_weapons:
        systems.append("double weapons")
    if systems:
        lines.append(f"Under Systems: {', '.join(systems)}, rated {rating(ship, systems=True):,}")
    return "\n".join(lines)


def summary(ship: Ship) -> str:
    figures = f"rated {rating(ship):,}, defense {ship.max_defense:,}"
    return f"{tier}, {figures}" if (tier := tier_of(ship)) else figures


def built_in_lines() -> list[str]:
    lines = [
        f"**{tier}**, rated about {rating(ships[0]):,}: {', '.join(s.name for s in ships)}"
        for tier, ships in tiers().items()
    ]
    samples = [ship.name for ship in built_in_ships() if not tier_of(ship)]
    return [*lines, f"**Samples** from the rules, and no fair match: {', '.join(samples)}"]
