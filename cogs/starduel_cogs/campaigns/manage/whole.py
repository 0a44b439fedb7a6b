"""What a game master does to a whole campaign."""

import discord
from discord.ext import commands

from starduel_cogs.campaigns import taking_part
from starduel_cogs.campaigns.looks import look_of
from starduel_cogs.campaigns.manage.controls import ManageCampaign
from starduel_cogs.campaigns.manage.players import players_card
from starduel_cogs.campaigns.naming import stage
from starduel_cogs.kit.answers import replace
from starduel_cogs.kit.card import Card, embed
from starduel_cogs.kit.client import Interaction, asker
from starduel_cogs.kit.confirm import are_you_sure
from starduel_cogs.kit.control import CampaignNumber, Control, Item, options_of
from starduel_cogs.kit.home import home_button
from starduel_cogs.kit.more_time import check_more_time, more_time_menu
from starduel_cogs.kit.permissions import check_can_post
from starduel_cogs.kit.router import handles, picked_number
from starduel_cogs.kit.text import bold, moment
from starduel_rules.core.language import tr
from starduel_rules.core.refusal import Refusal
from starduel_rules.referee.campaigns.tournament.computer_captains import MOST_COMPUTERS
from starduel_rules.referee.public import Campaign, Tournament

_ENOUGH = MOST_COMPUTERS + 1
"""In the menu of computer captains, in place of a number."""


class EndCampaign(Control):
    code = "end-campaign"
    campaign: CampaignNumber


class ManageCampaignCog(commands.Cog):
    @handles(ManageCampaign)
    async def press(self, interaction: Interaction, control: ManageCampaign) -> None:
        master = interaction.client.referee.game_master
        campaign = await master.managed(asker(interaction), control.campaign)
        match control.act:
            case "open":
                card = manage_card(campaign)
            case "players":
                card = players_card(campaign)
            case "end":
                card = end_question(campaign)
            case _:
                card = manage_card(await _carry_out(interaction, control, campaign), tr("Done."))
        await replace(interaction, card)

    @handles(EndCampaign)
    async def confirm_end(self, interaction: Interaction, control: EndCampaign) -> None:
        master = interaction.client.referee.game_master
        await replace(interaction, stage(await master.end(asker(interaction), control.campaign)))


def end_question(campaign: Campaign) -> Card:
    question = tr("End {campaign} now?", campaign=bold(campaign.charter.name))
    question += " " + tr(look_of(campaign).on_ending)
    return are_you_sure(
        question, EndCampaign(campaign=campaign.id), yes=tr("End it"), no=tr("Play on")
    )


def manage_card(campaign: Campaign, lead: str = "") -> Card:
    act = ManageCampaign(campaign=campaign.id)
    rows = []
    if _has_room_for_computers(campaign):
        rows.append([act.but(act="fill").menu(tr("Computer captains"), _computer_counts())])
    if campaign.status in {"running", "paused"}:
        rows.append([more_time_menu(act.but(act="extend", shown_end=_round_end(campaign)))])
    others = [act.but(act="move").button(tr("Move it here"))]
    if campaign.status not in {"finished", "cancelled"}:
        others.append(act.but(act="end").button(tr("End it"), discord.ButtonStyle.danger))
    shown = embed(tr("Manage"), stage(campaign), "\n".join(_facts(campaign)))
    return Card(
        lead,
        shown,
        [
            *rows,
            [*_main_buttons(campaign), *look_of(campaign).manage_buttons()],
            [*others, home_button()],
        ],
    )


async def _carry_out(
    interaction: Interaction, control: ManageCampaign, campaign: Campaign
) -> Campaign:
    master, who = interaction.client.referee.game_master, asker(interaction)
    match control.act:
        case "start":
            return await taking_part.begin(interaction, campaign.id)
        case "approve":
            return await master.approve(who, campaign.id, None)
        case "fill":
            count = picked_number(interaction)
            return await master.fill(who, campaign.id, None if count == _ENOUGH else count)
        case "pause":
            return await master.pause(who, campaign.id)
        case "resume":
            return await master.resume(who, campaign.id)
        case "extend":
            seconds = picked_number(interaction)
            check_more_time(seconds, shown_end=control.shown_end, end=_round_end(campaign))
            return await master.extend(who, campaign.id, seconds)
        case _:
            if campaign.progress.channel == who.channel and not campaign.progress.channel_lost:
                raise Refusal(tr("That campaign already posts here."))
            await check_can_post(interaction)
            return await master.move(who, campaign.id)


def _facts(campaign: Campaign) -> list[str]:
    playing = [each for each in campaign.entrants.values() if not each.is_out]
    computers = len(campaign.computers())
    lines = [tr("People: {number}", number=len(playing) - computers)]
    if computers or _has_room_for_computers(campaign):
        lines.append(tr("Computer captains: {number}", number=computers))
    if waiting := sum(each.status == "pending" for each in playing):
        lines.append(tr("Waiting for your approval: {number}", number=waiting))
    if campaign.status == "running" and (ends := _round_end(campaign)):
        lines.append(tr("This round ends {time}.", time=moment(ends)))
    return lines


def _main_buttons(campaign: Campaign) -> list[Item]:
    act, green = ManageCampaign(campaign=campaign.id), discord.ButtonStyle.success
    buttons = []
    match campaign.status:
        case "signup":
            buttons.append(act.but(act="start").button(tr("Start"), green))
        case "running":
            buttons.append(act.but(act="pause").button(tr("Pause")))
        case "paused":
            buttons.append(act.but(act="resume").button(tr("Resume"), green))
    if any(each.status == "pending" for each in campaign.entrants.values()):
        buttons.append(act.but(act="approve").button(tr("Approve all")))
    if campaign.entrants:
        buttons.append(act.but(act="players").button(tr("Players")))
    return buttons


def _has_room_for_computers(campaign: Campaign) -> bool:
    if not isinstance(campaign, Tournament) or campaign.status in {"finished", "cancelled"}:
        return False
    return campaign.status == "signup" or bool(campaign.free_places() or campaign.computers())


def _computer_counts() -> list[discord.SelectOption]:
    counts = {count: tr("Exactly {number}", number=count) for count in range(MOST_COMPUTERS + 1)}
    return options_of({_ENOUGH: tr("Enough to fill the empty places")} | counts, None)


def _round_end(campaign: Campaign) -> int:
    """While it is paused, the seconds that are left."""
    if left := campaign.progress.paused_with:
        return left.get("round") or left.get("muster") or 0
    return campaign.round_ends or campaign.muster_ends or 0
