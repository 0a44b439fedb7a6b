"""A campaign's sign-up card, and starting and leaving it."""

import discord
from discord.ext import commands

from starduel_cogs.battles.challenge import terms_line
from starduel_cogs.campaigns.enrolment import join
from starduel_cogs.campaigns.naming import LONGEST_LIST, name_of, stage
from starduel_cogs.campaigns.roster import roster_button
from starduel_cogs.campaigns.tables import follow_button, table_button
from starduel_cogs.kit.answers import answer, replace
from starduel_cogs.kit.card import Card, embed
from starduel_cogs.kit.client import Interaction, asker
from starduel_cogs.kit.confirm import are_you_sure
from starduel_cogs.kit.control import CampaignNumber, Control, Item
from starduel_cogs.kit.face import Face
from starduel_cogs.kit.rate_limits import impatiently
from starduel_cogs.kit.router import handles
from starduel_cogs.kit.text import as_many_as_fit, bold, counted
from starduel_rules.core.durations import write_duration
from starduel_rules.core.refusal import Refusal
from starduel_rules.referee.campaigns import Which
from starduel_rules.referee.public import Campaign, WarCampaign


class Join(Control):
    code = "join"
    campaign: CampaignNumber


class Start(Control):
    code = "start"
    campaign: CampaignNumber


class Quit(Control):
    code = "quit"
    campaign: CampaignNumber
    warned: bool = False
    """Whether its question said what leaving a campaign that has started would cost."""


class RefusePlace(Control):
    code = "refuse-place"
    campaign: CampaignNumber


class SignUpCog(commands.Cog):
    @handles(Join)
    async def press_join(self, interaction: Interaction, control: Join) -> None:
        await answer(interaction, await join(interaction, control.campaign, []))

    @handles(Start)
    async def press_start(self, interaction: Interaction, control: Start) -> None:
        await start(interaction, control.campaign)

    @handles(Quit)
    async def quit(self, interaction: Interaction, control: Quit) -> None:
        player = asker(interaction)
        campaign = await interaction.client.referee.campaigns.leave(
            player, control.campaign, even_if_started=control.warned
        )
        if (entrant := campaign.entrant_of(player.user)) and not entrant.is_out:
            await replace(interaction, leave_question(campaign, "It has started since I asked. "))
        else:
            await replace(interaction, f"You have left {bold(campaign.charter.name)}.")

    @handles(RefusePlace)
    async def refuse(self, interaction: Interaction, control: RefusePlace) -> None:
        campaigns = interaction.client.referee.campaigns
        campaign = await campaigns.refuse(asker(interaction), control.campaign)
        words = f"You are not in {bold(campaign.charter.name)}, and nothing counts against you."
        await answer(interaction, words)


def join_buttons(campaign: Campaign) -> list[Item]:
    """None, unless there is a place to take."""
    if campaign.status != "signup" and not campaign.free_places():
        return []
    styles = discord.ButtonStyle
    style = styles.success if campaign.status == "signup" else styles.secondary
    return [Join(campaign=campaign.id).button("Join", style)]


def leave_question(campaign: Campaign, lead: str = "") -> Card:
    question, has_started = f"Leave {bold(campaign.charter.name)}?", campaign.status != "signup"
    if has_started:
        question += (
            " The computer would take your ships."
            if isinstance(campaign, WarCampaign)
            else " You would resign any battle, and lose the rest."
        )
    leave = Quit(campaign=campaign.id, warned=has_started)
    return are_you_sure(lead + question, leave, yes="Leave", no="Stay")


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
        name_of(campaign, each.number) + (" (pending)" if each.status == "pending" else "")
        for each in campaign.entrants.values()
        if not each.is_out
    ]
    joined = f"**{counted(len(players), 'player')}**\n{as_many_as_fit(players, LONGEST_LIST, ', ')}"
    if free := campaign.free_places():
        joined += f"\nThere is room for {counted(len(free), 'latecomer')}."
    buttons = join_buttons(campaign)
    if campaign.status == "signup":
        buttons.append(Start(campaign=campaign.id).button("Start"))
    buttons += [table_button(campaign, "board"), table_button(campaign, "standings")]
    shown = embed("Campaign", stage(campaign), "\n".join(_rules(face, campaign)), joined)
    return Card(embed=shown, rows=[[*buttons, roster_button(campaign)], follow_button(campaign)])


def _rules(face: Face, campaign: Campaign) -> list[str]:
    charter = campaign.charter
    rules = [
        campaign.format.in_words,
        terms_line(face, charter.terms),
        f"Rounds last up to {write_duration(charter.round_length)}",
        f"Roster budget {charter.budget:,}" if charter.budget else "No roster budget",
        "Damage and losses carry over" if charter.carry_over else "Fresh ships every round",
    ]
    if isinstance(campaign, WarCampaign):
        factions = charter.factions or "4 to 6"
        rules[3:] = [f"{factions} factions, and the computer plays as the {charter.level}"]
    if charter.missions:
        rules.append(f"Missions, round by round: {', '.join(charter.missions)}")
    if campaign.computers():
        rules.append(f"Computer captains play as the {charter.level}")
    if charter.approval:
        rules.append("The game master approves each roster")
    return rules
