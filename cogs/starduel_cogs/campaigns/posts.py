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
from starduel_rules.core.language import tr, tr_count, translatable
from starduel_rules.referee.public import Campaign, WarCampaign, notices

WARNING = translatable("Whoever misses this round too is dropped.")
_LONGEST_NAMES = 300


def muster_call_card(campaign: Campaign, call: notices.MusterCall, button: Item) -> Card:
    called = [call.user, *call.others]
    heading, buttons = stage(campaign), []
    if any(each.player in called for each in campaign.choosing()):
        heading, buttons = _summons(campaign), [button]
    lines = [f"{mentions(called)} {heading}"]
    if warned := [name_of(campaign, e.number) for e in campaign.warned() if e.player in called]:
        missed = _missed_by(warned) if call.others else tr("You gave no order last round.")
        lines.append(f"⚠️ {missed} {tr(WARNING)}")
    rows = [_way_there(campaign) if call.direct else buttons]
    return Card("\n".join(lines), rows=rows, pings=called)


def news_card(campaign: Campaign, notice: notices.CampaignNews) -> Card:
    """For its followers. In the channel, the post just above says the rest."""
    name = bold(campaign.charter.name)
    if notice.round is None:
        news = tr("{campaign} is over.", campaign=name)
    else:
        news = tr("{campaign} has begun round {round}.", campaign=name, round=notice.round)
    buttons = _way_there(campaign) if notice.direct else [table_button(campaign, "standings")]
    return Card(f"{mentions(notice.users)} {news}", rows=[buttons], pings=notice.users)


def offer_card(campaign: Campaign) -> Card:
    words = "✉️ " + tr(
        "{war}: you are offered a pact. It is with your **Orders**.",
        war=bold(campaign.charter.name),
    )
    return Card(words, rows=[_way_there(campaign)])


def _summons(campaign: Campaign) -> str:
    heading, is_war = stage(campaign), isinstance(campaign, WarCampaign)
    if not campaign.muster_ends:
        if is_war:
            return tr("{war}: give your orders.", war=heading)
        return tr("{campaign}: choose your ships.", campaign=heading)
    time = moment(campaign.muster_ends)
    if is_war:
        return tr("{war}: give your orders by {time}.", war=heading, time=time)
    return tr("{campaign}: choose your ships by {time}.", campaign=heading, time=time)


def _missed_by(names: list[str]) -> str:
    return tr_count(
        "{players} gave no order last round.",
        "{players} gave no order last round.",
        len(names),
        players=as_many_as_fit(names, _LONGEST_NAMES, ", "),
    )


def _way_there(campaign: Campaign) -> list[Item]:
    """For a DM, where a campaign's own buttons do not work."""
    return [channel_link(tr("Go to the campaign"), campaign.server, campaign.progress.channel)]
