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
from starduel_rules.referee.battles.play import MISSES_TO_FORFEIT
from starduel_rules.referee.public import Act, Battle, LogEntry


class LogPage(Control):
    code = "log"
    battle: BattleNumber
    page: Number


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


def missed_lines(battle: Battle, entry: LogEntry, style: Style = bold) -> list[str]:
    ships, lines = tags(battle, style), []
    for count in sorted(set(entry.misses.values())):
        late = ", ".join(ships[seat] for seat, each in entry.misses.items() if each == count)
        lines.append(f"⏰ {late} missed the deadline.")
        if count < MISSES_TO_FORFEIT:
            lines[-1] += f" Miss {count} of {MISSES_TO_FORFEIT} before a forfeit."
    return lines


def _blocks(battle: Battle, entries: Sequence[LogEntry], style: Style) -> list[str]:
    captains = (
        f"{name} · captain {style(battle.captain_names[seat])}"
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
        blocks += pages([f"Turn {number}", *lines, *remarks.get(number, ())], PAGE, "\n")
    if battle.outcome and entries[-1].number == battle.step:
        blocks.append(f"🏁 {verdict(battle, style)} {plain_spoils(battle, style)}")
    return blocks


def _act_line(battle: Battle, act: Act) -> str:
    who = "A referee or the game master" if battle.origin.scored_in else "A referee"
    match act.act:
        case "played_out":
            return "⌛ The round ended, and the computer played on from here."
        case "extended":
            return f"⚖️ {who} added {write_duration(act.seconds)}."
        case "substituted":
            return "⚖️ A seat changed captains."
        case "campaign_ended":
            return f"⚖️ {who} ended the campaign."
        case "dropped":
            return f"⚖️ {who} took a captain out of the campaign."
        case _:
            return f"⚖️ {who} {act.act} the battle."
