"""A turn told as a fight: which weapon did most, and which defense met it."""

from collections.abc import Sequence
from typing import NamedTuple

from starduel_rules.duel.events import Event, Volley
from starduel_rules.duel.narration import arithmetic, narrate
from starduel_rules.duel.ship import Ship
from starduel_rules.duel.state import DuelState
from starduel_rules.duel.tables import DAMAGE


class _Size(NamedTuple):
    least_share: float
    """Of the target's whole Defensive Value."""
    sign: str
    phrases: tuple[str, ...]


# No verb agrees with a name or a defense, since either may be singular or plural.
_SIZES = (
    _Size(
        0.45,
        "🔥",
        (
            "{fire} guts {target}, straight through its {defense}",
            "{fire} blows the {defense} wide open and leaves {target} burning",
            "{fire} all but breaks {target} in two, {defense} and all",
        ),
    ),
    _Size(
        0.22,
        "💥",
        (
            "{fire} tears through the {defense} and deep into {target}",
            "{fire} hammers {target} past its {defense}",
            "{fire} buckles the {defense} and sends {target} reeling",
            "{fire} rips into {target} despite its {defense}",
        ),
    ),
    _Size(
        0.11,
        "💥",
        (
            "{fire} punches through the {defense} of {target}",
            "{fire} finds a gap in the {defense} and rocks {target}",
            "{fire} lands squarely on the {defense} of {target}",
            "{fire} rakes {target} through its {defense}",
        ),
    ),
    _Size(
        0.0,
        "✨",
        (
            "{fire} glances off the {defense} of {target}",
            "{fire} barely scorches {target} behind its {defense}",
            "{fire} spends most of itself on the {defense} of {target}",
        ),
    ),
)
_HARMLESS = ("{fire} dies on the {defense} of {target}",)
_DODGED = (
    "{fire} burns through empty space as {target} rolls clear",
    "{fire} goes wide, for {target} is no longer there",
)
_MANNERS = {"overload": "overloaded ", "evade": "hurried "}


def tell(
    events: Sequence[Event], view: DuelState, ships: Sequence[Ship], names: Sequence[str]
) -> list[str]:
    """Each volley's arithmetic follows it, in Markdown's small print."""

    def told(volley: Volley) -> str:
        return f"{_volley(volley, view, ships, names)}\n-# {arithmetic(volley).capitalize()}"

    return list(narrate(events, names, told))


def hardest_hitting(firer: Ship, target: Ship) -> tuple[str, str] | None:
    """The weapon that does most to the target, and the defense that meets it."""
    met_by = {w: min(target.defenses, key=lambda d: DAMAGE[d][w]) for w in firer.weapons}
    return max(met_by.items(), key=lambda p: firer.weapons[p[0]] * DAMAGE[p[1]][p[0]], default=None)


def _volley(volley: Volley, view: DuelState, ships: Sequence[Ship], names: Sequence[str]) -> str:
    if (clash := hardest_hitting(ships[volley.ship], ships[volley.target])) is None:
        return f"🔇 {names[volley.ship]} has nothing to fire."
    share = volley.damage / view.ships[volley.target].max_defense
    _, sign, phrases = next(size for size in _SIZES if share >= size.least_share)
    if not volley.damage:
        sign, phrases = "💨", _DODGED if volley.dodged else _HARMLESS
    # Going by the turn keeps a card the same on every retry, and unlike the one before it.
    phrase = phrases[(view.turn + volley.ship) % len(phrases)]
    weapon, defense = clash
    words = phrase.format(
        fire=f"{names[volley.ship]}'s {_MANNERS.get(volley.gambit or '', '')}{weapon} fire",
        target=names[volley.target],
        defense=defense.removesuffix(" (regular)"),
    )
    return f"{sign} {words}: **{volley.damage:,}** damage." if volley.damage else f"{sign} {words}."
