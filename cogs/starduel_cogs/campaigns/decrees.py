"""A game master's acts, and the comings and goings of players, as the channel is told them."""

from starduel_cogs.campaigns.signup import RefusePlace, join_buttons
from starduel_cogs.kit.card import Card
from starduel_cogs.kit.text import as_many_as_fit, bold, mention, mentions
from starduel_rules.core.durations import write_duration
from starduel_rules.referee.campaigns.attendance import ABSENCES_TO_DROP
from starduel_rules.referee.public import WAITING_DAYS, Campaign, notices
from starduel_rules.referee.upkeep.housekeeping import SIGN_UP_DAYS

_LONGEST_NAMES = 600


def decree_card(campaign: Campaign, decree: notices.Decree) -> Card:
    words, buttons = f"⚖️ {bold(campaign.charter.name)}: {_decreed(decree)}.", []
    if decree.act == "substituted":
        words += " A substitute who has yet to play may refuse."
        buttons = [RefusePlace(campaign=campaign.id).button("Refuse")]
    elif decree.act in {"dropped", "absent", "refused"} and campaign.room_for_latecomers():
        words += " A latecomer can take the free place."
        buttons = join_buttons(campaign)
    elif decree.act == "waiting":
        buttons = join_buttons(campaign)
    elif decree.act == "restored" and campaign.choosing():
        words += " Secret choices may have been seen since, so check yours and send it again."
    if decree.seal:
        words += f"\n-# New dice seed's SHA-256: {decree.seal}"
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
        case "substituted" if names[0] == names[1]:
            return f"{who} brought {names[0]} back"
        case "substituted":
            return f"{who} put {names[1]} in place of {names[0]}"
        case "extended":
            return f"{who} added {write_duration(decree.figures[0])} to this round"
        case "overruled":
            number, own, theirs = decree.figures
            return f"{who} overruled round {number}, where {names[0]} now scores {own}–{theirs}"
        case "struck":
            return f"{who} struck out what {names[0]} said in round {decree.figures[0]}"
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
        case "waiting":
            return f"nobody is left in it, so it waits {WAITING_DAYS} days for somebody to join"
        case "abandoned":
            return f"it ends here, as nobody has joined it for {WAITING_DAYS} days"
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
