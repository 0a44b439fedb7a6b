"""What any campaign says to one player, or to its followers."""

from starduel_cogs.campaigns.naming import (
    name_of,
    stage,
)
from starduel_cogs.campaigns.tables import table_button
from starduel_cogs.kit.card import Card
from starduel_cogs.kit.control import Item
from starduel_cogs.kit.links import channel_link
from starduel_cogs.kit.text import as_many_as_fit, bold, mentions, moment
from starduel_rules.referee.public import Campaign, notices

WARNING = "Whoever misses this round too is dropped."
_LONGEST_NAMES = 300


def muster_call_card(campaign: Campaign, call: notices.MusterCall, task: str, button: Item) -> Card:
    called = [call.user, *call.others]
    lines, buttons = [f"{mentions(called)} {stage(campaign)}"], []
    if any(each.player in called for each in campaign.choosing()):
        until = f" by {moment(campaign.muster_ends)}" if campaign.muster_ends else ""
        lines[0] += f": {task}{until}."
        buttons = [button]
    if warned := [name_of(campaign, e.number) for e in campaign.warned() if e.player in called]:
        who = as_many_as_fit(warned, _LONGEST_NAMES, ", ") if call.others else "You"
        lines.append(f"⚠️ {who} gave no order last round. {WARNING}")
    rows = [_way_there(campaign) if call.direct else buttons]
    return Card("\n".join(lines), rows=rows, pings=called)


def news_card(campaign: Campaign, notice: notices.CampaignNews) -> Card:
    """For its followers. In the channel, the post just above says the rest."""
    news = "is over" if notice.round is None else f"has begun round {notice.round}"
    buttons = _way_there(campaign) if notice.direct else [table_button(campaign, "standings")]
    words = f"{mentions(notice.users)} {bold(campaign.charter.name)} {news}."
    return Card(words, rows=[buttons], pings=notice.users)


def offer_card(campaign: Campaign) -> Card:
    words = f"✉️ {bold(campaign.charter.name)}: you are offered a pact. It is with your **Orders**."
    return Card(words, rows=[_way_there(campaign)])


def _way_there(campaign: Campaign) -> list[Item]:
    """For a DM, where a campaign's own buttons do not work."""
    return [channel_link("Go to the campaign", campaign.server, campaign.progress.channel)]
