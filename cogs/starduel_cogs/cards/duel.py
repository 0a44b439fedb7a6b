"""What is particular to the Duel on a battle's cards."""

import discord

from starduel_cogs.cards.text import bar, percent
from starduel_cogs.controls.battle import Declare
from starduel_cogs.controls.control import Item
from starduel_rules.duel import DuelState, Options
from starduel_rules.duel.turn import escape_chance
from starduel_rules.store.battle import Battle


def condition(view: DuelState, seat: int, *, ongoing: bool) -> str:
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
    ]


def options_line(battle: Battle) -> str:
    options = Options.model_validate(battle.terms.options)
    extras = ["Attrition"] * options.attrition + ["Systems"] * options.systems
    return " · ".join([f"Duel, up to {options.turns} turns", *extras])
