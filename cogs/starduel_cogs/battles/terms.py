"""What a challenge fixes, and what each captain brings to it."""

from starduel_cogs.battles.naming import captain, names
from starduel_cogs.battles.options import LIMITS
from starduel_cogs.hangar.lore import lore_lines
from starduel_cogs.kit.face import Face
from starduel_rules.core.durations import write_duration
from starduel_rules.referee.public import Battle, Terms

BLIND = "Blind: nobody sees what the others bring until all have chosen."


def terms_line(face: Face, terms: Terms, *, has_pace: bool = True) -> str:
    words = face.terms_in_words(terms)
    if terms.seats_a_side > 1 and not terms.war:
        words.append(f"{terms.seats_a_side} ships a side")
    if terms.origin.unrated == "cap_lifted":
        words.append("not on the ladder")
    if terms.limit != "any":
        words.append(LIMITS[terms.limit])
    if terms.banned:
        words.append(f"no {', '.join(terms.banned)}")
    if terms.disarmed:
        words.append(f"flown without {', '.join(terms.disarmed)}, banned since sign-up")
    if has_pace:
        words.append(f"{write_duration(terms.pace)} a turn")
    return " · ".join(words)


def summaries(face: Face, battle: Battle) -> list[str]:
    """A line for each design."""
    if _is_hidden(battle):
        return [BLIND]
    lines = []
    for seat, name in zip(battle.seats, names(battle), strict=True):
        whose = f" ({captain(battle, seat)})" if battle.terms.teams else ""
        lines.append(f"{name}{whose}: {face.summary(seat.design)}")
    return lines


def sheets(face: Face, battle: Battle) -> list[str]:
    if _is_hidden(battle):
        return [BLIND]
    return [
        "\n".join(
            [f"{name} · {captain(battle, seat)}", *lore_lines(seat.design), face.sheet(seat.design)]
        )
        for seat, name in zip(battle.seats, names(battle), strict=True)
    ]


def _is_hidden(battle: Battle) -> bool:
    return battle.terms.blind and battle.status not in {"live", "ended"}
