"""An entrant's own position: their ships and credits, and how those came to be."""

from typing import assert_never

from starduel_cogs.campaigns.naming import health, ship_label, stage
from starduel_cogs.kit.card import Card, embed
from starduel_cogs.kit.control import CampaignNumber, Control, Item
from starduel_cogs.kit.text import as_many_as_fit, plain
from starduel_rules.campaign.carry_over import Entry, Holdings, Quartermaster, income_percent
from starduel_rules.core.language import number, tr, tr_count
from starduel_rules.core.phrases import percentage
from starduel_rules.referee.public import Campaign, Entrant

_LONGEST_LEDGER = 2000


class ShowRoster(Control):
    code = "roster"
    campaign: CampaignNumber


def roster_button(campaign: Campaign) -> Item:
    return ShowRoster(campaign=campaign.id).button(tr("My roster"))


def roster_card(campaign: Campaign, entrant: Entrant, standing: str, purse: str) -> Card:
    holdings, quartermaster = entrant.holdings, campaign.quartermaster
    ledger = [
        line for entry in holdings.ledger if (line := _ledger_line(quartermaster, holdings, entry))
    ]
    shown = embed(
        tr("Your roster"),
        f"{stage(campaign)}\n{standing}",
        "\n".join(_ship_line(quartermaster, holdings, n) for n in range(len(holdings.berths))),
        purse,
        tr("**Lately**") + f"\n{as_many_as_fit(ledger, _LONGEST_LEDGER)}" if ledger else "",
    )
    return Card(embed=shown)


def entry_line(entrant: Entrant) -> str:
    """For one who has yet to be taken into play."""
    if entrant.status == "pending":
        return tr("Your roster awaits the game master's approval.")
    return tr("You are signed up. To change your ships, press **Join** again.")


def _ship_line(quartermaster: Quartermaster, holdings: Holdings, place: int) -> str:
    berth = holdings.berths[place]
    facts = [
        f"`{place + 1}` {plain(ship_label(quartermaster, berth))}",
        health(quartermaster, berth),
        tr("worth {price}", price=number(quartermaster.price(berth))),
    ]
    if place in holdings.sent:
        facts.append(tr("**sent to battle**"))
    return " · ".join(facts)


def purse_line(campaign: Campaign, holdings: Holdings) -> str:
    if not campaign.charter.carry_over:
        return tr("Your ships are made whole for every round.")
    return tr(
        "**Credits: {credits}.** They are spent as a battle starts: on the ships that "
        "you send, then on replacing any lost one that you send, and then on the reserve.",
        credits=number(holdings.credits),
    )


def _ledger_line(quartermaster: Quartermaster, holdings: Holdings, entry: Entry) -> str:
    berth = holdings.berths[entry.berth].but(damage=entry.damage, lost=False, prize=False)
    ship = f"`{entry.berth + 1}` {plain(ship_label(quartermaster, berth))}"
    left = health(quartermaster, berth)
    match entry.what:
        case "paid":
            return _income_line(holdings, entry)
        case "mended":
            return _mended_line(entry, ship, left)
        case "replaced":
            return _replaced_line(entry, ship, left)
        case "granted":
            return tr(
                "{ship} was replaced at {health} for all your credits, as you sent no other.",
                ship=ship,
                health=left,
            )
        case "damaged":
            return (
                tr("{ship} came home at {health}.", ship=ship, health=left) if entry.damage else ""
            )
        case "lost":
            return tr("{ship} was destroyed.", ship=ship)
        case "given_up":
            return tr(
                "{ship} was left on the field when its battle was resigned or forfeited.", ship=ship
            )
        case "captured":
            return tr("{ship} was captured.", ship=ship)
        case "prize":
            return tr("{ship} was taken as a prize, at {health}.", ship=ship, health=left)
        case _:
            assert_never(entry.what)


def _income_line(holdings: Holdings, entry: Entry) -> str:
    income = tr_count("{count} credit", "{count} credits", entry.credits)
    share, allowance = percentage(income_percent(entry.points) / 100), number(holdings.allowance)
    if not entry.fought:
        return tr(
            "Income of {credits}: {share} of {allowance}, "
            "which is the rate for a round with no battle.",
            credits=income,
            share=share,
            allowance=allowance,
        )
    return tr_count(
        "Income of {credits}: {share} of {allowance}, which is the rate for {count} point.",
        "Income of {credits}: {share} of {allowance}, which is the rate for {count} points.",
        entry.points,
        credits=income,
        share=share,
        allowance=allowance,
    )


def _mended_line(entry: Entry, ship: str, left: str) -> str:
    if entry.damage:
        return tr_count(
            "{ship} was mended to {health} for {count} credit, "
            "which is as far as your credits went.",
            "{ship} was mended to {health} for {count} credits, "
            "which is as far as your credits went.",
            entry.credits,
            ship=ship,
            health=left,
        )
    return tr_count(
        "{ship} was mended to {health} for {count} credit.",
        "{ship} was mended to {health} for {count} credits.",
        entry.credits,
        ship=ship,
        health=left,
    )


def _replaced_line(entry: Entry, ship: str, left: str) -> str:
    if entry.damage:
        return tr_count(
            "{ship} was replaced at {health} for {count} credit, "
            "which is as far as your credits went.",
            "{ship} was replaced at {health} for {count} credits, "
            "which is as far as your credits went.",
            entry.credits,
            ship=ship,
            health=left,
        )
    return tr_count(
        "{ship} was replaced at {health} for {count} credit.",
        "{ship} was replaced at {health} for {count} credits.",
        entry.credits,
        ship=ship,
        health=left,
    )
