"""A player's own affairs."""

from collections import Counter
from collections.abc import Mapping
from math import inf

from starduel_cogs.cards.campaign.tables import stage
from starduel_cogs.cards.card import Card, embed
from starduel_cogs.cards.log import list_line
from starduel_cogs.cards.paging import PAGE, paged
from starduel_cogs.cards.text import counted, moment, pages, plain
from starduel_cogs.controls.pages import AgendaPage
from starduel_rules.games import GAMES
from starduel_rules.referee.availability import leave_left, write_quiet_hours
from starduel_rules.referee.players import Agenda
from starduel_rules.store.players import Preferences

PINGS = {"mention": "by mention", "dm": "by DM", "none": "not at all"}


def agenda_card(agenda: Agenda, page: int) -> Card:
    due = [(battle.deadline, list_line(battle)) for battle in agenda.mine_to_answer]
    due += [(c.muster_ends, f"{stage(c)}\nChoose ships: `/campaign send`") for c in agenda.musters]
    blocks = [
        line + (f"\nDue {moment(when)}" if when else "")
        for when, line in sorted(due, key=lambda each: each[0] or inf)
    ] or ["Nothing is waiting on you. Start something with `/challenge`."]
    for heading, battles in (
        ("Waiting on others", agenda.waiting_on_others),
        ("Following", agenda.followed),
    ):
        blocks += [f"**{heading}**", *map(list_line, battles)] if battles else []
    return paged("Waiting on you", pages(blocks, PAGE), page, lambda n: AgendaPage(page=n))


def record_card(record: Mapping[str, Counter[str]]) -> Card:
    lines = [
        f"**{GAMES[game].title}**\n{counts['won']} won · {counts['drawn']} drawn · "
        f"{counts['lost']} lost · {counted(counts['points'], 'point')}"
        + (f"\n{counts['unscored']} without a result" if counts["unscored"] else "")
        for game, counts in record.items()
    ]
    return Card(embed=embed("Your record", *lines or ["No battles yet. Try `/challenge`."]))


def preferences_card(chosen: Preferences, now: int) -> Card:
    lines = [
        f"Time zone: {plain(chosen.time_zone)}",
        f"Quiet hours: {write_quiet_hours(chosen.quiet_hours) if chosen.quiet_hours else 'none'}",
        f"You are called {PINGS[chosen.pings]}.",
        f"Leave in hand: {counted(leave_left(chosen, now), 'day')}",
    ]
    if chosen.leave_until > now:
        lines.append(f"On leave until {moment(chosen.leave_until)}. Your deadlines wait for you.")
        lines.append("A campaign's round still ends on its date, so set `/orders` in its battle.")
    hint = "Change these with the options of `/me preferences`, and with `/me leave`."
    return Card(embed=embed("Your preferences", "\n".join(lines), hint))
