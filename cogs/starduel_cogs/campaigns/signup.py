"""Joining, starting and leaving a campaign."""

from collections.abc import Sequence

import discord
from discord.ext import commands

from starduel_cogs.battles.challenge import terms_line
from starduel_cogs.campaigns.naming import LONGEST_LIST, roster_line, stage
from starduel_cogs.campaigns.tables import table_button
from starduel_cogs.hangar.picker import design_menus
from starduel_cogs.kit.answers import answer, replace
from starduel_cogs.kit.card import Card, embed
from starduel_cogs.kit.client import Interaction, asker
from starduel_cogs.kit.control import CampaignNumber, Control, Number
from starduel_cogs.kit.face import Face
from starduel_cogs.kit.rate_limits import impatiently
from starduel_cogs.kit.router import chosen, handles
from starduel_cogs.kit.text import as_many_as_fit, bold, counted, plain
from starduel_rules.core.durations import write_duration
from starduel_rules.core.refusal import Refusal
from starduel_rules.referee.campaigns import RosterPick, Which
from starduel_rules.referee.public import Campaign


class Join(Control):
    code = "join"
    campaign: CampaignNumber


class Enrol(Control):
    """A menu of designs for the roster."""

    code = "enrol"
    campaign: CampaignNumber
    row: Number


class Start(Control):
    code = "start"
    campaign: CampaignNumber


class Quit(Control):
    code = "quit"
    campaign: CampaignNumber


class SignUpCog(commands.Cog):
    @handles(Join)
    async def press_join(self, interaction: Interaction, control: Join) -> None:
        await answer(interaction, await join(interaction, control.campaign, []))

    @handles(Enrol)
    async def enrol(self, interaction: Interaction, control: Enrol) -> None:
        await replace(interaction, await join(interaction, control.campaign, chosen(interaction)))

    @handles(Start)
    async def press_start(self, interaction: Interaction, control: Start) -> None:
        await start(interaction, control.campaign)

    @handles(Quit)
    async def quit(self, interaction: Interaction, control: Quit) -> None:
        left = await interaction.client.referee.campaigns.leave(
            asker(interaction), control.campaign
        )
        await replace(interaction, f"You have left {bold(left.charter.name)}.")


async def join(interaction: Interaction, which: Which, names: Sequence[str]) -> Card:
    player = asker(interaction)
    result = await interaction.client.referee.campaigns.join(player, which, names)
    if isinstance(result, RosterPick):
        return _picker(interaction.client.faces[result.campaign.charter.terms.game], result)
    entrant = result.entrant_of(player.user)
    assert entrant is not None
    if entrant.status == "pending":
        then = "The game master will look at your roster."
    else:
        then = "It begins when its game master says."
    return Card(
        f"You have joined {bold(result.charter.name)}. {then}\n{roster_line(result, entrant)}\n"
        "-# To bring others, `/campaign leave` and name them in `/campaign join`."
    )


async def start(interaction: Interaction, which: Which) -> None:
    client, master = interaction.client, asker(interaction)
    campaign = await client.referee.campaigns.look(master, which, "signup")
    try:
        if client.get_channel(campaign.progress.channel) is None:
            with impatiently():
                await client.fetch_channel(campaign.progress.channel)
    except (discord.NotFound, discord.Forbidden):
        raise Refusal("Its channel is gone. First use /campaign move in another one.") from None
    started = await client.referee.game_master.start(master, campaign.id)
    words = f"{stage(started)}."
    if (started.charter.rounds or 0) > started.progress.rounds:
        words += " With so few players, more rounds could force a rematch."
    await answer(interaction, f"{words} From here it runs itself.")


def sign_up_card(face: Face, campaign: Campaign) -> Card:
    players = [
        f"{plain(each.name)} (pending)" if each.status == "pending" else plain(each.name)
        for each in campaign.entrants.values()
    ]
    joined = f"**{counted(len(players), 'player')}**\n{as_many_as_fit(players, LONGEST_LIST, ', ')}"
    buttons = [table_button(campaign, "board"), table_button(campaign, "standings")]
    if campaign.status == "signup":
        join = Join(campaign=campaign.id).button("Join", discord.ButtonStyle.success)
        buttons = [join, Start(campaign=campaign.id).button("Start"), *buttons]
    shown = embed("Campaign", stage(campaign), "\n".join(_rules(face, campaign)), joined)
    return Card(embed=shown, rows=[buttons])


def _rules(face: Face, campaign: Campaign) -> list[str]:
    charter = campaign.charter
    rules = [
        campaign.format.in_words,
        terms_line(face, charter.terms),
        f"Rounds last up to {write_duration(charter.round_length)}",
        f"Roster budget {charter.budget:,}" if charter.budget else "No roster budget",
        "Damage and losses carry over" if charter.carry_over else "Fresh ships every round",
    ]
    if charter.terms.banned:
        rules.append(f"Banned: {', '.join(charter.terms.banned)}")
    if charter.approval:
        rules.append("The game master approves each roster")
    return rules


def _picker(face: Face, pick: RosterPick) -> Card:
    campaign, charter = pick.campaign, pick.campaign.charter
    noun, most = charter.terms.rules.design_noun, charter.terms.rules.logistics.most_designs
    question = f"Pick your roster: up to {counted(most, noun)}"
    if charter.budget:
        question += f", rated {charter.budget:,} in all"
    menus = design_menus(
        face, noun, pick.own, pick.stock, lambda row: Enrol(campaign=campaign.id, row=row), most
    )
    return Card("\n".join([*map(plain, pick.objections[:3]), f"{question}."]), rows=menus)
