"""How a campaign, its entrants and their ships are named on any card."""

from starduel_cogs.kit.text import bold, percent, plain
from starduel_rules.campaign.carry_over import Berth, Quartermaster
from starduel_rules.core.captains import shown_name
from starduel_rules.core.ids import EntrantId
from starduel_rules.core.language import number, tr, tr_as, translatable_as
from starduel_rules.referee.public import Campaign, Entrant
from starduel_rules.referee.time.availability import write_hour
from starduel_rules.referee.time.time_zones import write_time_zone

PLACES_SHOWN = 10
LONGEST_LIST = 2400
"""Characters of an embed that a list of players or fixtures may take."""

_STATUSES = {
    "signup": translatable_as("campaign", "sign-up"),
    "running": translatable_as("campaign", "running"),
    "paused": translatable_as("campaign", "paused"),
    "finished": translatable_as("campaign", "finished"),
    "cancelled": translatable_as("campaign", "cancelled"),
}


def status_word(status: str) -> str:
    return tr_as("campaign", _STATUSES[status])


def stage(campaign: Campaign) -> str:
    progress, facts = campaign.progress, [bold(campaign.charter.name)]
    if campaign.status in {"running", "paused"}:
        facts.append(tr("round {round} of {rounds}", round=progress.round, rounds=progress.rounds))
    if campaign.status == "signup":
        facts.append(tr("open for sign-up"))
    elif campaign.status != "running":
        facts.append(status_word(campaign.status))
    return " · ".join(facts)


def daily_line(campaign: Campaign) -> str:
    """Nothing, unless it has a round a day."""
    if (minutes := campaign.charter.daily_at) is None:
        return ""
    zone = plain(write_time_zone(campaign.progress.time_zone))
    return tr("A round a day, at {hour} in {time_zone}", hour=write_hour(minutes), time_zone=zone)


def name_of(campaign: Campaign, entrant: EntrantId) -> str:
    return plain(shown_names(campaign)[entrant])


def shown_names(campaign: Campaign) -> dict[EntrantId, str]:
    """By entrant, with the computer's captains in the reader's language."""
    entrants = campaign.entrants
    return {n: shown_name(entrants[n].player, name) for n, name in campaign.names.items()}


def as_shown(campaign: Campaign, stored: str) -> str:
    """The same, for a name that is kept apart from its entrant."""
    member = next((e.player for e in campaign.entrants.values() if e.name == stored), None)
    return shown_name(member, stored)


def roster_line(campaign: Campaign, entrant: Entrant) -> str:
    quartermaster, berths = campaign.quartermaster, entrant.holdings.berths
    ships = "; ".join(plain(ship_label(quartermaster, berth)) for berth in berths)
    worth = number(sum(map(quartermaster.price, berths)))
    line = f"{bold(shown_names(campaign)[entrant.number])}: "
    line += tr("{ships} (worth {price})", ships=ships, price=worth) if berths else tr("lent ships")
    return f"{line} · " + tr("**awaiting approval**") if entrant.status == "pending" else line


def ship_label(quartermaster: Quartermaster, berth: Berth) -> str:
    label = quartermaster.logistics.label(quartermaster.ship(berth))
    return tr("{ship} (prize)", ship=label) if berth.prize else label


def health(quartermaster: Quartermaster, berth: Berth) -> str:
    return tr_as("ship", "lost") if berth.lost else percent(quartermaster.health(berth))
