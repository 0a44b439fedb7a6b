"""What a campaign posts in its channel."""

from collections.abc import Sequence
from typing import assert_never

import discord

from starduel_cogs.campaigns.bracket import bracket_picture
from starduel_cogs.campaigns.chronicle import chronicle_card
from starduel_cogs.campaigns.muster import Choose
from starduel_cogs.campaigns.naming import (
    LONGEST_LIST,
    PLACES_SHOWN,
    fixture_lines,
    name_of,
    round_title,
    stage,
    standing_lines,
)
from starduel_cogs.campaigns.roster import roster_button
from starduel_cogs.campaigns.signup import RefusePlace, join_buttons, sign_up_card
from starduel_cogs.campaigns.tables import follow_button, table_button
from starduel_cogs.campaigns.war import dispatch
from starduel_cogs.kit.card import Card, embed
from starduel_cogs.kit.face import Face
from starduel_cogs.kit.links import channel_link
from starduel_cogs.kit.text import as_many_as_fit, bold, mention, mentions, moment
from starduel_rules.core.durations import write_duration
from starduel_rules.core.ids import MemberId
from starduel_rules.referee.attendance import ABSENCES_TO_DROP
from starduel_rules.referee.housekeeping import SIGN_UP_DAYS
from starduel_rules.referee.public import Campaign, WarCampaign, notices
from starduel_rules.war.state import Chapter

_LONGEST_NAMES = 600
_WARNING = "Whoever misses this round too is dropped."


def post_card(
    face: Face, campaign: Campaign, notice: notices.CampaignNotice, chapters: Sequence[Chapter]
) -> Card:
    """It may draw a picture, so call it off the event loop. Only a war has chapters."""
    match notice:
        case notices.RoundOpens() if isinstance(campaign, WarCampaign):
            return dispatch.round_card(campaign, chapters, notice)
        case notices.Chronicle() if isinstance(campaign, WarCampaign):
            return dispatch.chronicle_card(campaign, chapters)
        case notices.Fighting():
            return dispatch.fighting_card(WarCampaign.of(campaign), chapters, notice.round)
        case notices.SignUp():
            return sign_up_card(face, campaign)
        case notices.RoundOpens():
            return _round_opens(campaign, notice)
        case notices.MusterCall():
            return _call(campaign, notice.user)
        case notices.Tidings():
            return _tidings(campaign, notice)
        case notices.RoundUp():
            return _round_up(campaign, notice.round)
        case notices.Chronicle():
            return chronicle_card(campaign)
        case notices.Decree():
            return _decree_card(campaign, notice)
        case _:
            assert_never(notice)


def _call(campaign: Campaign, user: MemberId) -> Card:
    entrant, words = campaign.entrant_of(user), f"{mention(user)} {stage(campaign)}"
    if entrant in campaign.choosing():
        until = f" by {moment(campaign.muster_ends)}" if campaign.muster_ends else ""
        where = f"<#{campaign.progress.channel}>"
        what = "give your orders" if isinstance(campaign, WarCampaign) else "choose your ships"
        words += f": {what}{until}, with `/campaign send` in {where}."
    if entrant in campaign.warned():
        words += f"\n⚠️ You gave no order last round. {_WARNING}"
    return Card(words, pings=[user])


def _tidings(campaign: Campaign, tidings: notices.Tidings) -> Card:
    """For its followers. In the channel, the post just above says the rest."""
    news = "is over" if tidings.round is None else f"has begun round {tidings.round}"
    buttons = [table_button(campaign, "standings")]
    if tidings.direct:
        buttons = [channel_link("Go to the campaign", campaign.server, campaign.progress.channel)]
    words = f"{mentions(tidings.users)} {bold(campaign.charter.name)} {news}."
    return Card(words, rows=[buttons], pings=tidings.users)


def _round_up(campaign: Campaign, number: int) -> Card:
    paragraphs = [as_many_as_fit(fixture_lines(campaign, number), LONGEST_LIST)]
    # In a knockout, the next round's bracket says how things stand.
    if not campaign.format.is_seeded:
        table = standing_lines(campaign, number)[:PLACES_SHOWN]
        paragraphs.append("\n".join(["**Standings**", *table]))
    shown = embed(f"Round {number} round-up", bold(campaign.charter.name), *paragraphs)
    return Card(embed=shown, rows=[[table_button(campaign, "standings"), roster_button(campaign)]])


def _round_opens(campaign: Campaign, notice: notices.RoundOpens) -> Card:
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
        choose = Choose(campaign=campaign.id, round=notice.round, part="open")
        buttons.insert(0, choose.button("Choose ships", discord.ButtonStyle.success))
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
    card = Card(mentions(pings), shown, [buttons + follow_button(campaign)], pings=pings)
    return card.showing(bracket_picture(campaign, notice.round))


def _decree_card(campaign: Campaign, decree: notices.Decree) -> Card:
    words, buttons = f"⚖️ {bold(campaign.charter.name)}: {_decreed(decree)}.", []
    if decree.act == "substituted":
        words += " A substitute who has yet to play may refuse."
        buttons = [RefusePlace(campaign=campaign.id).button("Refuse")]
    elif decree.act in {"dropped", "absent", "refused"} and campaign.free_places():
        words += " A latecomer can take the free place."
        buttons = join_buttons(campaign)
    pings = list(decree.pings)
    return Card(
        f"{words} {mentions(pings)}".strip(), rows=[buttons] if buttons else [], pings=pings
    )


def _decreed(decree: notices.Decree) -> str:
    names = [bold(name) for name in decree.names]
    if decree.by is None:
        return _happened(decree.act, names)
    who = mention(decree.by)
    match decree.act:
        case "approved":
            return f"{who} approved the roster of {as_many_as_fit(names, _LONGEST_NAMES, ', ')}"
        case "dropped":
            return f"{who} dropped {names[0]}"
        case "substituted":
            return f"{who} put {names[1]} in place of {names[0]}"
        case "extended":
            return f"{who} added {write_duration(decree.figures[0])} to this round"
        case "overruled":
            number, own, theirs = decree.figures
            return f"{who} overruled round {number}, where {names[0]} now scores {own}–{theirs}"
        case "moved":
            return f"{who} moved the campaign here"
        case "filled":
            return f"{who} has set the number of computer captains to {decree.figures[0]}"
        case _:
            return f"{who} {decree.act} the campaign"


def _happened(act: notices.MastersAct, names: list[str]) -> str:
    """What was no game master's doing."""
    match act:
        case "lapsed":
            return f"sign-up is cancelled, as nobody joined or started it for {SIGN_UP_DAYS} days"
        case "restored":
            return "my host restored a backup, so whatever happened after it was made is undone"
        case "exhausted":
            return "it ends here, as so many have left that another round would force a rematch"
        case "joined":
            return f"{names[0]} has joined, to take a free place"
        case "absent":
            return f"{names[0]} is dropped, having missed {ABSENCES_TO_DROP} rounds in a row"
        case "refused":
            then = f", which goes back to {names[1]}" if names[1:] else ""
            return f"{names[0]} has refused the place{then}"
        case _:
            return f"{names[0]} has withdrawn"
