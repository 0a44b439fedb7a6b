"""A game master's acts, and the comings and goings of players, as the channel is told them."""

from starduel_cogs.campaigns.naming import as_shown
from starduel_cogs.campaigns.signup import RefusePlace, join_buttons
from starduel_cogs.kit.card import Card
from starduel_cogs.kit.text import as_many_as_fit, bold, mention, mentions
from starduel_rules.core.durations import write_duration
from starduel_rules.core.language import tr, tr_as, tr_count
from starduel_rules.referee.campaigns.attendance import ABSENCES_TO_DROP
from starduel_rules.referee.public import WAITING_DAYS, Campaign, WarCampaign, notices
from starduel_rules.referee.upkeep.housekeeping import SIGN_UP_DAYS

_LONGEST_NAMES = 600


def decree_card(campaign: Campaign, decree: notices.Decree) -> Card:
    words, buttons = f"⚖️ {bold(campaign.charter.name)}: {_decreed(campaign, decree)}", []
    if decree.act == "substituted":
        words += " " + tr("A substitute who has yet to play may refuse.")
        buttons = [RefusePlace(campaign=campaign.id).button(tr_as("button", "Refuse"))]
    elif decree.act == "absent" and isinstance(campaign, WarCampaign):
        words += " " + tr("They can press **Join** to come back, and so can a newcomer.")
        buttons = join_buttons(campaign)
    elif decree.act in {"dropped", "absent", "refused"} and campaign.room_for_latecomers():
        words += " " + tr("A latecomer can take the free place.")
        buttons = join_buttons(campaign)
    elif decree.act == "waiting":
        buttons = join_buttons(campaign)
    elif decree.act == "restored" and campaign.choosing():
        words += " " + tr(
            "Secret choices may have been seen since, so check yours and send it again."
        )
    if decree.seal:
        words += "\n-# " + tr("New dice seed's SHA-256: {seal}", seal=decree.seal)
    pings = list(decree.pings)
    return Card(
        f"{words} {mentions(pings)}".strip(), rows=[buttons] if buttons else [], pings=pings
    )


def _decreed(campaign: Campaign, decree: notices.Decree) -> str:
    names = [bold(as_shown(campaign, name)) for name in decree.names]
    if decree.by is None:
        return _happened(decree.act, names)
    who = mention(decree.by)
    match decree.act:
        case "approved":
            players = as_many_as_fit(names, _LONGEST_NAMES, ", ")
            return tr("{master} approved the roster of {players}.", master=who, players=players)
        case "dropped":
            return tr("{master} dropped {player}.", master=who, player=names[0])
        case "substituted" if names[0] == names[1]:
            return tr("{master} brought {player} back.", master=who, player=names[0])
        case "substituted":
            return tr(
                "{master} put {substitute} in place of {player}.",
                master=who,
                substitute=names[1],
                player=names[0],
            )
        case "extended":
            duration = write_duration(decree.figures[0])
            return tr("{master} added {duration} to this round.", master=who, duration=duration)
        case "overruled":
            number, own, theirs = decree.figures
            score = f"{own}–{theirs}"
            return tr(
                "{master} overruled round {round}, where {player} now scores {score}.",
                master=who,
                round=number,
                player=names[0],
                score=score,
            )
        case "struck":
            return tr(
                "{master} struck out what {player} said in round {round}.",
                master=who,
                player=names[0],
                round=decree.figures[0],
            )
        case "moved":
            return tr("{master} moved the campaign here.", master=who)
        case "filled":
            return tr(
                "{master} has set the number of computer captains to {number}.",
                master=who,
                number=decree.figures[0],
            )
        case "paused":
            return tr("{master} paused the campaign.", master=who)
        case "resumed":
            return tr("{master} resumed the campaign.", master=who)
        case _:
            return tr("{master} ended the campaign.", master=who)


def _happened(act: notices.MastersAct, names: list[str]) -> str:
    """What was no game master's doing."""
    match act:
        case "lapsed":
            # Translators: this follows a campaign's name and a colon.
            return tr_count(
                "sign-up is cancelled, as nobody joined or started it for {count} day.",
                "sign-up is cancelled, as nobody joined or started it for {count} days.",
                SIGN_UP_DAYS,
            )
        case "restored":
            # Translators: this follows a campaign's name and a colon. The host runs the bot.
            return tr(
                "my host restored a backup, so whatever happened after it was made is undone."
            )
        case "waiting":
            # Translators: this follows a campaign's name and a colon.
            return tr_count(
                "nobody is left in it, so it waits {count} day for somebody to join.",
                "nobody is left in it, so it waits {count} days for somebody to join.",
                WAITING_DAYS,
            )
        case "abandoned":
            # Translators: this follows a campaign's name and a colon.
            return tr_count(
                "it ends here, as nobody has joined it for {count} day.",
                "it ends here, as nobody has joined it for {count} days.",
                WAITING_DAYS,
            )
        case "exhausted":
            # Translators: this follows a campaign's name and a colon.
            return tr(
                "it ends here, as so many have left that another round would force a rematch."
            )
        case "joined":
            return tr("{player} has joined, to take a free place.", player=names[0])
        case "absent":
            return tr_count(
                "{player} is dropped, having missed {count} round in a row.",
                "{player} is dropped, having missed {count} rounds in a row.",
                ABSENCES_TO_DROP,
                player=names[0],
            )
        case "refused" if names[1:]:
            return tr(
                "{substitute} has refused the place, which goes back to {player}.",
                substitute=names[0],
                player=names[1],
            )
        case "refused":
            return tr("{substitute} has refused the place.", substitute=names[0])
        case _:
            return tr("{player} has withdrawn.", player=names[0])
