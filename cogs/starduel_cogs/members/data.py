"""A member's own data: `/me export` and `/me erase`. From a DM, they cover every server."""

import gzip
from typing import Annotated

import discord
from discord.ext import commands
from pydantic import Field
from pydantic_core import to_json

from starduel_cogs.kit.answers import replace
from starduel_cogs.kit.card import Attachment, Card
from starduel_cogs.kit.client import Interaction, asker, member_id, study
from starduel_cogs.kit.confirm import are_you_sure
from starduel_cogs.kit.control import Control
from starduel_cogs.kit.router import handles, picked
from starduel_cogs.kit.text import bold
from starduel_rules.core.ids import DIRECT_MESSAGES, ServerId
from starduel_rules.core.language import ENGLISH, speaking, tr, tr_as, translatable

_LARGEST_PLAIN_FILE = 8 * 2**20
_MENU_SIZE = 25
_NOTHING = translatable("I keep nothing on you, in any server.")


class Erase(Control):
    code = "erase"


class EraseFrom(Control):
    """In a DM: the menu of servers, and then the button that confirms one."""

    code = "erase-from"
    server: Annotated[ServerId, Field(ge=0, lt=2**63)]
    sure: bool


class DataCog(commands.Cog):
    @handles(Erase)
    async def erase(self, interaction: Interaction, control: Erase) -> None:
        member = asker(interaction)
        for server in await _servers(interaction):
            await interaction.client.referee.players.erase(member.within(server))
        await replace(interaction, tr("Erased."))

    @handles(EraseFrom)
    async def erase_from(self, interaction: Interaction, control: EraseFrom) -> None:
        if control.sure:
            await interaction.client.referee.players.erase(
                asker(interaction).within(control.server)
            )
            await replace(interaction, tr("Erased."))
            return
        confirm = EraseFrom.checked(server=picked(interaction), sure=True)
        await replace(interaction, _question(_loss_in(interaction, confirm.server), confirm))


async def export_card(interaction: Interaction) -> Card:
    players, member = interaction.client.referee.players, asker(interaction)
    if not (servers := await _servers(interaction)):
        return Card(tr(_NOTHING))

    async def write() -> Attachment:
        with speaking(ENGLISH):
            found = [await players.export(member.within(each)) for each in servers]
            return _file(found[0] if interaction.guild_id else found)

    file = await study(interaction, write)
    return Card(
        tr("Here is your data. `/battle export` gives any finished battle in full."), files=[file]
    )


async def erasure_question(interaction: Interaction) -> Card:
    servers = await _servers(interaction)
    if not servers:
        return Card(tr(_NOTHING))
    if interaction.guild_id:
        loss = tr(
            "This gives up your live battles and campaigns, and erases your ships, preferences and "
            "record here, for good."
        )
    elif len(servers) == 1:
        loss = _loss_in(interaction, servers[0])
    else:
        loss = tr(
            "This gives up your live battles and campaigns, and erases your ships, preferences and "
            "record in **all {number} servers** where I know you, for good.",
            number=len(servers),
        )
    question = _question(loss, Erase())
    if len(servers) == 1:
        return question
    names = {server: _name(interaction, server) for server in servers[:_MENU_SIZE]}
    options = [discord.SelectOption(label=name, value=str(each)) for each, name in names.items()]
    menu = EraseFrom(server=ServerId(0), sure=False).menu(tr("Or in just one server"), options)
    return Card(question.content, rows=[[menu], *question.rows])


async def _servers(interaction: Interaction) -> list[ServerId]:
    if interaction.guild_id:
        return [ServerId(interaction.guild_id)]
    return await interaction.client.referee.players.servers_known_in(member_id(interaction.user))


def _name(interaction: Interaction, server: ServerId) -> str:
    if server == DIRECT_MESSAGES:
        return tr("Direct messages")
    guild = interaction.client.get_guild(server)
    return guild.name if guild and guild.name else tr("Server {number}", number=server)


def _loss_in(interaction: Interaction, server: ServerId) -> str:
    return tr(
        "This gives up your live battles and campaigns, and erases your ships, preferences and "
        "record in {server}, for good.",
        server=bold(_name(interaction, server)),
    )


def _question(loss: str, erase: Control) -> Card:
    what_stays = tr(
        "Your opponents keep their battles, without your name or any name that you typed. Messages "
        "and thread titles that are already posted stay. To keep a copy, use `/me export` first."
    )
    yes, no = tr_as("button", "Erase"), tr_as("button", "Keep")
    return are_you_sure(f"{loss} {what_stays}", erase, yes=yes, no=no)


def _file(found: object) -> Attachment:
    data = to_json(found, indent=1)
    if len(data) > _LARGEST_PLAIN_FILE:
        return Attachment("my-starduel-data.json.gz", gzip.compress(data, 1))
    return Attachment("my-starduel-data.json", data)
