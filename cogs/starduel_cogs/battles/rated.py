"""What a battle's cards say about the ladder."""

from starduel_cogs.battles.naming import captain
from starduel_cogs.kit.text import signed
from starduel_rules.core.language import number, tr, tr_count, translatable
from starduel_rules.origins.origin import Unrated
from starduel_rules.referee.members.ladder import MEETINGS_REMEMBERED_DAYS, unrated
from starduel_rules.referee.public import Battle

_WHY_NOT: dict[Unrated, str] = {
    "practice": translatable("Not counted on the ladder: it is practice."),
    "cap_lifted": translatable("Not counted on the ladder: the rating cap was lifted."),
    "lopsided": translatable("Not counted on the ladder: it was not a fair fight."),
    "no_result": translatable("Not counted on the ladder: it had no result."),
    "not_fought": translatable("Not counted on the ladder: it was a draw that nobody fought out."),
    "substitute": translatable("Not counted on the ladder: a substitute was put in."),
    "dropped": translatable("Not counted on the ladder: a game master took a player out."),
    "absent": translatable(
        "Not counted on the ladder: the computer fought it for a captain who gave no order."
    ),
    "war": translatable("Not counted on the ladder: it is part of a war."),
    "alone": translatable("Not counted on the ladder: one side had no human captain."),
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
    return tr("Ladder: {changes}", changes=" · ".join(changes))


def rated_reasons(battle: Battle) -> str:
    """Why the ratings moved as they did, or did not."""
    if (rated := battle.rated) is None:
        return ""
    if rated.why_not:
        return _not_counted(battle, rated.why_not)
    lines = [rated_line(battle)]
    if battle.terms.worth is not None:
        first, second = expected_points(battle)
        lines.append(
            tr(
                "By the ships alone, {points} points to {other_points} was expected. Ratings "
                "shift that too.",
                points=first,
                other_points=second,
            )
        )
    if met := rated.earlier_meetings:
        lines.append(
            tr_count(
                "It counts for 1/{meeting}, as meeting {meeting} of these captains in {count} day.",
                "It counts for 1/{meeting}, as meeting {meeting} of these captains in "
                "{count} days.",
                MEETINGS_REMEMBERED_DAYS,
                meeting=met + 1,
            )
        )
    return "\n".join(lines)


def expected_points(battle: Battle, first: int = 0) -> tuple[str, str]:
    """Such as "2.3" and "1.7", starting with that side."""
    assert battle.terms.worth is not None
    points = 4 - battle.terms.worth if first else battle.terms.worth
    return number(max(0, points), 1), number(max(0, 4 - points), 1)


def _not_counted(battle: Battle, why_not: Unrated) -> str:
    if why_not != "lopsided" or battle.terms.worth is None:
        return tr(_WHY_NOT[why_not])
    first, second = expected_points(battle)
    return tr(
        "Not counted on the ladder: it was not a fair fight, at {points} points to "
        "{other_points} expected.",
        points=first,
        other_points=second,
    )
