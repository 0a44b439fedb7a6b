"""The private panel in which each ship of a squadron declares and picks its target."""

from typing import Literal

from discord.ext import commands

from starduel_cogs.battles.naming import names, tags
from starduel_cogs.battles.orders import send_button, sent_or_not
from starduel_cogs.kit.answers import answer, replace
from starduel_cogs.kit.card import Card, embed
from starduel_cogs.kit.client import Interaction, asker
from starduel_cogs.kit.control import BattleNumber, Control, Number, Stamp, options_of
from starduel_cogs.kit.router import handles, picked
from starduel_cogs.kit.text import percent, shortened
from starduel_rules.duel import DuelState, Order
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
        f"{names(battle)[each]}: {order.choice.title()}, firing at "
        + ("its best target" if order.target is None else marks[order.target])
        + (f" · {view.ships[each].batteries} of {BATTERIES} batteries" if view.gambits else "")
        for each, order in orders.items()
    ]
    mended = after_repairs(view)
    damage = [f"{marks[enemy]}: {_damage(mended, seat, enemy)}" for enemy in view.enemies(seat)]
    escape = percent(float(escape_chance(view, seat)))
    targets = {ANY_TARGET: "Fire at whichever it hurts most"}
    for enemy in view.enemies(seat):
        targets[str(enemy)] = shortened(f"Fire at {ships[enemy]}", 100)
    choices = {str(choice): choice.title() for choice in view.ships[seat].choices}
    menus = {
        "seat": options_of({each: f"Orders for {ships[each]}" for each in sheet.orders}, seat),
        "choice": options_of(choices | {"flee": f"Flee ({escape})"}, own.choice),
        "target": options_of(targets, ANY_TARGET if own.target is None else str(own.target)),
    }
    shown = embed(
        f"Battle {battle.id} · Orders for turn {view.turn}",
        "\n".join(lines),
        "\n".join([f"**An average volley from {marks[seat]}**, on Fight, after repairs", *damage]),
    )
    rows = [
        [edit.but(part=part).menu(part.title(), options)]
        for part, options in menus.items()
        if len(options) > 1
    ]
    return Card(sent_or_not(sheet), shown, [*rows, [send_button(sheet)]])


def _damage(view: DuelState, seat: int, enemy: int) -> str:
    dealt, left = average_volley(view, seat, enemy), view.ships[enemy].defense
    return f"{dealt:,.0f} of its {left:,} ({percent(min(1, dealt / left))})"
