"""What the buttons on a campaign's posts do, and the commands that share their work."""

from collections.abc import Sequence
from functools import partial

import discord
from discord.ext import commands

from starduel_cogs.campaigns.enrolment import picker
from starduel_cogs.campaigns.looks import look_of
from starduel_cogs.campaigns.naming import roster_line, stage
from starduel_cogs.campaigns.roster import ShowRoster
from starduel_cogs.campaigns.signup import AskToQuit, Join, Quit, RefusePlace, Start
from starduel_cogs.campaigns.tables import CampaignPage, Table, board_page
from starduel_cogs.kit.answers import answer, replace
from starduel_cogs.kit.card import Card
from starduel_cogs.kit.client import Interaction, asker, study
from starduel_cogs.kit.confirm import are_you_sure
from starduel_cogs.kit.faults import DISCORD_FAULTS
from starduel_cogs.kit.rate_limits import impatiently
from starduel_cogs.kit.router import handles
from starduel_cogs.kit.text import bold
from starduel_rules.core.language import tr, tr_as
from starduel_rules.core.refusal import Refusal
from starduel_rules.referee.campaigns.taking_part import RosterPick, Which
from starduel_rules.referee.public import Campaign


class TakingPartCog(commands.Cog):
    @handles(Join)
    async def press_join(self, interaction: Interaction, control: Join) -> None:
        await answer(interaction, await join(interaction, control.campaign, []))

    @handles(Start)
    async def press_start(self, interaction: Interaction, control: Start) -> None:
        await start(interaction, control.campaign)

    @handles(AskToQuit)
    async def ask_to_quit(self, interaction: Interaction, control: AskToQuit) -> None:
        found = await interaction.client.referee.campaigns.entry(
            asker(interaction), control.campaign
        )
        await replace(interaction, leave_question(found))

    @handles(Quit)
    async def quit(self, interaction: Interaction, control: Quit) -> None:
        player = asker(interaction)
        campaign = await interaction.client.referee.campaigns.leave(
            player, control.campaign, even_if_started=control.warned
        )
        if (entrant := campaign.entrant_of(player.user)) and not entrant.is_out:
            lead = tr("It has started since I asked.") + " "
            await replace(interaction, leave_question(campaign, lead))
        else:
            name = bold(campaign.charter.name)
            await replace(interaction, tr("You have left {campaign}.", campaign=name))

    @handles(RefusePlace)
    async def refuse(self, interaction: Interaction, control: RefusePlace) -> None:
        campaigns = interaction.client.referee.campaigns
        campaign = await campaigns.refuse(asker(interaction), control.campaign)
        words = tr(
            "You are not in {campaign}, and nothing counts against you.",
            campaign=bold(campaign.charter.name),
        )
        await answer(interaction, words)

    @handles(CampaignPage)
    async def turn_page(self, interaction: Interaction, control: CampaignPage) -> None:
        card = await table_card(interaction, control.campaign, control.part, control.page)
        await replace(interaction, card)

    @handles(ShowRoster)
    async def show_roster(self, interaction: Interaction, control: ShowRoster) -> None:
        await replace(interaction, await roster_card(interaction, control.campaign))


async def join(interaction: Interaction, which: Which, names: Sequence[str]) -> Card:
    campaigns, player = interaction.client.referee.campaigns, asker(interaction)
    result = await campaigns.join(player, which, names)
    if not isinstance(result, RosterPick):
        if not look_of(result).has_roster_picker:
            return await roster_card(interaction, result.id)
        result = await campaigns.join(player, result.id, [])
    assert isinstance(result, RosterPick)
    return picker(interaction, result)


async def table_card(interaction: Interaction, which: Which, part: Table, page: int) -> Card:
    return await study(interaction, partial(_table_card, interaction, which, part, page))


async def _table_card(interaction: Interaction, which: Which, part: Table, page: int) -> Card:
    campaign, live = await interaction.client.referee.campaigns.board(asker(interaction), which)
    if part == "board" and not campaign.progress.round:
        rosters = [roster_line(campaign, each) for each in campaign.entrants.values()]
        return board_page(campaign, rosters or [tr("Nobody has joined yet.")], page)
    if part == "board":
        return await look_of(campaign).board_card(interaction, live, page)
    return look_of(campaign).standings_card(page)


async def roster_card(interaction: Interaction, which: Which) -> Card:
    campaign, entrant = await interaction.client.referee.campaigns.roster(asker(interaction), which)
    face = interaction.client.faces[campaign.charter.terms.game]
    return look_of(campaign).roster_card(face, entrant)


def leave_question(campaign: Campaign, lead: str = "") -> Card:
    question = tr("Leave {campaign}?", campaign=bold(campaign.charter.name))
    has_started = campaign.status != "signup"
    if has_started:
        question += " " + tr(look_of(campaign).on_leaving)
    leave = Quit(campaign=campaign.id, warned=has_started)
    return are_you_sure(
        lead + question, leave, yes=tr_as("button", "Leave"), no=tr_as("button", "Stay")
    )


async def start(interaction: Interaction, which: Which) -> None:
    started = await begin(interaction, which)
    words = f"{stage(started)}."
    if (started.charter.rounds or 0) > started.progress.rounds:
        words += " " + tr("With so few players, more rounds could force a rematch.")
    await answer(interaction, f"{words} " + tr("From here it runs itself."))


async def begin(interaction: Interaction, which: Which) -> Campaign:
    client, master = interaction.client, asker(interaction)
    campaign = await client.referee.campaigns.look(master, which, "signup")
    try:
        if client.get_channel(campaign.progress.channel) is None:
            with impatiently():
                await client.fetch_channel(campaign.progress.channel)
    except (discord.NotFound, discord.Forbidden):
        raise Refusal(tr("Its channel is gone. First use /campaign move in another one.")) from None
    except DISCORD_FAULTS:
        raise Refusal(tr("Discord would not show me its channel. Try again in a minute.")) from None
    return await client.referee.game_master.start(master, campaign.id)
