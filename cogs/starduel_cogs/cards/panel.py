"""What every game's order panel has."""

import discord

from starduel_cogs.controls.battle import SendOrders
from starduel_cogs.controls.control import Item
from starduel_rules.referee.orders import Worksheet


def send_button(sheet: Worksheet) -> Item:
    send = SendOrders(battle=sheet.battle.id, step=sheet.battle.step)
    return send.button("Send orders", discord.ButtonStyle.success)


def sent_or_not(sheet: Worksheet) -> str:
    if sheet.sent == sheet.orders:
        return "These orders are in. You can change them until everyone's are."
    if sheet.sent:
        return "**These changes are not sent yet.** Your earlier orders stand until they are."
    return "**Not sent yet.** Press **Send orders**, or change any ship's first."
