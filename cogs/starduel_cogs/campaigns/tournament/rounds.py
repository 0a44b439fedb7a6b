"""What a tournament posts as its rounds open and close."""

from collections.abc import Sequence

from starduel_cogs.campaigns.backing import back_button
from starduel_cogs.campaigns.naming import LONGEST_LIST, name_of
from starduel_cogs.campaigns.posts import WARNING
from starduel_cogs.campaigns.roster import roster_button
from starduel_cogs.campaigns.tables import follow_button, table_button
from starduel_cogs.campaigns.tournament.muster import choose_button
from starduel_cogs.campaigns.tournament.naming import fixture_lines, round_title
from starduel_cogs.kit.card import Card, embed
from starduel_cogs.kit.text import as_many_as_fit, bold, mentions, moment
from starduel_rules.core.language import tr, tr_as, tr_count
from starduel_rules.referee.public import Tournament, notices

_LONGEST_NAMES = 600


def round_card(campaign: Tournament, notice: notices.RoundOpens) -> Card:
    current = campaign.progress.round == notice.round
    fixtures = fixture_lines(campaign, notice.round)
    dates = []
    if mission := campaign.charter.mission_of(notice.round):
        dates.append(
            tr("Mission: **{mission}**. See `/rules`.", mission=tr_as("mission", mission.title()))
        )
    buttons = [
        table_button(campaign, "board"),
        table_button(campaign, "standings"),
        roster_button(campaign),
    ]
    if current and campaign.muster_ends:
        time = moment(campaign.muster_ends)
        dates.append(tr("Choose what to send by {time}, or your best goes.", time=time))
        buttons.insert(0, choose_button(campaign))
    if current and campaign.round_ends:
        time = moment(campaign.round_ends)
        dates.append(tr("The computer finishes any battle still going on {time}.", time=time))
    if current and (warned := [name_of(campaign, each.number) for each in campaign.warned()]):
        missed = tr_count(
            "{players} gave no order in their last battle.",
            "{players} gave no order in their last battle.",
            len(warned),
            players=as_many_as_fit(warned, _LONGEST_NAMES, ", "),
        )
        dates.append(f"⚠️ {missed} {tr(WARNING)}")
    title = round_title(campaign, notice.round)
    shown = embed(
        title, bold(campaign.charter.name), as_many_as_fit(fixtures, LONGEST_LIST), "\n".join(dates)
    )
    pings = notice.pings if current else []
    return Card(
        mentions(pings),
        shown,
        [buttons + follow_button(campaign), back_button(campaign) if current else []],
        pings=pings,
    )


def round_up_card(campaign: Tournament, number: int, table: Sequence[str]) -> Card:
    shown = embed(
        tr("Round {round} round-up", round=number),
        bold(campaign.charter.name),
        as_many_as_fit(fixture_lines(campaign, number), LONGEST_LIST),
        "\n".join(table),
    )
    return Card(embed=shown, rows=[[table_button(campaign, "standings"), roster_button(campaign)]])
