"""A turn told as a fight: which weapon did most, and which defense met it."""

from collections.abc import Sequence
from typing import NamedTuple

from starduel_rules.core.language import number, tr, translatable
from starduel_rules.core.pieces import Choice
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
            # Translators: in all of these, {fire} is "{ship}'s {weapon} fire" or the like, and
            # begins the sentence. {target} is a ship. {defense} is a name such as Shields or Skin.
            translatable(
                "{fire} guts {target}, straight through its {defense}: **{damage}** damage."
            ),
            translatable(
                "{fire} blows the {defense} wide open and leaves {target} burning: "
                "**{damage}** damage."
            ),
            translatable(
                "{fire} all but breaks {target} in two, {defense} and all: **{damage}** damage."
            ),
        ),
    ),
    _Size(
        0.22,
        "💥",
        (
            translatable(
                "{fire} tears through the {defense} and deep into {target}: **{damage}** damage."
            ),
            translatable("{fire} hammers {target} past its {defense}: **{damage}** damage."),
            translatable(
                "{fire} buckles the {defense} and sends {target} reeling: **{damage}** damage."
            ),
            translatable("{fire} rips into {target} despite its {defense}: **{damage}** damage."),
        ),
    ),
    _Size(
        0.11,
        "💥",
        (
            translatable("{fire} punches through the {defense} of {target}: **{damage}** damage."),
            translatable(
                "{fire} finds a gap in the {defense} and rocks {target}: **{damage}** damage."
            ),
            translatable(
                "{fire} lands squarely on the {defense} of {target}: **{damage}** damage."
            ),
            translatable("{fire} rakes {target} through its {defense}: **{damage}** damage."),
        ),
    ),
    _Size(
        0.0,
        "✨",
        (
            translatable("{fire} glances off the {defense} of {target}: **{damage}** damage."),
            translatable(
                "{fire} barely scorches {target} behind its {defense}: **{damage}** damage."
            ),
            translatable(
                "{fire} spends most of itself on the {defense} of {target}: **{damage}** damage."
            ),
        ),
    ),
)
_HARMLESS = (translatable("{fire} dies on the {defense} of {target}."),)
_DODGED = (
    translatable("{fire} burns through empty space as {target} rolls clear."),
    translatable("{fire} goes wide, for {target} is no longer there."),
)
_FIRES: dict[Choice | None, str] = {
    # Translators: gunfire. These three are the {fire} that begins "{fire} hammers {target}..."
    # and its like, so give them all the same gender and number.
    None: translatable("{ship}'s {weapon} fire"),
    "overload": translatable("{ship}'s overloaded {weapon} fire"),
    "evade": translatable("{ship}'s hurried {weapon} fire"),
}


def tell(
    events: Sequence[Event], view: DuelState, ships: Sequence[Ship], names: Sequence[str]
) -> list[str]:
    """Each volley's arithmetic follows it, in Markdown's small print."""

    def told(volley: Volley) -> str:
        working = arithmetic(volley)
        return f"{_volley(volley, view, ships, names)}\n-# {working[:1].upper()}{working[1:]}"

    return list(narrate(events, names, told))


def hardest_hitting(firer: Ship, target: Ship) -> tuple[str, str] | None:
    """The weapon that does most to the target, and the defense that meets it."""
    met_by = {w: min(target.defenses, key=lambda d: DAMAGE[d][w]) for w in firer.weapons}
    return max(met_by.items(), key=lambda p: firer.weapons[p[0]] * DAMAGE[p[1]][p[0]], default=None)


def _volley(volley: Volley, view: DuelState, ships: Sequence[Ship], names: Sequence[str]) -> str:
    if (clash := hardest_hitting(ships[volley.ship], ships[volley.target])) is None:
        return "🔇 " + tr("{ship} has nothing to fire.", ship=names[volley.ship])
    share = volley.damage / view.ships[volley.target].max_defense
    _, sign, phrases = next(size for size in _SIZES if share >= size.least_share)
    if not volley.damage:
        sign, phrases = "💨", _DODGED if volley.dodged else _HARMLESS
    # Going by the turn keeps a card the same on every retry, and unlike the one before it.
    phrase = phrases[(view.turn + volley.ship) % len(phrases)]
    weapon, defense = clash
    words = tr(
        phrase,
        fire=tr(_FIRES[volley.gambit], ship=names[volley.ship], weapon=weapon),
        target=names[volley.target],
        defense=defense.removesuffix(" (regular)"),
        damage=number(volley.damage),
    )
    return f"{sign} {words}"
