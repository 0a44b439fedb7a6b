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
from starduel_cogs.kit.text import as_many_as_fit, bold, mention
from starduel_rules.core.durations import write_duration
from starduel_rules.core.language import tr, tr_as, tr_count
from starduel_rules.referee.public import Campaign, Entrant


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
    return [Join(campaign=campaign.id).button(tr("Join"), style)]


def sign_up_card(face: Face, campaign: Campaign, look: Look, warnings: Sequence[str]) -> Card:
    players = [_listed(look, each) for each in campaign.entrants.values() if not each.is_out]
    count = tr_count("{count} player", "{count} players", len(players))
    joined = f"**{count}**\n{as_many_as_fit(players, LONGEST_LIST, ', ')}"
    if room := campaign.room_for_latecomers():
        joined += "\n" + tr_count(
            "There is room for {count} latecomer.", "There is room for {count} latecomers.", room
        )
    buttons = join_buttons(campaign)
    if campaign.status == "signup":
        buttons.append(Start(campaign=campaign.id).button(tr("Start")))
    buttons += [table_button(campaign, "board"), table_button(campaign, "standings")]
    rules = "\n".join(_rules(face, campaign, look.ship_rules()))
    shown = embed(tr("Campaign"), _heading(campaign), rules, joined, "\n".join(warnings))
    # In an embed, a phone shows a mention of anyone it has not met as a bare number.
    master = tr("Game master: {master}", master=mention(campaign.master)) if campaign.master else ""
    return Card(
        master,
        shown,
        rows=[
            [*buttons, roster_button(campaign)],
            [*look.entry_buttons(), *follow_button(campaign), manage_button(campaign)],
        ],
    )


def _listed(look: Look, entrant: Entrant) -> str:
    name = look.entry_name(entrant)
    return tr("{player} (pending)", player=name) if entrant.status == "pending" else name


def _heading(campaign: Campaign) -> str:
    """It names no round, since the card is not redrawn as each one opens."""
    heading = stage(campaign)
    if campaign.status in {"running", "paused"}:
        heading = f"{bold(campaign.charter.name)} · " + tr_as("campaign", "under way")
    return heading


def _rules(face: Face, campaign: Campaign, ship_rules: Sequence[str]) -> list[str]:
    charter = campaign.charter
    rules = [
        tr(campaign.format.in_words),
        terms_line(face, charter.terms, has_pace=not charter.is_daily),
        daily_line(campaign)
        or tr("Rounds last up to {duration}", duration=write_duration(charter.round_length)),
        *ship_rules,
    ]
    if missions := ", ".join(tr_as("mission", each.title()) for each in charter.missions):
        rules.append(tr("Missions, round by round: {missions}", missions=missions))
    if campaign.computers():
        rules.append(
            tr("Computer captains play as the {level}", level=tr_as("level", charter.level))
        )
    if charter.approval:
        rules.append(tr("The game master approves each roster"))
    return rules
