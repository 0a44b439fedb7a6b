"""A look back at a finished duel. It solves the battle, so draw it off the event loop."""

from collections import Counter
from collections.abc import Sequence
from typing import cast

from starduel_cogs.battles.naming import names, verdict
from starduel_cogs.games.duel.forecasts import opening_of
from starduel_cogs.kit.billing import billings
from starduel_cogs.kit.card import GOLD, Attachment, Card, embed
from starduel_cogs.kit.chart import Line, chart
from starduel_cogs.kit.face import NO_TACTICS, Past
from starduel_cogs.kit.text import counted
from starduel_rules.core import endings
from starduel_rules.core.pieces import Choice
from starduel_rules.core.refusal import Refusal
from starduel_rules.duel import narration
from starduel_rules.duel.events import Event
from starduel_rules.duel.state import DuelState
from starduel_rules.duel.tactics.gambit_review import GambitReview, Steps, habits, review_gambits
from starduel_rules.duel.tactics.review import Review, review
from starduel_rules.referee.public import Battle, LogEntry

_MISTAKES_SHOWN = 12


def review_card(battle: Battle, log: Sequence[LogEntry], past: Past) -> Card:
    if len(battle.seats) > 2:
        raise Refusal(NO_TACTICS)
    assert battle.outcome is not None
    opening = opening_of(battle)
    found = (review_gambits if opening.gambits else review)(opening, _steps(log), battle.outcome)
    ships, start = names(battle), found.a_points[0]
    picture = Attachment(
        f"review-{battle.id}.png",
        chart(
            billings(battle),
            "Expected points, turn by turn",
            [Line(0, [points / 4 for points in found.a_points])],
            ["B 4", "B 3", "Even", "A 3", "A 4"],
            found.decisive.turn if found.decisive else None,
        ),
        f"A's expected points by turn, from {start:z.1f} to {found.a_points[-1]:z.1f}.",
    )
    mistakes = [
        f"Turn {each.turn}: {ships[each.seat]} chose {each.chosen.title()}: −{each.cost:.2f}."
        for each in found.mistakes
    ]
    files = [picture]
    if len(mistakes) > _MISTAKES_SHOWN:
        rows = (
            f"Turn {m.turn}, {names(battle, str)[m.seat]}, {m.chosen}: {m.cost:.2f}\n"
            for m in found.mistakes
        )
        files.append(Attachment(f"review-{battle.id}.txt", "".join(rows).encode()))
        mistakes[_MISTAKES_SHOWN:] = [f"The file lists all {len(mistakes)}."]
    was_fought_out = battle.outcome not in endings.ALL
    faultless = "None. Well played, both." if was_fought_out else "None."
    if battle.step == 0:
        faultless = "None, as it ended before any order was played."
    shown = embed(
        f"Battle {battle.id} · Review",
        f"{verdict(battle)}\nBefore the first shot, best play was worth {start:z.2f} points to "
        f"{ships[0]} (A) and {4 - start:z.2f} to {ships[1]} (B).",
        _parts(found, ships) if isinstance(found, GambitReview) else "",
        _decisive(found, ships, was_fought_out=was_fought_out),
        "**Choices that cost points**\n" + ("\n".join(mistakes) or faultless),
        _habits(past),
        colour=GOLD,
    )
    return Card(embed=shown.set_image(url=f"attachment://{picture.name}"), files=files)


def _decisive(found: Review, ships: Sequence[str], *, was_fought_out: bool) -> str:
    if (swing := found.decisive) is None:
        return "**The dice** decided nothing."
    lines = "\n".join(narration.narrate(swing.rolls, ships))
    helped = ships[0] if swing.change >= 0 else ships[1]
    gain = f"That was worth {abs(swing.change):.2f} points to {helped}."
    heading = f"**The roll that decided it**, on turn {swing.turn}"
    if not was_fought_out:
        heading = f"**The roll that mattered most**, on turn {swing.turn}"
    return f"{heading}\n{lines}\n{gain}"


def _steps(log: Sequence[LogEntry]) -> Steps:
    return [(cast(Sequence[Event], entry.events), DuelState.of(entry.view)) for entry in log]


def _parts(found: GambitReview, ships: Sequence[str]) -> str:
    parts = {
        "**Skill**, or avoiding poor bets against best play": found.skill,
        "**Guessing**, or reading the other captain": found.guessing,
        "**Dice**": found.dice,
    }
    lines = []
    for part, points in parts.items():
        gain = f"{abs(points):.2f} points to {ships[0] if points > 0 else ships[1]}"
        lines.append(f"{part}: {gain if abs(points) >= 0.005 else 'level'}.")
    return "\n".join(lines)


def _habits(past: Past) -> str:
    found = habits((seat, _steps(log)) for seat, log in past)
    if not found.always:
        return ""
    times = {"In all": found.always, "On turn 1": found.first, "When behind": found.behind}
    return "\n".join(
        [
            f"**Your habits**, with a battery in hand, in {counted(len(past), 'recent battle')}",
            *(f"{when}: {_tally(orders)}" for when, orders in times.items() if orders),
        ]
    )


def _tally(orders: Counter[Choice]) -> str:
    return " · ".join(f"{choice.title()} {count}" for choice, count in orders.most_common())
