"""An entrant's own position: their ships and credits, and how those came to be."""

from typing import assert_never

from starduel_cogs.campaigns.naming import health, ship_label, stage
from starduel_cogs.kit.card import Card, embed
from starduel_cogs.kit.control import CampaignNumber, Control, Item
from starduel_cogs.kit.text import as_many_as_fit, counted, plain
from starduel_rules.campaign.carry_over import Entry, Holdings, Quartermaster, income_percent
from starduel_rules.referee.public import Campaign, Entrant

_LONGEST_LEDGER = 2000


class ShowRoster(Control):
    code = "roster"
    campaign: CampaignNumber


def roster_button(campaign: Campaign) -> Item:
    return ShowRoster(campaign=campaign.id).button("My roster")


def roster_card(campaign: Campaign, entrant: Entrant, standing: str, purse: str) -> Card:
    holdings, quartermaster = entrant.holdings, campaign.quartermaster
    ledger = [
        line for entry in holdings.ledger if (line := _ledger_line(quartermaster, holdings, entry))
    ]
    shown = embed(
        "Your roster",
        f"{stage(campaign)}\n{standing}",
        "\n".join(_ship_line(quartermaster, holdings, n) for n in range(len(holdings.berths))),
        purse,
        f"**Lately**\n{as_many_as_fit(ledger, _LONGEST_LEDGER)}" if ledger else "",
    )
    return Card(embed=shown)


def entry_line(entrant: Entrant) -> str:
    """For one who has yet to be taken into play."""
    if entrant.status == "pending":
        return "Your roster awaits the game master's approval."
    return "You are signed up. To change your ships, press **Join** again."


def _ship_line(quartermaster: Quartermaster, holdings: Holdings, number: int) -> str:
    berth = holdings.berths[number]
    line = f"`{number + 1}` {plain(ship_label(quartermaster, berth))}"
    line += f" · {health(quartermaster, berth)} · worth {quartermaster.price(berth):,}"
    return f"{line} · **sent to battle**" if number in holdings.sent else line


def purse_line(campaign: Campaign, holdings: Holdings) -> str:
    if not campaign.charter.carry_over:
        return "Your ships are made whole for every round."
    return (
        f"**Credits: {holdings.credits:,}.** They are spent as a battle starts: on the ships that "
        "you send, then on replacing any lost one that you send, and then on the reserve."
    )


def _ledger_line(quartermaster: Quartermaster, holdings: Holdings, entry: Entry) -> str:
    berth = holdings.berths[entry.berth].but(damage=entry.damage, lost=False, prize=False)
    ship = f"`{entry.berth + 1}` {plain(ship_label(quartermaster, berth))}"
    left, cost = health(quartermaster, berth), counted(entry.credits, "credit")
    as_far_as = ", which is as far as your credits went" if entry.damage else ""
    match entry.what:
        case "paid" if not entry.fought:
            return (
                f"Income of {cost}: {income_percent(entry.points)}% of "
                f"{holdings.allowance:,}, which is the rate for a round with no battle."
            )
        case "paid":
            return (
                f"Income of {cost}: {income_percent(entry.points)}% of "
                f"{holdings.allowance:,}, which is the rate for {counted(entry.points, 'point')}."
            )
        case "mended":
            return f"{ship} was mended to {left} for {cost}{as_far_as}."
        case "replaced":
            return f"{ship} was replaced at {left} for {cost}{as_far_as}."
        case "granted":
            return f"{ship} was replaced at {left} for all your credits, as you sent no other."
        case "damaged":
            return f"{ship} came home at {left}." if entry.damage else ""
        case "lost":
            return f"{ship} was destroyed."
        case "given_up":
            return f"{ship} was left on the field when its battle was resigned or forfeited."
        case "captured":
            return f"{ship} was captured."
        case "prize":
            return f"{ship} was taken as a prize, at {left}."
        case _:
            assert_never(entry.what)
