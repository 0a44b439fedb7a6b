"""What is particular to the Duel on a battle's cards."""

from collections.abc import Sequence
from typing import Any

import discord

from starduel_cogs.cards.text import bar, percent
from starduel_cogs.controls.battle import Declare
from starduel_cogs.controls.control import Item
from starduel_cogs.controls.standing import OpenStanding
from starduel_rules.core.durations import write_duration
from starduel_rules.duel import DuelState, Options, narration
from starduel_rules.duel.turn import escape_chance
from starduel_rules.store.battle import Battle, LogEntry

DEFAULT = "Fight"


def account(entry: LogEntry, names: Sequence[str]) -> list[str]:
    return list(narration.narrate(entry.events, names))


def after_each_turn(log: Sequence[LogEntry]) -> list[DuelState]:
    """A last step in which somebody fled fires no volley, and so is no further turn."""
    return list({entry.view.turn: entry.view for entry in log}.values())


def condition(view: Any, seat: int, *, ongoing: bool) -> str:
    ship = view.ships[seat]
    line = f"{bar(ship.defense, ship.max_defense)} {ship.defense:,} / {ship.max_defense:,}"
    if not ship.on_field:
        return f"{line} · {'escaped' if ship.escaped else 'destroyed'}"
    if not ongoing:
        return line
    return f"{line}\nChance to escape: {percent(float(escape_chance(view, seat)))}"


def order_buttons(battle: Battle) -> list[Item]:
    fight = Declare(battle=battle.id, step=battle.step, choice="fight")
    return [
        fight.button("Fight", discord.ButtonStyle.danger),
        fight.but(choice="flee").button("Flee", discord.ButtonStyle.primary),
        OpenStanding(battle=battle.id).button("Standing orders"),
    ]


def options_line(battle: Battle) -> str:
    options = Options.model_validate(battle.terms.options)
    extras = ["Attrition"] * options.attrition + ["Systems"] * options.systems
    pace = f"{write_duration(battle.terms.pace)} a turn"
    return " · ".join([f"Duel, up to {options.turns} turns", *extras, pace])
