"""The one private message in which a puzzle is played. It remembers the earlier loops."""

from collections.abc import Iterable
from datetime import date, timedelta

import discord

from starduel_cogs.kit.card import BLUE, GOLD, Card, embed
from starduel_cogs.kit.control import Item
from starduel_cogs.kit.home import home_button
from starduel_cogs.kit.text import bar, counted
from starduel_cogs.puzzle.controls import (
    OpenPuzzle,
    PuzzleOrder,
    SetReminder,
    SharePuzzle,
    ShowShares,
    puzzle_button,
)
from starduel_rules.puzzle import LOOPS, Loop, Turn
from starduel_rules.referee.members.puzzles import Attempt

_ORDERS = (
    "**Fight** makes a plain hit. **Overload** doubles your hit. **Evade** halves your hit, and "
    "makes their Overload miss. Those two each use a battery 🔋. The enemy has the same orders."
)


def board(attempt: Attempt, lead: str = "", *, is_plain: bool, in_server: bool) -> Card:
    has_begun = attempt.orders_given > 0
    history = (_in_sentences if is_plain else _as_a_table)(attempt) if has_begun else ""
    title = f"Time Loop · {day_in_words(attempt.puzzle.day)}"
    if attempt.is_over:
        shown = embed(
            title, *_ending(attempt), history, colour=GOLD if attempt.loops[-1].won else BLUE
        )
        return Card(lead, shown, _last_buttons(attempt, in_server=in_server))
    shown = embed(title, _task(attempt), history, _news(attempt), _state(attempt), _ORDERS)
    return Card(lead, shown, [_order_buttons(attempt), [] if has_begun else [home_button()]])


def yesterdays_button(attempt: Attempt) -> Item:
    return OpenPuzzle(day=(attempt.today - timedelta(1)).toordinal()).button("Finish yesterday's")


def day_in_words(day: date) -> str:
    return f"{day:%A} {day.day} {day:%B}"


def _task(attempt: Attempt) -> str:
    enemy, turns = attempt.puzzle.enemy, attempt.puzzle.turns
    task = f"Destroy the {enemy} within {turns} turns, and survive."
    if attempt.orders_given:
        return task
    return (
        f"{task} If you fail, time runs back, and you try again. You have {LOOPS} loops.\n"
        f"**Each loop has the same dice, and the {enemy} keeps the same habit.** "
        "Use the first to watch it."
    )


def _state(attempt: Attempt) -> str:
    loop, names = attempt.loops[-1], ("You", attempt.puzzle.enemy)
    turn = f"turn {len(loop.turns) + 1} of {attempt.puzzle.turns}"
    lines = [f"**Loop {len(attempt.loops)} of {LOOPS} · {turn}**"]
    for name, ship in zip(names, loop.state.ships, strict=True):
        left, full = ship.defense, ship.max_defense
        lines.append(f"{bar(left, full)} {name} {left}/{full} 🔋{ship.batteries}")
    return "\n".join(lines)


def _news(attempt: Attempt) -> str:
    *earlier, loop = attempt.loops
    if loop.turns:
        return _exchange(attempt, loop.turns[-1])
    if not earlier:
        return ""
    failure = f"⏪ **{_failure(attempt, earlier[-1])} Time runs back.**"
    return f"{_exchange(attempt, earlier[-1].turns[-1])}\n{failure}"


def _exchange(attempt: Attempt, turn: Turn) -> str:
    deeds = (
        ("You", turn.order, turn.hit),
        (f"The {attempt.puzzle.enemy}", turn.foes_order, turn.foes_hit),
    )
    return " ".join(
        f"{who} chose {order.title()} and hit for {hit}."
        if hit
        else f"{who} chose {order.title()} and missed."
        for who, order, hit in deeds
    )


def _failure(attempt: Attempt, loop: Loop) -> str:
    enemy = attempt.puzzle.enemy
    if loop.hull:
        return f"Time ran out, and the {enemy} had {loop.foes_hull} left."
    if loop.foes_hull:
        return f"You were destroyed, and the {enemy} had {loop.foes_hull} left."
    return f"You destroyed the {enemy}, but it destroyed you too."


def _plain_hits(attempt: Attempt) -> list[tuple[int, int]]:
    """Of the turns that they have reached."""
    reached = max(len(loop.turns) for loop in attempt.loops)
    return [attempt.puzzle.plain_hits(turn) for turn in range(1, reached + 1)]


def _as_a_table(attempt: Attempt) -> str:
    """No line is wider than a phone."""
    turns, hits = attempt.puzzle.turns, _plain_hits(attempt)
    unknown = ["?"] * (turns - len(hits))
    lines = [_row("Turn", range(1, turns + 1)), "Plain hits"]
    lines += [
        _row(name, [*(each[side] for each in hits), *unknown])
        for side, name in enumerate((" You", " Foe"))
    ]
    for number, loop in enumerate(attempt.loops, 1):
        if loop.turns:
            left = f", left: you {loop.hull}, foe {loop.foes_hull}" if loop.is_over else ""
            lines += [
                f"Loop {number}{left}",
                _row(" You", (f"{each.order[0].upper()}{each.hit}" for each in loop.turns)),
                _row(
                    " Foe", (f"{each.foes_order[0].upper()}{each.foes_hit}" for each in loop.turns)
                ),
            ]
    table = "\n".join(lines)
    key = "F is Fight, O Overload and E Evade, each with its hit. A doubled 11½ is 23."
    return f"```\n{table}\n```\n-# {key}"


def _row(name: str, cells: Iterable[object]) -> str:
    return name + "".join(f"{cell!s:>4}" for cell in cells)


def _in_sentences(attempt: Attempt) -> str:
    own, foes = (", ".join(map(str, each)) for each in zip(*_plain_hits(attempt), strict=True))
    lines = [f"Your plain hits, turn by turn: {own}. Its plain hits: {foes}."]
    for number, loop in enumerate(attempt.loops, 1):
        if loop.turns:
            own = ", ".join(f"{each.order.title()} {each.hit}" for each in loop.turns)
            foes = ", ".join(f"{each.foes_order.title()} {each.foes_hit}" for each in loop.turns)
            lines.append(
                f"Loop {number}. You: {own}. It: {foes}. "
                f"You had {loop.hull} left, and it {loop.foes_hull}."
            )
    return "\n".join(lines)


def _ending(attempt: Attempt) -> list[str]:
    puzzle, loop = attempt.puzzle, attempt.loops[-1]
    habit = f"The {puzzle.enemy}'s habit: {puzzle.habit.in_words}"
    if not loop.won:
        line = ", ".join(order.title() for order in puzzle.solution)
        return [
            f"**{_failure(attempt, loop)} That was your last loop.**",
            habit,
            f"This would have won: {line}.",
        ]
    triumph = f"🏆 **You broke free in loop {len(attempt.loops)}**, with {loop.hull} left."
    streak = f"🔥 That is {counted(attempt.streak, 'day')} in a row." if attempt.streak > 1 else ""
    return [f"{triumph}\n{streak}".strip(), habit]


def _order_buttons(attempt: Attempt) -> list[Item]:
    fight = PuzzleOrder(
        day=attempt.puzzle.day.toordinal(), orders_given=attempt.orders_given, order="fight"
    )
    styles, is_drained = discord.ButtonStyle, not attempt.loops[-1].batteries
    return [
        fight.button("Fight", styles.danger),
        fight.but(order="overload").button("Overload", styles.danger, disabled=is_drained),
        fight.but(order="evade").button("Evade", styles.success, disabled=is_drained),
    ]


def _last_buttons(attempt: Attempt, *, in_server: bool) -> list[list[Item]]:
    day = attempt.puzzle.day.toordinal()
    first = [SharePuzzle(day=day).button("Share", discord.ButtonStyle.success)]
    if in_server:
        first.append(ShowShares(day=day).button("Table"))
    if attempt.puzzle.day < attempt.today:
        first.append(puzzle_button("Today's puzzle"))
    reminder = SetReminder(is_wanted=not attempt.is_reminded)
    return [
        first,
        [
            reminder.button("Stop reminders" if attempt.is_reminded else "Remind me daily"),
            home_button(),
        ],
    ]
