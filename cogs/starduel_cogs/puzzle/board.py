"""The one private message in which a puzzle is played. It remembers the earlier loops."""

from collections.abc import Iterable
from datetime import date, timedelta

import discord
from babel.dates import format_date

from starduel_cogs.kit.card import BLUE, GOLD, Card, embed
from starduel_cogs.kit.control import Item
from starduel_cogs.kit.home import home_button
from starduel_cogs.kit.text import bar
from starduel_cogs.puzzle.controls import (
    ExplainPuzzle,
    OpenPuzzle,
    PuzzleOrder,
    SetReminder,
    SharePuzzle,
    ShowShares,
    puzzle_button,
)
from starduel_rules.core.language import spoken, tr, tr_as, tr_count, translatable, translatable_as
from starduel_rules.puzzle import LOOPS, Loop, Turn
from starduel_rules.referee.members.puzzles import Attempt

_ORDERS = translatable(
    "**Fight** makes a plain hit. **Overload** doubles your hit. **Evade** halves your hit, and "
    "makes their Overload miss. Those two each use a battery 🔋. The enemy has the same orders."
)
_LETTERS = {
    # Translators: one letter for Fight. Those for Fight, Overload and Evade must differ.
    "fight": translatable_as("order's letter", "F"),
    # Translators: one letter for Overload.
    "overload": translatable_as("order's letter", "O"),
    # Translators: one letter for Evade.
    "evade": translatable_as("order's letter", "E"),
}


def board(attempt: Attempt, lead: str = "", *, is_plain: bool, in_server: bool) -> Card:
    has_begun = attempt.orders_given > 0
    history = (_in_sentences if is_plain else _as_a_table)(attempt) if has_begun else ""
    title = title_for(attempt.puzzle.day)
    if attempt.is_over:
        shown = embed(
            title, *_ending(attempt), history, colour=GOLD if attempt.loops[-1].won else BLUE
        )
        return Card(lead, shown, _last_buttons(attempt, in_server=in_server))
    is_new = attempt.orders_given <= 1
    if has_begun and is_new and not is_plain:
        history += f"\n-# {_key()}"
    orders = tr(_ORDERS) if is_new else ""
    shown = embed(title, _task(attempt), history, _news(attempt), _state(attempt), orders)
    other = ExplainPuzzle().button(tr("How it works")) if has_begun else home_button()
    return Card(lead, shown, [_order_buttons(attempt), [other]])


def explanation() -> str:
    """The board itself has these words only at first."""
    return f"{tr(_ORDERS)}\n{_key()}"


def yesterdays_button(attempt: Attempt) -> Item:
    return OpenPuzzle(day=(attempt.today - timedelta(1)).toordinal()).button(
        tr("Finish yesterday's")
    )


def title_for(day: date) -> str:
    weekday, month = (format_date(day, part, spoken().locale) for part in ("EEEE", "MMMM"))
    # Translators: a date, such as "Monday 5 May".
    when = tr("{weekday} {day} {month}", weekday=weekday, day=day.day, month=month)
    return f"Time Loop · {when}"


def _task(attempt: Attempt) -> str:
    enemy, turns = attempt.puzzle.enemy, attempt.puzzle.turns
    # Translators: all through the puzzle, {enemy} is a ship's name, such as Kraken or Hydra.
    task = tr("Destroy the {enemy} within {turns} turns, and survive.", enemy=enemy, turns=turns)
    if attempt.orders_given:
        return task
    loops = tr(
        "If you fail, time runs back, and you try again. You have {loops} loops.", loops=LOOPS
    )
    hint = tr(
        "**Each loop has the same dice, and the {enemy} keeps the same habit.** "
        "Use the first to watch it.",
        enemy=enemy,
    )
    return f"{task} {loops}\n{hint}"


def _state(attempt: Attempt) -> str:
    loop, names = attempt.loops[-1], (tr_as("puzzle", "You"), attempt.puzzle.enemy)
    lines = [
        tr(
            "**Loop {loop} of {loops} · turn {turn} of {turns}**",
            loop=len(attempt.loops),
            loops=LOOPS,
            turn=len(loop.turns) + 1,
            turns=attempt.puzzle.turns,
        )
    ]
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
    failure = " ".join([_failure(attempt, earlier[-1]), tr("Time runs back.")])
    return f"{_exchange(attempt, earlier[-1].turns[-1])}\n⏪ **{failure}**"


def _exchange(attempt: Attempt, turn: Turn) -> str:
    own, foes, enemy = _name(turn.order), _name(turn.foes_order), attempt.puzzle.enemy
    deed = tr("You chose {order} and missed.", order=own)
    if turn.hit:
        deed = tr("You chose {order} and hit for {damage}.", order=own, damage=turn.hit)
    reply = tr("The {enemy} chose {order} and missed.", enemy=enemy, order=foes)
    if turn.foes_hit:
        reply = tr(
            "The {enemy} chose {order} and hit for {damage}.",
            enemy=enemy,
            order=foes,
            damage=turn.foes_hit,
        )
    return f"{deed} {reply}"


def _name(order: str) -> str:
    return tr_as("order", order.title())


def _letter(order: str) -> str:
    return tr_as("order's letter", _LETTERS[order])


def _failure(attempt: Attempt, loop: Loop) -> str:
    enemy, left = attempt.puzzle.enemy, loop.foes_hull
    if loop.hull:
        return tr("Time ran out, and the {enemy} had {hull} left.", enemy=enemy, hull=left)
    if left:
        return tr("You were destroyed, and the {enemy} had {hull} left.", enemy=enemy, hull=left)
    return tr("You destroyed the {enemy}, but it destroyed you too.", enemy=enemy)


def _plain_hits(attempt: Attempt) -> list[tuple[int, int]]:
    """Of the turns that they have reached."""
    reached = max(len(loop.turns) for loop in attempt.loops)
    return [attempt.puzzle.plain_hits(turn) for turn in range(1, reached + 1)]


def _as_a_table(attempt: Attempt) -> str:
    """No line is wider than a phone."""
    turns, hits = attempt.puzzle.turns, _plain_hits(attempt)
    unknown = ["?"] * (turns - len(hits))
    turn, you, foe = _row_labels()
    # Translators: the damage that each ship does if both Fight.
    lines = [_row(turn, range(1, turns + 1)), tr("Plain hits")]
    lines += [
        _row(name, [*(each[side] for each in hits), *unknown])
        for side, name in enumerate((you, foe))
    ]
    for number, loop in enumerate(attempt.loops, 1):
        if loop.turns:
            lines += [
                _loop_heading(number, loop),
                _row(you, (f"{_letter(each.order)}{each.hit}" for each in loop.turns)),
                _row(foe, (f"{_letter(each.foes_order)}{each.foes_hit}" for each in loop.turns)),
            ]
    return "\n".join(["```", *lines, "```"])


def _key() -> str:
    # Translators: the placeholders are the three orders' letters.
    return tr(
        "{fight} is Fight, {overload} Overload and {evade} Evade, each with its hit. "
        "Hits are rounded down, so a doubled 11 can be 23.",
        **{order: _letter(order) for order in _LETTERS},
    )


def _row_labels() -> list[str]:
    """All as wide as the widest."""
    labels = [
        # Translators: this, "You" and "Foe" begin the rows of a narrow table. Keep them short.
        tr_as("puzzle", "Turn"),
        " " + tr_as("puzzle", "You"),
        " " + tr_as("puzzle", "Foe"),
    ]
    return [each.ljust(max(map(len, labels))) for each in labels]


def _loop_heading(number: int, loop: Loop) -> str:
    if not loop.is_over:
        return tr("Loop {loop}", loop=number)
    # Translators: the hull that each ship had left. A phone has room for about 32 letters.
    return tr(
        "Loop {loop}, left: you {own}, foe {foes}", loop=number, own=loop.hull, foes=loop.foes_hull
    )


def _row(name: str, cells: Iterable[object]) -> str:
    return name + "".join(f"{cell!s:>4}" for cell in cells)


def _in_sentences(attempt: Attempt) -> str:
    own, foes = (", ".join(map(str, each)) for each in zip(*_plain_hits(attempt), strict=True))
    lines = [
        tr("Your plain hits, turn by turn: {own}. Its plain hits: {foes}.", own=own, foes=foes)
    ]
    for number, loop in enumerate(attempt.loops, 1):
        if loop.turns:
            lines.append(
                # Translators: "it" is the enemy ship. {own} and {foes} list orders and their hits.
                tr(
                    "Loop {loop}. You: {own}. It: {foes}. You had {hull} left, and it {foes_hull}.",
                    loop=number,
                    own=", ".join(f"{_name(each.order)} {each.hit}" for each in loop.turns),
                    foes=", ".join(
                        f"{_name(each.foes_order)} {each.foes_hit}" for each in loop.turns
                    ),
                    hull=loop.hull,
                    foes_hull=loop.foes_hull,
                )
            )
    return "\n".join(lines)


def _ending(attempt: Attempt) -> list[str]:
    puzzle, loop = attempt.puzzle, attempt.loops[-1]
    habit = tr("The {enemy}'s habit: {habit}", enemy=puzzle.enemy, habit=tr(puzzle.habit.in_words))
    if not loop.won:
        last = tr("That was your last loop.")
        return [
            f"**{_failure(attempt, loop)} {last}**",
            habit,
            tr("This would have won: {orders}.", orders=", ".join(map(_name, puzzle.solution))),
        ]
    triumph = "🏆 " + tr(
        "**You broke free in loop {loop}**, with {hull} left.",
        loop=len(attempt.loops),
        hull=loop.hull,
    )
    if attempt.streak > 1:
        triumph += "\n🔥 " + tr_count(
            "That is {count} day in a row.", "That is {count} days in a row.", attempt.streak
        )
    return [triumph, habit]


def _order_buttons(attempt: Attempt) -> list[Item]:
    fight = PuzzleOrder(
        day=attempt.puzzle.day.toordinal(), orders_given=attempt.orders_given, order="fight"
    )
    styles, is_drained = discord.ButtonStyle, not attempt.loops[-1].batteries
    return [
        fight.button(tr_as("order", "Fight"), styles.danger),
        fight.but(order="overload").button(
            tr_as("order", "Overload"), styles.danger, disabled=is_drained
        ),
        fight.but(order="evade").button(
            tr_as("order", "Evade"), styles.success, disabled=is_drained
        ),
    ]


def _last_buttons(attempt: Attempt, *, in_server: bool) -> list[list[Item]]:
    day = attempt.puzzle.day.toordinal()
    first = [SharePuzzle(day=day).button(tr_as("button", "Share"), discord.ButtonStyle.success)]
    if in_server:
        first.append(ShowShares(day=day).button(tr_as("button", "Table")))
    if attempt.puzzle.day < attempt.today:
        first.append(puzzle_button(tr("Today's puzzle")))
    reminder = SetReminder(is_wanted=not attempt.is_reminded)
    return [
        first,
        [
            reminder.button(tr("Stop reminders") if attempt.is_reminded else tr("Remind me daily")),
            home_button(),
        ],
    ]
