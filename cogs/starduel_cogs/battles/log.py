"""A battle's whole log."""

from collections.abc import Sequence
from itertools import pairwise

from starduel_cogs.battles.naming import Style, matchup, names, tags, verdict
from starduel_cogs.battles.stakes import plain_spoils
from starduel_cogs.kit.card import Attachment, Card
from starduel_cogs.kit.control import BattleNumber, Control, Number
from starduel_cogs.kit.paging import PAGE, paged
from starduel_cogs.kit.text import bold, pages
from starduel_rules.core.durations import write_duration
from starduel_rules.core.language import tr, tr_count, translatable
from starduel_rules.core.phrases import in_series
from starduel_rules.referee.battles.play import MISSES_TO_FORFEIT
from starduel_rules.referee.public import Act, Battle, LogEntry

_ACTS = {
    "paused": (
        translatable("A referee paused the battle."),
        translatable("A referee or the game master paused the battle."),
    ),
    "resumed": (
        translatable("A referee resumed the battle."),
        translatable("A referee or the game master resumed the battle."),
    ),
    "ended": (
        translatable("A referee ended the battle."),
        translatable("A referee or the game master ended the battle."),
    ),
    "extended": (
        translatable("A referee added {time}."),
        translatable("A referee or the game master added {time}."),
    ),
    "campaign_ended": (
        translatable("A referee ended the campaign."),
        translatable("A referee or the game master ended the campaign."),
    ),
    "dropped": (
        translatable("A referee took a captain out of the campaign."),
        translatable("A referee or the game master took a captain out of the campaign."),
    ),
}


class LogPage(Control):
    code = "log"
    battle: BattleNumber
    page: Number


def log_card(battle: Battle, entries: Sequence[LogEntry], page: int) -> Card:
    return paged(
        tr("Battle {battle} · Log", battle=battle.id),
        pages(_blocks(battle, entries, bold), PAGE),
        page,
        lambda other: LogPage(battle=battle.id, page=other),
        [log_file(battle, entries)],
    )


def log_file(battle: Battle, entries: Sequence[LogEntry]) -> Attachment:
    text = "\n\n".join(_blocks(battle, entries, str))
    return Attachment(f"battle-{battle.id}.txt", f"{text}\n".encode())


def missed_lines(battle: Battle, entry: LogEntry, style: Style = bold) -> list[str]:
    ships, lines = tags(battle, style), []
    for count in sorted(set(entry.misses.values())):
        late = [ships[seat] for seat, each in entry.misses.items() if each == count]
        line = "⏰ " + tr_count(
            "{ships} missed the deadline.",
            "{ships} missed the deadline.",
            len(late),
            ships=in_series(late),
        )
        if count < MISSES_TO_FORFEIT and not (battle.outcome and entry.number == battle.step):
            line += " " + tr(
                "Miss {misses} of {most} before a forfeit.", misses=count, most=MISSES_TO_FORFEIT
            )
        lines.append(line)
    return lines


def _blocks(battle: Battle, entries: Sequence[LogEntry], style: Style) -> list[str]:
    captains = (
        tr("{design} · captain {captain}", design=name, captain=style(battle.captain_names[seat]))
        for seat, name in enumerate(names(battle, style))
    )
    blocks = ["\n".join([matchup(battle, style), *captains])]
    remarks = {
        entry.view.turn: missed_lines(battle, after, style) for entry, after in pairwise(entries)
    }
    told = battle.rules.chronicle([(e.events, e.view) for e in entries], tags(battle, style))
    for act in battle.acts:
        # A card's file tells only some turns.
        if entries[0].view.turn <= act.turn <= entries[-1].view.turn:
            told.setdefault(act.turn, []).append(_act_line(battle, act))
    for number, lines in sorted(told.items()):
        heading = tr("Turn {turn}", turn=number)
        blocks += pages([heading, *lines, *remarks.get(number, ())], PAGE, "\n")
    if battle.outcome and entries[-1].number == battle.step:
        blocks.append(f"🏁 {verdict(battle, style)} {plain_spoils(battle, style)}")
    return blocks


def _act_line(battle: Battle, act: Act) -> str:
    if act.act == "played_out":
        return "⌛ " + tr("The round ended, and the computer played on from here.")
    if act.act == "substituted":
        return "⚖️ " + tr("A seat changed captains.")
    alone, in_a_campaign = _ACTS[act.act]
    words = in_a_campaign if battle.origin.scored_in else alone
    return "⚖️ " + tr(words, time=write_duration(act.seconds))
