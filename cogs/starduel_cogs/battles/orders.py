"""The controls that carry a turn's order."""

import discord

from starduel_cogs.kit.control import BattleNumber, Control, Item, Number, Stamp
from starduel_rules.core.language import tr
from starduel_rules.core.pieces import Choice
from starduel_rules.referee.battles.orders import Worksheet


class Declare(Control):
    code = "declare"
    is_free = True
    battle: BattleNumber
    step: Number
    choice: Choice


class SendOrders(Control):
    code = "send"
    is_free = True
    battle: BattleNumber
    step: Number
    stamp: Stamp = ""


class CallOff(Control):
    code = "call-off"
    battle: BattleNumber


class Withdraw(Control):
    code = "war-withdraw"
    is_free = True
    battle: BattleNumber


def send_button(sheet: Worksheet) -> Item:
    send = SendOrders(battle=sheet.battle.id, step=sheet.battle.step, stamp=sheet.stamp)
    return send.button(tr("Send orders"), discord.ButtonStyle.success)


def sent_or_not(sheet: Worksheet) -> str:
    if sheet.sent == sheet.orders:
        return tr("These orders are in. You can change them until everyone's are.")
    if sheet.sent:
        return tr("**These changes are not sent yet.** Your earlier orders stand until they are.")
    return tr("**Not sent yet.** Press **Send orders**, or change any ship's first.")
