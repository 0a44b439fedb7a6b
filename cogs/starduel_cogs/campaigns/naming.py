"""How a campaign, its entrants and their ships are named on any card."""

from starduel_cogs.kit.text import bold, percent, plain
from starduel_rules.campaign.carry_over import Berth, Quartermaster
from starduel_rules.core.ids import EntrantId
from starduel_rules.referee.public import Campaign, Entrant
from starduel_rules.referee.time.availability import write_hour
from starduel_rules.referee.time.time_zones import write_time_zone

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


def daily_line(campaign: Campaign) -> str:
    """Nothing, unless it has a round a day."""
    if (minutes := campaign.charter.daily_at) is None:
        return ""
    zone = plain(write_time_zone(campaign.progress.time_zone))
    return f"A round a day, at {write_hour(minutes)} in {zone}"


def name_of(campaign: Campaign, number: EntrantId) -> str:
    return plain(campaign.names[number])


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
