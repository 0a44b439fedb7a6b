"""A look back at a finished duel. It solves the battle, so draw it off the event loop."""

from collections import Counter
from collections.abc import Sequence
from typing import cast

from starduel_cogs.battles.naming import names, verdict
from starduel_cogs.games.duel.forecasts import opening_of, write_points
from starduel_cogs.kit.billing import billings
from starduel_cogs.kit.card import GOLD, Attachment, Card, embed
from starduel_cogs.kit.chart import Line, chart
from starduel_cogs.kit.face import NO_TACTICS, Past
from starduel_rules.core import endings
from starduel_rules.core.language import tr, tr_as, tr_count
from starduel_rules.core.pieces import Choice
from starduel_rules.core.refusal import Refusal
from starduel_rules.duel import narration
from starduel_rules.duel.events import Event
from starduel_rules.duel.gambits import order_name
from starduel_rules.duel.state import DuelState
from starduel_rules.duel.tactics.gambit_review import GambitReview, Steps, habits, review_gambits
from starduel_rules.duel.tactics.review import Mistake, Review, review
from starduel_rules.referee.public import Battle, LogEntry

_MISTAKES_SHOWN = 12


def review_card(battle: Battle, log: Sequence[LogEntry], past: Past) -> Card:
    if len(battle.seats) > 2:
        raise Refusal(tr(NO_TACTICS))
    assert battle.outcome is not None
    opening = opening_of(battle)
    found = (review_gambits if opening.gambits else review)(opening, _steps(log), battle.outcome)
    ships, start = names(battle), found.a_points[0]
    picture = _picture(battle, found)
    mistakes = [
        tr(
            "Turn {turn}: {ship} chose {order}: −{points}.",
            turn=each.turn,
            ship=ships[each.seat],
            order=order_name(each.chosen),
            points=write_points(each.cost),
        )
        for each in found.mistakes
    ]
    files = [picture]
    if len(mistakes) > _MISTAKES_SHOWN:
        rows = (_row(each, names(battle, str)) for each in found.mistakes)
        files.append(Attachment(f"review-{battle.id}.txt", "".join(rows).encode()))
        mistakes[_MISTAKES_SHOWN:] = [tr("The file lists all {total}.", total=len(mistakes))]
    was_fought_out = battle.outcome not in endings.ALL
    # Translators: these follow "Choices that cost points".
    faultless = tr("None. Well played, both.") if was_fought_out else tr_as("mistakes", "None.")
    if battle.step == 0:
        faultless = tr("None, as it ended before any order was played.")
    prospects = tr(
        "Before the first shot, best play was worth {points} points to {ship} (A) "
        "and {enemy_points} to {enemy} (B).",
        points=write_points(start),
        ship=ships[0],
        enemy_points=write_points(4 - start),
        enemy=ships[1],
    )
    shown = embed(
        tr("Battle {battle} · Review", battle=battle.id),
        f"{verdict(battle)}\n{prospects}",
        _parts(found, ships) if isinstance(found, GambitReview) else "",
        _decisive(found, ships, was_fought_out=was_fought_out),
        tr("**Choices that cost points**") + "\n" + ("\n".join(mistakes) or faultless),
        _habits(past),
        colour=GOLD,
    )
    return Card(embed=shown.set_image(url=f"attachment://{picture.name}"), files=files)


def _picture(battle: Battle, found: Review) -> Attachment:
    # Translators: neither side is ahead. It labels a chart, with room for six letters.
    even = tr_as("axis", "Even")
    drawn = chart(
        billings(battle),
        tr("Expected points, turn by turn"),
        [Line(0, [points / 4 for points in found.a_points])],
        ["B 4", "B 3", even, "A 3", "A 4"],
        found.decisive.turn if found.decisive else None,
    )
    first, last = (write_points(found.a_points[n], 1) for n in (0, -1))
    words = tr("A's expected points by turn, from {first} to {last}.", first=first, last=last)
    return Attachment(f"review-{battle.id}.png", drawn, words)


def _row(mistake: Mistake, ships: Sequence[str]) -> str:
    turn, order = tr("Turn {turn}", turn=mistake.turn), order_name(mistake.chosen).lower()
    return f"{turn}, {ships[mistake.seat]}, {order}: {write_points(mistake.cost)}\n"


def _decisive(found: Review, ships: Sequence[str], *, was_fought_out: bool) -> str:
    if (swing := found.decisive) is None:
        return tr("**The dice** decided nothing.")
    lines = "\n".join(narration.narrate(swing.rolls, ships))
    helped = ships[0] if swing.change >= 0 else ships[1]
    points = write_points(abs(swing.change))
    gain = tr("That was worth {points} points to {ship}.", points=points, ship=helped)
    heading = tr("**The roll that decided it**, on turn {turn}", turn=swing.turn)
    if not was_fought_out:
        heading = tr("**The roll that mattered most**, on turn {turn}", turn=swing.turn)
    return f"{heading}\n{lines}\n{gain}"


def _steps(log: Sequence[LogEntry]) -> Steps:
    return [(cast(Sequence[Event], entry.events), DuelState.of(entry.view)) for entry in log]


def _parts(found: GambitReview, ships: Sequence[str]) -> str:
    parts = {
        tr("**Skill**, or avoiding poor bets against best play"): found.skill,
        tr("**Guessing**, or reading the other captain"): found.guessing,
        tr("**Dice**"): found.dice,
    }
    lines = []
    for part, points in parts.items():
        helped = ships[0] if points > 0 else ships[1]
        gain = tr("{points} points to {ship}", points=write_points(abs(points)), ship=helped)
        if abs(points) < 0.005:
            # Translators: as in "Dice: level.", when they favoured neither side.
            gain = tr_as("advantage", "level")
        lines.append(f"{part}: {gain}.")
    return "\n".join(lines)


def _habits(past: Past) -> str:
    found = habits((seat, _steps(log)) for seat, log in past)
    if not found.always:
        return ""
    times = {
        tr("In all"): found.always,
        tr("On turn 1"): found.first,
        tr("When behind"): found.behind,
    }
    return "\n".join(
        [
            tr_count(
                "**Your habits**, with a battery in hand, in {count} recent battle",
                "**Your habits**, with a battery in hand, in {count} recent battles",
                len(past),
            ),
            *(f"{when}: {_tally(orders)}" for when, orders in times.items() if orders),
        ]
    )


def _tally(orders: Counter[Choice]) -> str:
    return " · ".join(f"{order_name(choice)} {count}" for choice, count in orders.most_common())
