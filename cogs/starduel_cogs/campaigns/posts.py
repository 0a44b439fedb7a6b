"""What any campaign says to one player, or to its followers."""

from starduel_cogs.campaigns.naming import (
    stage,
)
from starduel_cogs.campaigns.tables import table_button
from starduel_cogs.kit.card import Card
from starduel_cogs.kit.control import Item
from starduel_cogs.kit.links import channel_link
from starduel_cogs.kit.text import bold, mention, mentions, moment
from starduel_rules.referee.public import Campaign, notices

WARNING = "Whoever misses this round too is dropped."


def muster_call_card(campaign: Campaign, call: notices.MusterCall, task: str, button: Item) -> Card:
    entrant, words = campaign.entrant_of(call.user), f"{mention(call.user)} {stage(campaign)}"
    buttons = []
    if entrant in campaign.choosing():
        until = f" by {moment(campaign.muster_ends)}" if campaign.muster_ends else ""
        words += f": {task}{until}."
        buttons = [button]
    if entrant in campaign.warned():
        words += f"\n⚠️ You gave no order last round. {WARNING}"
    return Card(words, rows=[_way_there(campaign) if call.direct else buttons], pings=[call.user])


def news_card(campaign: Campaign, notice: notices.CampaignNews) -> Card:
    """For its followers. In the channel, the post just above says the rest."""
    news = "is over" if notice.round is None else f"has begun round {notice.round}"
    buttons = _way_there(campaign) if notice.direct else [table_button(campaign, "standings")]
    words = f"{mentions(notice.users)} {bold(campaign.charter.name)} {news}."
    return Card(words, rows=[buttons], pings=notice.users)


def _way_there(campaign: Campaign) -> list[Item]:
    """For a DM, where a campaign's own buttons do not work."""
    return [channel_link("Go to the campaign", campaign.server, campaign.progress.channel)]
