"""What a campaign posts in its channel."""

from typing import assert_never

import discord

from starduel_cogs.campaigns.chronicle import chronicle_card
from starduel_cogs.campaigns.muster import Choose
from starduel_cogs.campaigns.naming import (
    LONGEST_LIST,
    PLACES_SHOWN,
    fixture_line,
    stage,
    standing_lines,
)
from starduel_cogs.campaigns.signup import sign_up_card
from starduel_cogs.campaigns.tables import table_button
from starduel_cogs.kit.card import Card, embed
from starduel_cogs.kit.face import Face
from starduel_cogs.kit.text import as_many_as_fit, bold, mention, mentions, moment
from starduel_rules.core.durations import write_duration
from starduel_rules.referee.housekeeping import SIGN_UP_DAYS
from starduel_rules.referee.public import Campaign, notices


def post_card(face: Face, campaign: Campaign, notice: notices.CampaignNotice) -> Card:
    """A chronicle draws a picture, so call this off the event loop."""
    match notice:
        case notices.SignUp():
            return sign_up_card(face, campaign)
        case notices.RoundOpens():
            return _round_opens(campaign, notice)
        case notices.MusterCall():
            until = f" by {moment(campaign.muster_ends)}" if campaign.muster_ends else ""
            words = f"{stage(campaign)}: choose your ships{until}, with `/campaign send` in"
            where = f"<#{campaign.progress.channel}>."
            return Card(f"{mention(notice.user)} {words} {where}", pings=[notice.user])
        case notices.RoundUp():
            results = [fixture_line(campaign, each) for each in campaign.of_round(notice.round)]
            table = ["**Standings**", *standing_lines(campaign, notice.round)[:PLACES_SHOWN]]
            title = f"Round {notice.round} round-up"
            shown = embed(
                title,
                bold(campaign.charter.name),
                as_many_as_fit(results, LONGEST_LIST),
                "\n".join(table),
            )
            return Card(embed=shown, rows=[[table_button(campaign, "standings")]])
        case notices.Chronicle():
            return chronicle_card(campaign)
        case notices.Decree():
            return Card(f"⚖️ {bold(campaign.charter.name)}: {_decreed(notice)}.")
        case _:
            assert_never(notice)


def _round_opens(campaign: Campaign, notice: notices.RoundOpens) -> Card:
    current = campaign.progress.round == notice.round
    fixtures = [fixture_line(campaign, each) for each in campaign.of_round(notice.round)]
    dates = []
    buttons = [table_button(campaign, "board"), table_button(campaign, "standings")]
    if current and campaign.muster_ends:
        dates.append(f"Choose what to send by {moment(campaign.muster_ends)}, or your best goes.")
        choose = Choose(campaign=campaign.id, round=notice.round, part="open")
        buttons.insert(0, choose.button("Choose ships", discord.ButtonStyle.success))
    if current and campaign.round_ends:
        dates.append(
            f"The computer finishes any battle still going on {moment(campaign.round_ends)}."
        )
    title = f"Round {notice.round} of {campaign.progress.rounds}"
    shown = embed(
        title, bold(campaign.charter.name), as_many_as_fit(fixtures, LONGEST_LIST), "\n".join(dates)
    )
    pings = notice.pings if current else []
    return Card(mentions(pings), shown, [buttons], pings=pings)


def _decreed(decree: notices.Decree) -> str:
    names = [bold(name) for name in decree.names]
    if decree.act == "lapsed":
        return f"sign-up is cancelled, as nobody joined or started it for {SIGN_UP_DAYS} days"
    if decree.act == "restored":
        return "my host restored a backup, so whatever happened after it was made is undone"
    if decree.by is None:
        return f"{names[0]} has withdrawn"
    who = mention(decree.by)
    match decree.act:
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
        case _:
            return f"{who} {decree.act} the campaign"
