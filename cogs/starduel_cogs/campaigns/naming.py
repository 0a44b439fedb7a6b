"""How a campaign, its entrants and its fixtures are named on any card."""

from starduel_cogs.kit.text import bold, percent, plain
from starduel_rules.campaign.carry_over import Berth, Quartermaster
from starduel_rules.referee.public import Campaign, Entrant, Fixture

PLACES_SHOWN = 10
LONGEST_LIST = 2400
"""Characters of an embed that a list of players or fixtures may take."""


def stage(campaign: Campaign) -> str:
    progress, name = campaign.progress, bold(campaign.charter.name)
    match campaign.status:
        case "signup":
            return f"{name} · open for sign-up"
        case "running":
            return f"{name} · round {progress.round} of {progress.rounds}"
        case "paused":
            return f"{name} · round {progress.round} of {progress.rounds} · paused"
        case _:
            return f"{name} · {campaign.status}"


def round_title(campaign: Campaign, number: int) -> str:
    rounds = campaign.progress.rounds
    return campaign.format.round_name(number, rounds) or f"Round {number} of {rounds}"


def name_of(campaign: Campaign, number: int) -> str:
    return plain(campaign.names[number])


def standing_lines(campaign: Campaign, through: int | None = None) -> list[str]:
    lines, fallen = [], campaign.knocked_out(through)
    for row in campaign.standings(through):
        line = f"`{row.place:>2}` {name_of(campaign, row.entrant)} **{row.points}** "
        line += f"({row.won}–{row.drawn}–{row.lost})"
        if campaign.entrants[row.entrant].is_out or row.entrant in fallen:
            line += " · out"
        lines.append(line)
    return lines


def fixture_lines(campaign: Campaign, number: int) -> list[str]:
    """For one round. Its byes come last, in one line."""
    fixtures = campaign.of_round(number)
    lines = [fixture_line(campaign, each) for each in fixtures if each.second]
    if byes := [name_of(campaign, each.first) for each in fixtures if each.second is None]:
        lines.append(f"{', '.join(byes)} {'has' if len(byes) == 1 else 'have'} a bye")
    return lines


def fixture_line(campaign: Campaign, fixture: Fixture) -> str:
    first = name_of(campaign, fixture.first)
    if fixture.second is None:
        return f"{first} has a bye"
    second = name_of(campaign, fixture.second)
    if fixture.points is None:
        return f"{first} vs {second}"
    line = f"{first} **{fixture.points[0]}–{fixture.points[1]}** {second}"
    if not fixture.battle:
        return f"{line} (walkover)"
    if campaign.format.after_a_draw and fixture.points[0] == fixture.points[1]:
        first_fell = campaign.knocked_out().get(fixture.first) == fixture.round
        return f"{line} ({second if first_fell else first} {campaign.format.after_a_draw})"
    return line


def roster_line(campaign: Campaign, entrant: Entrant) -> str:
    quartermaster, berths = campaign.quartermaster, entrant.holdings.berths
    ships = "; ".join(plain(ship_label(quartermaster, berth)) for berth in berths)
    worth = sum(map(quartermaster.price, berths))
    line = f"{bold(campaign.names[entrant.number])}: "
    line += f"{ships} (worth {worth:,})" if berths else "lent ships"
    return f"{line} · **awaiting approval**" if entrant.status == "pending" else line


def ship_label(quartermaster: Quartermaster, berth: Berth) -> str:
    label = quartermaster.logistics.label(quartermaster.ship(berth))
    return f"{label} (prize)" if berth.prize else label


def health(quartermaster: Quartermaster, berth: Berth) -> str:
    return "lost" if berth.lost else percent(quartermaster.health(berth))
