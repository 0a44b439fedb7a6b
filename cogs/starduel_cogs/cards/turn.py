"""The cards of a battle under way, and its last."""

from collections.abc import Sequence

import discord

from starduel_cogs.cards import duel
from starduel_cogs.cards.battle import captain, go_to, names, points, verdict, waiting_on
from starduel_cogs.cards.card import BLUE, GOLD, Card, embed
from starduel_cogs.cards.text import mentions
from starduel_cogs.controls.battle import Rematch
from starduel_rules.duel import DuelState, narration
from starduel_rules.store.battle import Battle, LogEntry


def turn_card(battle: Battle, entries: Sequence[LogEntry]) -> Card:
    """A card that was overtaken while it waited to be posted asks nothing of anybody."""
    view = entries[-1].view
    shown = embed(_title(battle, view), _story(battle, entries), _ships(battle, view, ongoing=True))
    if battle.status != "live" or battle.step != entries[-1].number:
        return Card(embed=shown)
    asking = prompt(battle)
    return Card(asking.content, shown, asking.rows, pings=battle.due)


def prompt(battle: Battle) -> Card:
    """The part of a turn card that changes as captains declare."""
    return Card(f"Still to declare: {mentions(battle.due)}", rows=[duel.order_buttons(battle)])


def closing_card(battle: Battle, entries: Sequence[LogEntry]) -> Card:
    shown = embed(
        _title(battle, battle.view, over=True),
        _story(battle, entries),
        _ships(battle, battle.view, ongoing=False),
        f"🏁 {verdict(battle)}\n{points(battle)}",
        colour=GOLD,
    )
    shown.set_footer(text=f"Dice seed: {battle.revealed_seed}")
    rematch = Rematch(battle=battle.id).button("Rematch", discord.ButtonStyle.success)
    return Card(embed=shown, rows=[[rematch]])


def result_card(battle: Battle) -> Card:
    title = _title(battle, battle.view, over=True)
    shown = embed(title, f"🏁 {verdict(battle)}\n{points(battle)}", colour=GOLD)
    return Card(embed=shown, rows=[go_to(battle)])


def status_card(battle: Battle, entries: Sequence[LogEntry], viewer: int) -> Card:
    live = battle.status == "live"
    asking = prompt(battle) if live else None
    shown = embed(
        _title(battle, battle.view, over=not live),
        _story(battle, entries),
        _ships(battle, battle.view, ongoing=live),
        f"Still to declare: {waiting_on(battle)}"
        if live
        else f"🏁 {verdict(battle)}\n{points(battle)}",
        colour=BLUE if live else GOLD,
    )
    orders = asking.rows if asking and battle.seats_of(viewer) else []
    return Card(embed=shown, rows=[*orders, go_to(battle)])


def _title(battle: Battle, view: DuelState, *, over: bool = False) -> str:
    when = f"Ended on turn {view.turn}" if over else f"Turn {view.turn} of {view.last_turn}"
    return f"Battle {battle.id} · {when}"


def _story(battle: Battle, entries: Sequence[LogEntry]) -> str:
    ships = names(battle)
    return "\n".join(line for entry in entries for line in narration.narrate(entry.events, ships))


def _ships(battle: Battle, view: DuelState, *, ongoing: bool) -> str:
    return "\n\n".join(
        f"{name} · {captain(seat)}\n{duel.condition(view, seat.number, ongoing=ongoing)}"
        for seat, name in zip(battle.seats, names(battle), strict=True)
    )
