"""What a challenge fixes, and what each captain brings to it."""

from starduel_cogs.battles.naming import captain, names
from starduel_cogs.battles.options import LIMITS
from starduel_cogs.hangar.lore import lore_lines
from starduel_cogs.kit.face import Face
from starduel_rules.core.durations import write_duration
from starduel_rules.core.language import tr, tr_count, translatable
from starduel_rules.referee.public import Battle, Terms

BLIND = translatable("Blind: nobody sees what the others bring until all have chosen.")


def terms_line(face: Face, terms: Terms, *, has_pace: bool = True) -> str:
    words = face.terms_in_words(terms)
    if terms.seats_a_side > 1 and not terms.war:
        words.append(tr_count("{count} ship a side", "{count} ships a side", terms.seats_a_side))
    if terms.origin.unrated == "cap_lifted":
        words.append(tr("not on the ladder"))
    if terms.limit != "any":
        words.append(tr(LIMITS[terms.limit]))
    if terms.banned:
        # Translators: among a battle's terms, the weapons and defenses that are banned.
        words.append(tr("no {parts}", parts=", ".join(terms.banned)))
    if terms.disarmed:
        words.append(
            tr("flown without {parts}, banned since sign-up", parts=", ".join(terms.disarmed))
        )
    if has_pace:
        words.append(tr("{time} a turn", time=write_duration(terms.pace)))
    return " · ".join(words)


def summaries(face: Face, battle: Battle) -> list[str]:
    """A line for each design."""
    if _is_hidden(battle):
        return [tr(BLIND)]
    lines = []
    for seat, name in zip(battle.seats, names(battle), strict=True):
        whose = f" ({captain(battle, seat)})" if battle.terms.teams else ""
        lines.append(f"{name}{whose}: {face.summary(seat.design)}")
    return lines


def sheets(face: Face, battle: Battle) -> list[str]:
    if _is_hidden(battle):
        return [tr(BLIND)]
    return [
        "\n".join(
            [f"{name} · {captain(battle, seat)}", *lore_lines(seat.design), face.sheet(seat.design)]
        )
        for seat, name in zip(battle.seats, names(battle), strict=True)
    ]


def _is_hidden(battle: Battle) -> bool:
    return battle.terms.blind and battle.status not in {"live", "ended"}
