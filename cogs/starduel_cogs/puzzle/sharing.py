"""What others see of the puzzle: a grid that gives no order away, and the day's table."""

from collections.abc import Sequence
from datetime import date, timedelta
from functools import partial

from starduel_cogs.courier.direct import send_dm
from starduel_cogs.courier.wire import Wire
from starduel_cogs.kit.card import Card, embed
from starduel_cogs.kit.text import bold, plain
from starduel_cogs.puzzle.board import title_for
from starduel_cogs.puzzle.controls import SetReminder, ShowShares, puzzle_button
from starduel_rules.core.language import tr, tr_as, tr_count
from starduel_rules.core.names import told_apart
from starduel_rules.puzzle import LOOPS, WHOLE_ROW
from starduel_rules.referee.public import Post, Share, notices
from starduel_rules.referee.upkeep.dispatch import Dispatch

_BEST_SHOWN = 5


async def deliver(wire: Wire, dispatch: Dispatch, post: Post, notice: notices.PuzzleNotice) -> None:
    match notice:
        case notices.PuzzleShared():
            if share := await dispatch.share(post.server, notice):
                buttons = [
                    puzzle_button(tr("Play it")),
                    ShowShares(day=notice.day.toordinal()).button(tr_as("button", "Table")),
                ]
                card = Card(f"{bold(share.name)} · {grid(notice.day, share)}", rows=[buttons])
                await wire.send(notice.channel, card, post.nonce)
        case notices.PuzzleReminder():
            await send_dm(wire, dispatch, post, notice.user, partial(_reminder_card, notice.streak))
        case notices.PuzzleOfTheDay():
            if feed := await dispatch.feed(post.server):
                best = await dispatch.shares(post.server, notice.day - timedelta(1), _BEST_SHOWN)
                await wire.send(feed, _daily_card(notice.day, best), post.nonce)


def grid(day: date, share: Share) -> str:
    """A row for each loop, as long as the damage that it did. It has no markup, to be pasted."""
    rows = (
        "🟩" * WHOLE_ROW if near == WHOLE_ROW else "🟧" * near + "⬛" * (WHOLE_ROW - near)
        for near in share.grid
    )
    streak = f" 🔥{share.streak}" if share.streak > 1 else ""
    return "\n".join([f"Time Loop {day.isoformat()} {_score(share)}{streak}", *rows])


def table_card(day: date, shares: Sequence[Share]) -> Card:
    lines = _table(shares) or tr("Nobody here has shared it yet.")
    shown = embed(title_for(day), lines)
    shown.set_footer(text=tr("Loops used, by those who chose to share."))
    return Card(embed=shown, rows=[[puzzle_button()]])


def _table(shares: Sequence[Share]) -> str:
    names = told_apart({each.member: (each.member, each.name) for each in shares})
    return "\n".join(
        f"`{_score(each)}` {plain(names[each.member])}"
        + (f" 🔥{each.streak}" if each.streak > 1 else "")
        for each in shares
    )


def _score(share: Share) -> str:
    return f"{len(share.grid) if share.is_solved else 'X'}/{LOOPS}"


def _reminder_card(streak: int) -> Card:
    # Translators: Time Loop is the puzzle's name, which stays as it is.
    words = tr("Today's Time Loop is ready.")
    if streak:
        words += " " + tr_count(
            "You have solved {count} day in a row.",
            "You have solved {count} days in a row.",
            streak,
        )
    return Card(
        words,
        rows=[
            [
                puzzle_button(tr("Play it")),
                SetReminder(is_wanted=False).button(tr("Stop reminders")),
            ]
        ],
    )


def _daily_card(day: date, best: Sequence[Share]) -> Card:
    yesterday = tr("**Yesterday's best**") + f"\n{_table(best)}" if best else ""
    shown = embed(
        title_for(day),
        tr("Today's puzzle takes about three minutes."),
        yesterday,
    )
    return Card(embed=shown, rows=[[puzzle_button(tr("Play it"))]])
