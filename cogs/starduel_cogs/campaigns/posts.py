"""What a campaign posts as its rounds open and close."""

from collections.abc import Sequence

from starduel_cogs.campaigns.muster import choose_button
from starduel_cogs.campaigns.naming import (
    LONGEST_LIST,
    fixture_lines,
    name_of,
    round_title,
    stage,
)
from starduel_cogs.campaigns.roster import roster_button
from starduel_cogs.campaigns.tables import follow_button, table_button
from starduel_cogs.kit.card import Card, embed
from starduel_cogs.kit.control import Item
from starduel_cogs.kit.links import channel_link
from starduel_cogs.kit.text import as_many_as_fit, bold, mention, mentions, moment
from starduel_rules.referee.public import Campaign, notices

_LONGEST_NAMES = 600
_WARNING = "Whoever misses this round too is dropped."


def muster_call_card(campaign: Campaign, call: notices.MusterCall, task: str, button: Item) -> Card:
    entrant, words = campaign.entrant_of(call.user), f"{mention(call.user)} {stage(campaign)}"
    buttons = []
    if entrant in campaign.choosing():
        until = f" by {moment(campaign.muster_ends)}" if campaign.muster_ends else ""
        words += f": {task}{until}."
        buttons = [button]
    if entrant in campaign.warned():
        words += f"\n⚠️ You gave no order last round. {_WARNING}"
    return Card(words, rows=[_way_there(campaign) if call.direct else buttons], pings=[call.user])


def news_card(campaign: Campaign, notice: notices.CampaignNews) -> Card:
    """For its followers. In the channel, the post just above says the rest."""
    news = "is over" if notice.round is None else f"has begun round {notice.round}"
    buttons = _way_there(campaign) if notice.direct else [table_button(campaign, "standings")]
    words = f"{mentions(notice.users)} {bold(campaign.charter.name)} {news}."
    return Card(words, rows=[buttons], pings=notice.users)


def round_card(campaign: Campaign, notice: notices.RoundOpens) -> Card:
    current = campaign.progress.round == notice.round
    fixtures = fixture_lines(campaign, notice.round)
    dates = []
    if mission := campaign.charter.mission_of(notice.round):
        dates.append(f"Mission: **{mission.title()}**. See `/rules`.")
    buttons = [
        table_button(campaign, "board"),
        table_button(campaign, "standings"),
        roster_button(campaign),
    ]
    if current and campaign.muster_ends:
        dates.append(f"Choose what to send by {moment(campaign.muster_ends)}, or your best goes.")
        buttons.insert(0, choose_button(campaign))
    if current and campaign.round_ends:
        dates.append(
            f"The computer finishes any battle still going on {moment(campaign.round_ends)}."
        )
    if current and (warned := [name_of(campaign, each.number) for each in campaign.warned()]):
        names = as_many_as_fit(warned, _LONGEST_NAMES, ", ")
        dates.append(f"⚠️ {names} gave no order in their last battle. {_WARNING}")
    title = round_title(campaign, notice.round)
    shown = embed(
        title, bold(campaign.charter.name), as_many_as_fit(fixtures, LONGEST_LIST), "\n".join(dates)
    )
    pings = notice.pings if current else []
    return Card(mentions(pings), shown, [buttons + follow_button(campaign)], pings=pings)


def round_up_card(campaign: Campaign, number: int, table: Sequence[str]) -> Card:
    shown = embed(
        f"Round {number} round-up",
        bold(campaign.charter.name),
        as_many_as_fit(fixture_lines(campaign, number), LONGEST_LIST),
        "\n".join(table),
    )
    return Card(embed=shown, rows=[[table_button(campaign, "standings"), roster_button(campaign)]])


def _way_there(campaign: Campaign) -> list[Item]:
    """For a DM, where a campaign's own buttons do not work."""
    return [channel_link("Go to the campaign", campaign.server, campaign.progress.channel)]
