"""The private panel in which an entrant chooses what to send."""

from typing import Literal

import discord
from discord.ext import commands

from starduel_cogs.campaigns.naming import name_of, stage
from starduel_cogs.kit.answers import replace
from starduel_cogs.kit.card import Card, embed
from starduel_cogs.kit.client import Interaction, asker
from starduel_cogs.kit.control import CampaignNumber, Control, Number
from starduel_cogs.kit.router import chosen, handles
from starduel_cogs.kit.text import percent, plain
from starduel_rules.campaign.carry_over import Berth, Quartermaster
from starduel_rules.referee.campaigns import Muster


class Choose(Control):
    code = "muster"
    campaign: CampaignNumber
    round: Number
    part: Literal["open", "send", "repair", "save", "ready"]


class MusterCog(commands.Cog):
    @handles(Choose)
    async def choose(self, interaction: Interaction, control: Choose) -> None:
        campaigns, player = interaction.client.referee.campaigns, asker(interaction)
        changes: dict[str, object] = {}
        match control.part:
            case "ready":
                await campaigns.ready(player, control.campaign, control.round)
                await replace(interaction, "Ready. The battle starts as soon as your opponent is.")
                return
            case "send":
                changes["send"] = sorted(chosen(interaction), key=int)
            case "repair" | "save":
                changes["repair"] = control.part == "repair"
        muster = await campaigns.muster(player, control.campaign, control.round, **changes)
        await replace(interaction, muster_card(muster))


def muster_card(muster: Muster) -> Card:
    campaign, plan, holdings = muster.campaign, muster.plan, muster.entrant.holdings
    quartermaster = campaign.quartermaster
    shown = embed("What will you send?", stage(campaign), _outcome(muster), _rival(muster))
    options = [
        discord.SelectOption(
            label=f"{'Replace' if berth.lost else 'Send'} {_label(quartermaster, berth)}",
            value=str(number),
            description=f"Worth {quartermaster.price(berth):,}; {_health(quartermaster, berth)}",
            default=number in plan.send,
        )
        for number, berth in enumerate(holdings.berths)
    ]
    choose = Choose(campaign=campaign.id, round=campaign.progress.round, part="send")
    menu = choose.menu("Ships to send", options, most=min(quartermaster.most_sent, len(options)))
    buttons = [choose.but(part="ready").button("Ready", discord.ButtonStyle.success)]
    if holdings.credits and plan.repair:
        buttons.append(choose.but(part="save").button("Skip repairs"))
    elif holdings.credits:
        buttons.append(choose.but(part="repair").button("Pay for repairs"))
    lead = "This is secret, and is what goes if you do nothing more. **Ready** starts it sooner."
    return Card(lead, shown, [[menu], buttons])


def _outcome(muster: Muster) -> str:
    """What the plan does to each ship, and to the credits."""
    quartermaster, before = muster.campaign.quartermaster, muster.entrant.holdings
    after = quartermaster.carry_out(before, muster.plan)
    lines = []
    for number, (was, will_be) in enumerate(zip(before.berths, after.berths, strict=True)):
        line = f"{plain(_label(quartermaster, was))} · {_health(quartermaster, was)}"
        if will_be != was:
            line += f" → {_health(quartermaster, will_be)}"
        if number in muster.plan.send:
            line += " · cannot afford" if will_be.lost else " · **goes**"
        elif not will_be.lost:
            line += " · reserve"
        lines.append(line)
    if before.credits:
        lines.append(f"Credits: {before.credits:,}, leaving {after.credits:,}.")
    return "\n".join(lines)


def _rival(muster: Muster) -> str:
    campaign, quartermaster = muster.campaign, muster.campaign.quartermaster
    fixture = campaign.fixture_of(muster.entrant)
    assert fixture is not None
    [rival] = [number for number in fixture.sides if number != muster.entrant.number]
    ships = [
        f"{plain(_label(quartermaster, berth))} ({_health(quartermaster, berth)})"
        for berth in campaign.entrants[rival].holdings.berths
        if not berth.lost
    ]
    return f"**{name_of(campaign, rival)}** has: {'; '.join(ships) or 'only credits'}"


def _label(quartermaster: Quartermaster, berth: Berth) -> str:
    return quartermaster.logistics.label(quartermaster.ship(berth))


def _health(quartermaster: Quartermaster, berth: Berth) -> str:
    return "lost" if berth.lost else percent(quartermaster.health(berth))
