"""The private panel in which each ship of a squadron declares and picks its target."""

from collections.abc import Sequence
from typing import Literal

from discord.ext import commands

from starduel_cogs.battles.naming import names, tags
from starduel_cogs.battles.orders import send_button, sent_or_not
from starduel_cogs.kit.answers import answer, replace
from starduel_cogs.kit.card import Card, embed
from starduel_cogs.kit.client import Interaction, asker
from starduel_cogs.kit.control import BattleNumber, Control, Number, Stamp, options_of
from starduel_cogs.kit.router import handles, picked
from starduel_cogs.kit.text import percent
from starduel_rules.core.language import number, tr, tr_as, tr_count
from starduel_rules.duel import DuelState, Order
from starduel_rules.duel.gambits import order_name
from starduel_rules.duel.state import BATTERIES
from starduel_rules.duel.turn import after_repairs, average_volley, escape_chance
from starduel_rules.referee.battles.orders import Worksheet

ANY_TARGET = "any"


class OpenTargets(Control):
    code = "targets"
    battle: BattleNumber


class EditTargets(Control):
    code = "target"
    battle: BattleNumber
    step: Number
    seat: Number
    part: Literal["seat", "choice", "target"]
    stamp: Stamp = ""


class SquadronCog(commands.Cog):
    @handles(OpenTargets)
    async def open_panel(self, interaction: Interaction, control: OpenTargets) -> None:
        interaction.client.courier.borrow(interaction)
        sheet = await interaction.client.referee.orders.worksheet(
            asker(interaction), control.battle
        )
        await answer(interaction, squadron_panel(sheet, None))

    @handles(EditTargets)
    async def edit(self, interaction: Interaction, control: EditTargets) -> None:
        value = picked(interaction)

        def edited(sheet: Worksheet) -> dict[int, Order]:
            if control.part == "seat" or control.seat not in sheet.orders:
                return {}
            change = {control.part: None if value == ANY_TARGET else value}
            return {control.seat: Order.checked(**dict(sheet.orders[control.seat]) | change)}

        orders = interaction.client.referee.orders
        sheet = await orders.redraft(
            asker(interaction), control.battle, control.step, edited, control.stamp
        )
        seat = int(value) if control.part == "seat" else control.seat
        await replace(interaction, squadron_panel(sheet, seat))


def squadron_panel(sheet: Worksheet, seat: int | None) -> Card:
    battle, view = sheet.battle, DuelState.of(sheet.view)
    orders = {each: Order.of(order) for each, order in sheet.orders.items()}
    seat = seat if seat is not None and seat in sheet.orders else min(sheet.orders)
    own, ships, marks = orders[seat], names(battle, str), tags(battle, str)
    edit = EditTargets(
        battle=battle.id, step=battle.step, seat=seat, part="seat", stamp=sheet.stamp
    )
    lines = [
        _order_line(names(battle)[each], order, marks)
        + (f" · {_batteries(view.ships[each].batteries)}" if view.gambits else "")
        for each, order in orders.items()
    ]
    mended = after_repairs(view)
    damage = [f"{marks[enemy]}: {_damage(mended, seat, enemy)}" for enemy in view.enemies(seat)]
    escape = percent(float(escape_chance(view, seat)))
    targets = {ANY_TARGET: tr("Fire at whichever it hurts most")}
    for enemy in view.enemies(seat):
        targets[str(enemy)] = tr("Fire at {ship}", ship=ships[enemy])
    choices = {str(choice): order_name(choice) for choice in view.ships[seat].choices}
    choices["flee"] += f" ({escape})"
    menus = {
        "seat": options_of(
            {each: tr("Orders for {ship}", ship=ships[each]) for each in sheet.orders}, seat
        ),
        "choice": options_of(choices, own.choice),
        "target": options_of(targets, ANY_TARGET if own.target is None else str(own.target)),
    }
    prompts = {
        "seat": tr_as("menu", "Seat"),
        "choice": tr_as("menu", "Choice"),
        "target": tr_as("menu", "Target"),
    }
    heading = tr("**An average volley from {ship}**, on Fight, after repairs", ship=marks[seat])
    shown = embed(
        tr("Battle {battle} · Orders for turn {turn}", battle=battle.id, turn=view.turn),
        "\n".join(lines),
        "\n".join([heading, *damage]),
    )
    rows = [
        [edit.but(part=part).menu(prompts[part], options)]
        for part, options in menus.items()
        if len(options) > 1
    ]
    return Card(sent_or_not(sheet), shown, [*rows, [send_button(sheet)]])


def _order_line(ship: str, order: Order, marks: Sequence[str]) -> str:
    chosen = order_name(order.choice)
    if order.target is None:
        return tr("{ship}: {order}, firing at its best target", ship=ship, order=chosen)
    target = marks[order.target]
    return tr("{ship}: {order}, firing at {target}", ship=ship, order=chosen, target=target)


def _batteries(left: int) -> str:
    return tr_count(
        "{left} of {count} battery", "{left} of {count} batteries", BATTERIES, left=left
    )


def _damage(view: DuelState, seat: int, enemy: int) -> str:
    dealt, left = average_volley(view, seat, enemy), view.ships[enemy].defense
    share = percent(min(1, dealt / left))
    # Translators: the damage to an enemy ship, out of the Defensive Value that it has left.
    return tr(
        "{damage} of its {left} ({share})", damage=number(dealt), left=number(left), share=share
    )
