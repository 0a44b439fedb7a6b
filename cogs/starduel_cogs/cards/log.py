"""A battle's whole log, and lists of battles."""

from collections.abc import Sequence
from itertools import pairwise

from starduel_cogs.cards.battle import (
    Style,
    captain,
    matchup,
    names,
    tags,
    url,
    verdict,
    waiting_on,
)
from starduel_cogs.cards.card import Attachment, Card, embed
from starduel_cogs.cards.paging import PAGE, page_buttons, paged
from starduel_cogs.cards.text import bold, pages
from starduel_cogs.controls.battle import Listed, ListPage, LogPage
from starduel_rules.referee.play import MISSES_TO_FORFEIT
from starduel_rules.store.battle import Battle, LogEntry

BATTLES_A_PAGE = 6

_LISTS = {"live": "Battles under way", "open": "Open challenges", "ended": "Finished battles"}


def log_card(battle: Battle, entries: Sequence[LogEntry], page: int) -> Card:
    return paged(
        f"Battle {battle.id} · Log",
        pages(_blocks(battle, entries, bold), PAGE),
        page,
        lambda other: LogPage(battle=battle.id, page=other),
        [log_file(battle, entries)],
    )


def log_file(battle: Battle, entries: Sequence[LogEntry]) -> Attachment:
    text = "\n\n".join(_blocks(battle, entries, str))
    return Attachment(f"battle-{battle.id}.txt", f"{text}\n".encode())


def list_card(battles: Sequence[Battle], status: Listed, page: int) -> Card:
    """Takes one battle more than it shows, to know whether there is a next page."""
    lines = [list_line(battle) for battle in battles[:BATTLES_A_PAGE]]
    shown = embed(_LISTS[status], *lines or ["None. Start one with `/challenge`."])
    turning = page_buttons(
        page, len(battles) > BATTLES_A_PAGE, lambda other: ListPage(status=status, page=other)
    )
    others = [
        ListPage.model_validate({"status": other, "page": 0}).button(title)
        for other, title in _LISTS.items()
        if other != status
    ]
    return Card(embed=shown, rows=[turning, others])


def heading(battle: Battle) -> str:
    noun = "Challenge" if battle.status == "open" else "Battle"
    address = url(battle)
    return f"[{noun} {battle.id}]({address})" if address else f"{noun} {battle.id}"


def list_line(battle: Battle) -> str:
    if battle.status == "open":
        whom = "a chosen opponent" if battle.invited else "anyone"
        return f"{heading(battle)} · {captain(battle.seats[0])} challenges {whom}"
    if battle.status == "ended":
        return f"{heading(battle)} · {verdict(battle)}"
    waiting = f", waiting on {waiting_on(battle)}" if battle.due else ""
    waiting = ", paused" if battle.paused else waiting
    return f"{heading(battle)} · {matchup(battle)}\nTurn {battle.view.turn}{waiting}"


def missed_lines(battle: Battle, entry: LogEntry, style: Style = bold) -> list[str]:
    ships = tags(battle, style)
    return [
        f"⏰ {ships[seat]} missed the deadline, so the default was played: "
        f"{battle.rules.default_in_words}. "
        + (f"Miss {count} of {MISSES_TO_FORFEIT} before a forfeit." * (count < MISSES_TO_FORFEIT))
        for seat, count in entry.misses.items()
    ]


def _blocks(battle: Battle, entries: Sequence[LogEntry], style: Style) -> list[str]:
    squadrons = names(battle, style) if battle.terms.seats_a_side > 1 else []
    blocks = ["\n".join([matchup(battle, style), *squadrons])]
    remarks = {
        entry.view.turn: missed_lines(battle, after, style) for entry, after in pairwise(entries)
    }
    told = battle.rules.chronicle([(e.events, e.view) for e in entries], tags(battle, style))
    for number, lines in told.items():
        blocks += pages([f"Turn {number}", *lines, *remarks.get(number, ())], PAGE, "\n")
    if battle.outcome and entries[-1].number == battle.step:
        first, second = battle.outcome.points
        blocks.append(f"🏁 {verdict(battle, style)} Points: {first}–{second}.")
    return blocks
