"""What a campaign posts in its channel."""

from typing import assert_never

import discord

from starduel_cogs.cards.campaign.tables import fixture_line, name_of, stage, standing_lines
from starduel_cogs.cards.card import GOLD, Attachment, Card, embed
from starduel_cogs.cards.challenge import terms_line
from starduel_cogs.cards.text import bold, counted, mention, mentions, moment, pages, plain
from starduel_cogs.controls.campaign import CampaignPage, Choose, Join, Start
from starduel_cogs.controls.control import Item
from starduel_cogs.pictures.race import race
from starduel_rules.core.durations import write_duration
from starduel_rules.store import notices
from starduel_rules.store.campaign import Campaign

_FORMATS = {
    "series": "A series between two players",
    "league": "A league: everyone meets everyone",
    "swiss": "Swiss: like scores meet, and never twice",
}
_PLACES_SHOWN = 10


def post_card(campaign: Campaign, notice: notices.CampaignNotice) -> Card:
    """A chronicle draws a picture, so call this off the event loop."""
    match notice:
        case notices.SignUp():
            return _sign_up(campaign)
        case notices.RoundOpens():
            return _round_opens(campaign, notice)
        case notices.MusterCall():
            until = f" by {moment(campaign.muster_ends)}" if campaign.muster_ends else ""
            words = f"{stage(campaign)}: choose your ships{until}, with `/campaign send` in"
            where = f"<#{campaign.progress.channel}>."
            return Card(f"{mention(notice.user)} {words} {where}", pings=[notice.user])
        case notices.RoundUp():
            results = [fixture_line(campaign, each) for each in campaign.of_round(notice.round)]
            table = ["**Standings**", *standing_lines(campaign, notice.round)[:_PLACES_SHOWN]]
            title = f"Round {notice.round} round-up"
            shown = embed(title, bold(campaign.charter.name), _some(results), "\n".join(table))
            return Card(embed=shown, rows=[_look(campaign)[1:]])
        case notices.Chronicle():
            return _chronicle(campaign)
        case notices.Decree():
            return Card(f"⚖️ {bold(campaign.charter.name)}: {_decreed(notice)}.")
        case _:
            assert_never(notice)


def _sign_up(campaign: Campaign) -> Card:
    charter = campaign.charter
    rules = [
        _FORMATS[charter.format],
        terms_line(charter.terms),
        f"Rounds last up to {write_duration(charter.round_length)}",
        f"Roster budget {charter.budget:,}" if charter.budget else "No roster budget",
        "Damage and losses carry over" if charter.carry_over else "Fresh ships every round",
        *[f"Banned: {', '.join(charter.terms.banned)}"] * bool(charter.terms.banned),
        *["The game master approves each roster"] * charter.approval,
    ]
    entrants = campaign.entrants.values()
    players = [plain(each.name) + " (pending)" * (each.status == "pending") for each in entrants]
    joined = f"**{counted(len(players), 'player')}**\n{_some(players, ', ')}"
    buttons = [
        Join(campaign=campaign.id).button("Join", discord.ButtonStyle.success),
        Start(campaign=campaign.id).button("Start"),
    ]
    shown = embed("Campaign", stage(campaign), "\n".join(rules), joined)
    return Card(embed=shown, rows=[buttons * (campaign.status == "signup") + _look(campaign)])


def _round_opens(campaign: Campaign, notice: notices.RoundOpens) -> Card:
    current = campaign.progress.round == notice.round
    fixtures = [fixture_line(campaign, each) for each in campaign.of_round(notice.round)]
    dates, buttons = [], _look(campaign)
    if current and campaign.muster_ends:
        dates.append(f"Choose what to send by {moment(campaign.muster_ends)}, or your best goes.")
        choose = Choose(campaign=campaign.id, round=notice.round, part="open")
        buttons.insert(0, choose.button("Choose ships", discord.ButtonStyle.success))
    if current and campaign.round_ends:
        dates.append(
            f"The computer finishes any battle still going on {moment(campaign.round_ends)}."
        )
    title = f"Round {notice.round} of {campaign.progress.rounds}"
    shown = embed(title, bold(campaign.charter.name), _some(fixtures), "\n".join(dates))
    pings = notice.pings * current
    return Card(mentions(pings), shown, [buttons], pings=pings)


def _chronicle(campaign: Campaign) -> Card:
    table, rounds = campaign.standings(), campaign.progress.round
    stayed = [row for row in table if campaign.entrants[row.entrant].status == "in" and row.points]
    story = ["Nobody takes the title."]
    if stayed:
        champions = [
            name_of(campaign, row.entrant) for row in stayed if row.place == stayed[0].place
        ]
        story = [
            f"🏆 **{_some(champions, ' and ', 300)}** on {counted(stayed[0].points, 'point')}."
        ]
    fought = [each for each in campaign.fixtures if each.battle and each.points]
    kills = sum(4 in (each.points or ()) for each in fought)
    length = f"{counted(len(fought), 'battle')} in {counted(rounds, 'round')}"
    story.append(f"{length}, {kills} of them won outright.")
    if rounds > 1:
        halfway = {row.entrant: row.place for row in campaign.standings(rounds // 2)}
        climber = max(table, key=lambda row: halfway[row.entrant] - row.place)
        if (climb := halfway[climber.entrant] - climber.place) > 0:
            name = name_of(campaign, climber.entrant)
            story.append(f"{name} climbed {counted(climb, 'place')} after round {rounds // 2}.")
    top = table[:_PLACES_SHOWN]
    picture = Attachment(
        f"campaign-{campaign.id}.png",
        race([(row.place, [row.by_round.get(n, 0) for n in range(1, rounds + 1)]) for row in top]),
        "Bars of each leading place's points, split by round: "
        + ", ".join(str(row.points) for row in top),
    )
    shown = embed(
        "Chronicle",
        bold(campaign.charter.name),
        "\n".join(story),
        "\n".join(standing_lines(campaign)[:_PLACES_SHOWN]),
        colour=GOLD,
    )
    shown.set_image(url=f"attachment://{picture.name}")
    return Card(embed=shown, rows=[_look(campaign)[1:]], files=[picture])


def _decreed(decree: notices.Decree) -> str:
    names, who = [bold(name) for name in decree.names], mention(decree.by or 0)
    match decree.act:
        case "dropped":
            return f"{who} dropped {names[0]}" if decree.by else f"{names[0]} has withdrawn"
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


def _look(campaign: Campaign) -> list[Item]:
    board = CampaignPage(campaign=campaign.id, part="board", page=0)
    return [board.button("Board"), board.but(part="standings").button("Standings")]


def _some(lines: list[str], joiner: str = "\n", limit: int = 2400) -> str:
    first, *rest = pages(lines, limit, joiner) or [""]
    return first + f"{joiner}more…" * bool(rest)
