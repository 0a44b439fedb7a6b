"""A campaign's sign-up card, and the buttons for joining, starting and leaving it."""

from collections.abc import Sequence

import discord

from starduel_cogs.battles.terms import terms_line
from starduel_cogs.campaigns.look import Look
from starduel_cogs.campaigns.manage.controls import manage_button
from starduel_cogs.campaigns.naming import LONGEST_LIST, daily_line, stage
from starduel_cogs.campaigns.roster import roster_button
from starduel_cogs.campaigns.tables import follow_button, table_button
from starduel_cogs.kit.card import Card, embed
from starduel_cogs.kit.control import CampaignNumber, Control, Item
from starduel_cogs.kit.face import Face
from starduel_cogs.kit.text import as_many_as_fit, bold, counted, mention
from starduel_rules.core.durations import write_duration
from starduel_rules.referee.public import Campaign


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


class AskToQuit(Control):
    code = "ask-quit"
    campaign: CampaignNumber


class RefusePlace(Control):
    code = "refuse-place"
    campaign: CampaignNumber


def join_buttons(campaign: Campaign) -> list[Item]:
    """None, unless there is a place to take."""
    if campaign.status != "signup" and not campaign.room_for_latecomers():
        return []
    styles = discord.ButtonStyle
    style = styles.success if campaign.status == "signup" else styles.secondary
    return [Join(campaign=campaign.id).button("Join", style)]


def sign_up_card(face: Face, campaign: Campaign, look: Look, warnings: Sequence[str]) -> Card:
    players = [
        look.entry_name(each) + (" (pending)" if each.status == "pending" else "")
        for each in campaign.entrants.values()
        if not each.is_out
    ]
    joined = f"**{counted(len(players), 'player')}**\n{as_many_as_fit(players, LONGEST_LIST, ', ')}"
    if room := campaign.room_for_latecomers():
        joined += f"\nThere is room for {counted(room, 'latecomer')}."
    buttons = join_buttons(campaign)
    if campaign.status == "signup":
        buttons.append(Start(campaign=campaign.id).button("Start"))
    buttons += [table_button(campaign, "board"), table_button(campaign, "standings")]
    rules = "\n".join(_rules(face, campaign, look.ship_rules()))
    shown = embed("Campaign", _heading(campaign), rules, joined, "\n".join(warnings))
    return Card(
        embed=shown,
        rows=[
            [*buttons, roster_button(campaign)],
            [*look.entry_buttons(), *follow_button(campaign), manage_button(campaign)],
        ],
    )


def _heading(campaign: Campaign) -> str:
    """It names no round, since the card is not redrawn as each one opens."""
    is_under_way = campaign.status in {"running", "paused"}
    heading = f"{bold(campaign.charter.name)} · under way" if is_under_way else stage(campaign)
    return f"{heading}\nGame master: {mention(campaign.master)}" if campaign.master else heading


def _rules(face: Face, campaign: Campaign, ship_rules: Sequence[str]) -> list[str]:
    charter = campaign.charter
    rules = [
        campaign.format.in_words,
        terms_line(face, charter.terms, has_pace=not charter.is_daily),
        daily_line(campaign) or f"Rounds last up to {write_duration(charter.round_length)}",
        *ship_rules,
    ]
    if charter.missions:
        rules.append(f"Missions, round by round: {', '.join(charter.missions)}")
    if campaign.computers():
        rules.append(f"Computer captains play as the {charter.level}")
    if charter.approval:
        rules.append("The game master approves each roster")
    return rules
