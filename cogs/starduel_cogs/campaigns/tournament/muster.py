"""The private panel in which an entrant chooses what to send."""

from collections.abc import Sequence
from typing import Literal

import discord
from discord.ext import commands

from starduel_cogs.campaigns.naming import health, name_of, ship_label, stage
from starduel_cogs.campaigns.roster import roster_button
from starduel_cogs.kit.answers import replace
from starduel_cogs.kit.card import Card, embed
from starduel_cogs.kit.client import Interaction, asker
from starduel_cogs.kit.control import CampaignNumber, Control, Item, Number
from starduel_cogs.kit.router import chosen, handles
from starduel_cogs.kit.text import plain
from starduel_rules.campaign.carry_over import MOST_BERTHS, Berth, Quartermaster
from starduel_rules.core.language import number, tr, tr_as, tr_count
from starduel_rules.referee.campaigns.taking_part import Muster
from starduel_rules.referee.public import Tournament


class Choose(Control):
    code = "muster"
    campaign: CampaignNumber
    round: Number
    part: Literal["open", "send", "repair", "save", "ready"]
    sent: Number = 0
    """The berths that its panel shows as going, a bit for each. None, if it is on no panel."""
    repair: bool = True

    def plan_shown(self) -> dict[str, object]:
        berths = [place for place in range(MOST_BERTHS) if self.sent >> place & 1]
        return {"send": berths, "repair": self.repair} if berths else {}


class MusterCog(commands.Cog):
    @handles(Choose)
    async def choose(self, interaction: Interaction, control: Choose) -> None:
        campaigns, player = interaction.client.referee.campaigns, asker(interaction)
        changes = control.plan_shown()
        match control.part:
            case "ready":
                await campaigns.ready(player, control.campaign, control.round, **changes)
                await replace(
                    interaction, tr("Ready. The battle starts as soon as your opponent is.")
                )
                return
            case "send":
                changes["send"] = sorted(chosen(interaction), key=int)
            case "repair" | "save":
                changes["repair"] = control.part == "repair"
        muster = await campaigns.muster(player, control.campaign, control.round, **changes)
        await replace(interaction, muster_card(muster))


def choose_button(campaign: Tournament) -> Item:
    choose = Choose(campaign=campaign.id, round=campaign.progress.round, part="open")
    return choose.button(tr("Choose ships"), discord.ButtonStyle.success)


def muster_card(muster: Muster) -> Card:
    campaign, plan, holdings = muster.campaign, muster.plan, muster.entrant.holdings
    quartermaster = campaign.quartermaster
    shown = embed(tr("What will you send?"), stage(campaign), _outcome(muster), _rival(muster))
    options = [
        discord.SelectOption(
            label=_offer(quartermaster, berth),
            value=str(place),
            description=_prospect(quartermaster, berth),
            default=place in plan.send,
        )
        for place, berth in enumerate(holdings.berths)
    ]
    choose = Choose(
        campaign=campaign.id,
        round=campaign.progress.round,
        part="send",
        sent=sum(1 << place for place in plan.send),
        repair=plan.repair,
    )
    menu = choose.menu(
        tr("Ships to send"), options, most=min(quartermaster.most_sent, len(options))
    )
    buttons = [choose.but(part="ready").button(tr("Ready"), discord.ButtonStyle.success)]
    if holdings.credits and plan.repair:
        buttons.append(choose.but(part="save").button(tr("Skip repairs")))
    elif holdings.credits:
        buttons.append(choose.but(part="repair").button(tr("Pay for repairs")))
    buttons.append(roster_button(campaign))
    lead = tr(
        "This is secret, and is what goes if you do nothing more. **Ready** starts it sooner."
    )
    return Card(lead, shown, [[menu], buttons])


def _offer(quartermaster: Quartermaster, berth: Berth) -> str:
    ship = ship_label(quartermaster, berth)
    return tr("Replace {ship}", ship=ship) if berth.lost else tr("Send {ship}", ship=ship)


def _prospect(quartermaster: Quartermaster, berth: Berth) -> str:
    price = number(quartermaster.price(berth))
    if berth.lost:
        # Translators: of a ship, in a menu. At most 100 letters.
        return tr(
            "Lost. A new one costs {price}, or three quarters of that at half strength", price=price
        )
    return tr("Worth {price}; {health}", price=price, health=health(quartermaster, berth))


def _outcome(muster: Muster) -> str:
    """What the plan does to each ship, and to the credits."""
    quartermaster, before = muster.campaign.quartermaster, muster.entrant.holdings
    after = quartermaster.carry_out(before, muster.plan)
    lines = []
    for place, (was, will_be) in enumerate(zip(before.berths, after.berths, strict=True)):
        line = (
            f"`{place + 1}` {plain(ship_label(quartermaster, was))} · {health(quartermaster, was)}"
        )
        if will_be != was:
            line += f" → {health(quartermaster, will_be)}"
        if place not in muster.plan.send:
            line += "" if will_be.lost else " · " + tr_as("ship", "reserve")
        elif will_be.lost:
            line += " · " + tr("cannot afford")
        elif quartermaster.logistics.has_flagship and place == after.sent[0]:
            line += " · " + tr_as("ship", "**goes** as flagship")
        else:
            line += " · " + tr_as("ship", "**goes**")
        lines.append(line)
    if before.credits:
        lines.append(
            tr(
                "Credits: {before}, leaving {after}.",
                before=number(before.credits),
                after=number(after.credits),
            )
        )
    return "\n".join(lines)


def _rival(muster: Muster) -> str:
    """Their own plan is secret, so this shows what their credits would do by the usual one."""
    campaign, quartermaster = muster.campaign, muster.campaign.quartermaster
    fixture = campaign.fixture_of(muster.entrant)
    assert fixture is not None
    [rival] = [each for each in fixture.sides if each != muster.entrant.number]
    now = campaign.entrants[rival].holdings
    words = tr(
        "**{player}** has: {ships}.",
        player=name_of(campaign, rival),
        ships=_ships(quartermaster, now.berths),
    )
    if now.credits:
        usual = quartermaster.carry_out(now, quartermaster.usual_plan(now))
        sortie = _ships(quartermaster, [usual.berths[place] for place in usual.sent])
        # Translators: "they" is one player, the reader's opponent.
        words += "\n" + tr_count(
            "They have {count} credit. Their usual plan would send: {ships}.",
            "They have {count} credits. Their usual plan would send: {ships}.",
            now.credits,
            ships=sortie,
        )
    return words


def _ships(quartermaster: Quartermaster, berths: Sequence[Berth]) -> str:
    return "; ".join(
        f"{plain(ship_label(quartermaster, berth))} ({health(quartermaster, berth)})"
        for berth in berths
    )
