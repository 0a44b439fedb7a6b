"""How a tournament's rounds, fixtures and table read on any card."""

from starduel_cogs.campaigns.naming import name_of
from starduel_rules.referee.public import Fixture, Tournament


def round_title(campaign: Tournament, number: int) -> str:
    rounds = campaign.progress.rounds
    return campaign.format.round_name(number, rounds) or f"Round {number} of {rounds}"


def standing_lines(campaign: Tournament, through: int | None = None) -> list[str]:
    lines = []
    for row in campaign.standings(through):
        line = f"`{row.place:>2}` {name_of(campaign, row.entrant)} **{row.points}** "
        line += f"({row.won}–{row.drawn}–{row.lost})"
        if campaign.entrants[row.entrant].status == "replaced":
            line += " · replaced"
        elif row.is_out:
            line += " · out"
        lines.append(line)
    return lines


def fixture_lines(campaign: Tournament, number: int) -> list[str]:
    """For one round. Its byes come last, in one line."""
    fixtures = campaign.of_round(number)
    lines = [fixture_line(campaign, each) for each in fixtures if each.second]
    if byes := [name_of(campaign, each.first) for each in fixtures if each.second is None]:
        lines.append(f"{', '.join(byes)} {'has' if len(byes) == 1 else 'have'} a bye")
    return lines


def fixture_line(campaign: Tournament, fixture: Fixture) -> str:
    first = name_of(campaign, fixture.first)
    if fixture.second is None:
        return f"{first} has a bye"
    second = name_of(campaign, fixture.second)
    if fixture.points is None:
        return f"{first} vs {second}"
    if fixture.forfeited:
        return f"{first} and {second} both stayed away, and are both out"
    line = f"{first} **{fixture.points[0]}–{fixture.points[1]}** {second}"
    if not fixture.battle:
        return f"{line} (walkover)"
    if campaign.format.after_a_draw and fixture.points[0] == fixture.points[1]:
        first_fell = campaign.knocked_out().get(fixture.first) == fixture.round
        return f"{line} ({second if first_fell else first} {campaign.format.after_a_draw})"
    return line
