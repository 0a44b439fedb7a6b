"""What a battle's cards say about the ladder."""

from starduel_cogs.battles.naming import captain
from starduel_cogs.kit.text import signed
from starduel_rules.origins.origin import Unrated
from starduel_rules.referee.members.ladder import MEETINGS_REMEMBERED_DAYS, unrated
from starduel_rules.referee.public import Battle

_WHY_NOT: dict[Unrated, str] = {
    "practice": "it is practice",
    "cap_lifted": "the rating cap was lifted",
    "lopsided": "it was not a fair fight",
    "no_result": "it had no result",
    "not_fought": "it was a draw that nobody fought out",
    "substitute": "a substitute was put in",
    "dropped": "a game master took a player out",
    "absent": "the computer fought it for a captain who gave no order",
    "war": "it is part of a war",
    "alone": "one side had no human captain",
}
_OBVIOUS = {"practice", "war"}


def prospect_line(battle: Battle) -> str:
    """As it begins. Nothing, if it stands to count."""
    why_not = unrated(battle)
    return _not_counted(battle, why_not) if why_not and why_not not in _OBVIOUS else ""


def rated_line(battle: Battle) -> str:
    """Once it is over. Nothing, for one that ended before this was kept."""
    if (rated := battle.rated) is None:
        return ""
    if rated.why_not:
        return "" if rated.why_not in _OBVIOUS else _not_counted(battle, rated.why_not)
    changes = (
        f"{captain(battle, battle.seats[seat])} **{signed(change)}**"
        for seat, change in rated.changes.items()
    )
    return f"Ladder: {' · '.join(changes)}"


def rated_reasons(battle: Battle) -> str:
    """Why the ratings moved as they did, or did not."""
    if (rated := battle.rated) is None:
        return ""
    if rated.why_not:
        return _not_counted(battle, rated.why_not)
    lines = [rated_line(battle)]
    if battle.terms.worth is not None:
        lines.append(
            f"By the ships alone, {expected(battle)} was expected. Ratings shift that too."
        )
    if met := rated.earlier_meetings:
        lines.append(
            f"It counts for 1/{met + 1}, as meeting {met + 1} of these captains in "
            f"{MEETINGS_REMEMBERED_DAYS} days."
        )
    return "\n".join(lines)


def expected(battle: Battle, first: int = 0) -> str:
    """Such as "2.3 points to 1.7", starting with that side."""
    assert battle.terms.worth is not None
    points = 4 - battle.terms.worth if first else battle.terms.worth
    return f"{points:z.1f} points to {4 - points:z.1f}"


def _not_counted(battle: Battle, why_not: Unrated) -> str:
    line = f"Not counted on the ladder: {_WHY_NOT[why_not]}"
    if why_not == "lopsided" and battle.terms.worth is not None:
        line += f", at {expected(battle)} expected"
    return f"{line}."
