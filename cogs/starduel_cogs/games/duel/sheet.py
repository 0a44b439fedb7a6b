"""A ship's sheet, and a list of ships."""

from collections.abc import Sequence

from starduel_cogs.hangar.lore import lore_lines
from starduel_cogs.kit.card import Card, embed
from starduel_cogs.kit.text import bold
from starduel_rules.core.language import number, tr, tr_as, tr_count, translatable, translatable_as
from starduel_rules.duel import Ship
from starduel_rules.duel.fittings import best_and_worst_targets, write_weapons
from starduel_rules.duel.rating import rating
from starduel_rules.duel.stock import built_in_ships, character_of, tier_of, tiers
from starduel_rules.duel.tables import DAMAGE, DEFENSES

_TIER_NAMES = {
    # Translators: the tiers are classes of built-in warship: Patrol, Line, Capital and Titan.
    "Patrol": translatable_as("tier", "Patrol"),
    "Line": translatable_as("tier", "Line"),
    "Capital": translatable_as("tier", "Capital"),
    "Titan": translatable_as("tier", "Titan"),
    "Specialist": translatable_as("tier", "Specialist"),
}


def tier_name(tier: str) -> str:
    return tr_as("tier", _TIER_NAMES.get(tier, tier))


def ship_card(ship: Ship, lead: str = "") -> Card:
    against = (f"`{number(ship.offense([name]))}` {name}" for name in DEFENSES.names)
    return Card(
        lead,
        embed(
            tr("Ship"),
            "\n".join(
                filter(
                    None,
                    [bold(ship.name), *lore_lines(ship), _character(ship), sheet(ship)],
                )
            ),
            "\n".join([tr("**What one of each weapon deals**"), *map(_good_against, ship.weapons)])
            if ship.weapons
            else "",
            "\n".join([tr("**Offensive Value against each defense**"), *against]),
        ),
    )


def _good_against(weapon: str) -> str:
    best, worst = best_and_worst_targets(weapon)
    if not best:
        return tr("{weapon}: the same against every defense", weapon=weapon)
    most, least = number(DAMAGE[best[0]][weapon]), number(DAMAGE[worst[0]][weapon])
    if len(best) > len(DAMAGE) // 2:
        # Translators: "most" is most defenses.
        words = translatable("{weapon}: {high} against most, but {low} against {strong_defenses}")
    elif len(worst) > len(DAMAGE) // 2:
        # Translators: "most" is most defenses.
        words = translatable("{weapon}: {high} against {weak_defenses}, but {low} against most")
    else:
        words = translatable(
            "{weapon}: {high} against {weak_defenses}, but {low} against {strong_defenses}"
        )
    return tr(
        words,
        weapon=weapon,
        high=most,
        low=least,
        weak_defenses=_some(best),
        strong_defenses=_some(worst),
    )


def _some(defenses: Sequence[str]) -> str:
    named = ", ".join(name.removesuffix(" (regular)") for name in defenses[:3])
    if (more := len(defenses) - 3) <= 0:
        return named
    return tr_count(
        "{defenses} and {count} more", "{defenses} and {count} more", more, defenses=named
    )


def sheet(ship: Ship) -> str:
    weapons = write_weapons(ship.weapons) if ship.weapons else tr_as("weapons", "none")
    lines = [
        tr("Rating **{rating}**", rating=number(rating(ship))),
        tr(
            "Defensive Value **{value}** (explosion {explosion}, {tech}, {box})",
            value=number(ship.max_defense),
            explosion=number(ship.explosion),
            tech=ship.tech,
            box=ship.box,
        ),
        f"DamCon {number(ship.damcon)} · {ship.warp} (+{ship.warp_bonus})",
        tr("Defenses: {defenses}", defenses=", ".join(ship.defenses)),
        tr("Weapons: {weapons}", weapons=weapons),
    ]
    systems = []
    if ship.repair:
        systems.append(tr("repair {amount}", amount=number(ship.repair)))
    if ship.double_weapons:
        systems.append(tr("double weapons"))
    if systems:
        fitted, rated = ", ".join(systems), number(rating(ship, systems=True))
        lines.append(tr("Under Systems: {systems}, rated {rating}", systems=fitted, rating=rated))
    return "\n".join(lines)


def summary(ship: Ship) -> str:
    figures = tr(
        "rated {rating}, defense {value}",
        rating=number(rating(ship)),
        value=number(ship.max_defense),
    )
    return f"{tier_name(tier)}, {figures}" if (tier := tier_of(ship)) else figures


def built_in_lines() -> list[str]:
    lines = [
        tr(
            "**{tier}**, rated about {rating}: {ships}",
            tier=tier_name(tier),
            rating=number(rating(ships[0])),
            ships=", ".join(ship.name for ship in ships),
        )
        for tier, ships in tiers().items()
    ]
    samples = ", ".join(ship.name for ship in built_in_ships() if not tier_of(ship))
    return [*lines, tr("**Samples** from the rules, and no fair match: {ships}", ships=samples)]


def _character(ship: Ship) -> str:
    english = character_of(ship)
    return tr(english) if english else ""
