"""How a tournament's rounds, fixtures and table read on any card."""

from starduel_cogs.campaigns.naming import name_of
from starduel_rules.core.language import tr, tr_as, tr_count
from starduel_rules.core.phrases import in_series
from starduel_rules.referee.public import Fixture, Tournament


def round_title(campaign: Tournament, number: int) -> str:
    rounds = campaign.progress.rounds
    name = campaign.format.round_name(number, rounds)
    return name or tr("Round {round} of {rounds}", round=number, rounds=rounds)


def standing_lines(campaign: Tournament, through: int | None = None) -> list[str]:
    lines = []
    for row in campaign.standings(through):
        line = f"`{row.place:>2}` {name_of(campaign, row.entrant)} **{row.points}** "
        line += f"({row.won}–{row.drawn}–{row.lost})"
        if campaign.entrants[row.entrant].status == "replaced":
            line += " · " + tr_as("player", "replaced")
        elif row.is_out:
            line += " · " + tr_as("player", "out")
        lines.append(line)
    return lines


def fixture_lines(campaign: Tournament, number: int) -> list[str]:
    """For one round. Its byes come last, in one line."""
    fixtures = campaign.of_round(number)
    lines = [fixture_line(campaign, each) for each in fixtures if each.second]
    if byes := [name_of(campaign, each.first) for each in fixtures if each.second is None]:
        lines.append(_bye_line(byes))
    return lines


def fixture_line(campaign: Tournament, fixture: Fixture) -> str:
    first = name_of(campaign, fixture.first)
    if fixture.second is None:
        return _bye_line([first])
    second = name_of(campaign, fixture.second)
    if fixture.points is None:
        return tr("{first} vs {second}", first=first, second=second)
    if fixture.forfeited:
        return tr(
            "{first} and {second} both stayed away, and are both out", first=first, second=second
        )
    line = f"{first} **{fixture.points[0]}–{fixture.points[1]}** {second}"
    if not fixture.battle:
        return tr("{result} (walkover)", result=line)
    if campaign.format.after_a_draw and fixture.points[0] == fixture.points[1]:
        first_fell = campaign.knocked_out().get(fixture.first) == fixture.round
        return tr(
            "{result} ({player} goes through as the better seed)",
            result=line,
            player=second if first_fell else first,
        )
    return line


def _bye_line(names: list[str]) -> str:
    return tr_count(
        "{players} has a bye", "{players} have a bye", len(names), players=in_series(names)
    )
