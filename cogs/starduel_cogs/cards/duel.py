"""What is particular to the Duel on a battle's cards."""

from collections.abc import Sequence
from typing import Any

import discord

from starduel_cogs.cards import ship
from starduel_cogs.cards.battle import names
from starduel_cogs.cards.text import bar, percent
from starduel_cogs.controls.battle import Declare
from starduel_cogs.controls.control import Item
from starduel_cogs.controls.standing import OpenStanding
from starduel_cogs.controls.tactics import Advice
from starduel_rules.core.durations import write_duration
from starduel_rules.duel import DuelState, Options, narration
from starduel_rules.duel.turn import escape_chance
from starduel_rules.store.battle import Battle, LogEntry

DEFAULT = "Fight"

_LESSONS = {
    2: "Ships repair a little between volleys. Destroy the enemy for 4 points, or drive it off "
    "for 3. Unsure what to do? Press **Advice**.",
    3: "Against people, choices are secret until both are in, and a turn can wait for hours. "
    "**Standing orders** play for you while you are away.",
}


def account(entry: LogEntry, names: Sequence[str]) -> list[str]:
    return list(narration.narrate(entry.events, names))


def after_each_turn(log: Sequence[LogEntry]) -> list[DuelState]:
    """A last step in which somebody fled fires no volley, and so is no further turn."""
    return list({entry.view.turn: entry.view for entry in log}.values())


def condition(view: Any, seat: int, *, ongoing: bool) -> str:
    hull = view.ships[seat]
    line = f"{bar(hull.defense, hull.max_defense)} {hull.defense:,} / {hull.max_defense:,}"
    if not hull.on_field:
        return f"{line} · {'escaped' if hull.escaped else 'destroyed'}"
    if not ongoing:
        return line
    return f"{line}\nChance to escape: {percent(float(escape_chance(view, seat)))}"


def order_buttons(battle: Battle) -> list[Item]:
    fight = Declare(battle=battle.id, step=battle.step, choice="fight")
    return [
        fight.button("Fight", discord.ButtonStyle.danger),
        fight.but(choice="flee").button("Flee", discord.ButtonStyle.primary),
        OpenStanding(battle=battle.id).button("Standing orders"),
        *([Advice(battle=battle.id).button("Advice")] if battle.terms.advice else []),
    ]


def options_line(battle: Battle) -> str:
    options = Options.model_validate(battle.terms.options)
    extras = ["Attrition"] * options.attrition + ["Systems"] * options.systems
    pace = f"{write_duration(battle.terms.pace)} a turn"
    terms = battle.terms
    cap = [f"rating cap {terms.cap:,}"] if terms.cap else ["no rating cap"] * terms.cap_lifted
    advice = ["no advice"] * (not terms.advice)
    return " · ".join([f"Duel, up to {options.turns} turns", *extras, pace, *cap, *advice])


def sheet(design: Any) -> str:
    return ship.sheet(design)


def summary(design: Any) -> str:
    return ship.summary(design)


def lesson(battle: Battle) -> str:
    """What a first practice says about this turn."""
    view = battle.view
    own, enemy = (each.defense / each.max_defense for each in view.ships)
    if view.turn == 1:
        return (
            f"You fly {names(battle)[0]}. Each turn both ships roll two dice and divide their "
            "firepower by the roll, so low rolls hit hardest. Then you choose. Press **Fight**."
        )
    if own < 0.4 and own < enemy:
        return (
            "You are in trouble. Escaping earns 1 point and dying 0, but a failed escape means "
            "another volley. **Advice** works out which is better."
        )
    return _LESSONS.get(view.turn, "")
