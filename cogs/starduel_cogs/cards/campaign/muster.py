"""The private panel in which an entrant chooses what to send."""

import discord

from starduel_cogs.cards.campaign.tables import name_of, stage
from starduel_cogs.cards.card import Card, embed
from starduel_cogs.cards.text import percent, plain
from starduel_cogs.controls.campaign import Choose
from starduel_rules.campaign.carry_over import Berth
from starduel_rules.referee.campaigns import Muster


def muster_card(muster: Muster) -> Card:
    campaign, entrant, plan = muster.campaign, muster.entrant, muster.plan
    quartermaster, before = campaign.quartermaster, entrant.holdings
    after = quartermaster.carry_out(before, plan)
    [rival] = [
        n
        for f in campaign.of_round()
        if entrant.number in f.sides
        for n in f.sides
        if n != entrant.number
    ]

    def label(berth: Berth) -> str:
        return quartermaster.logistics.label(quartermaster.ship(berth))

    def state(berth: Berth) -> str:
        return "lost" if berth.lost else percent(quartermaster.health(berth))

    lines, options = [], []
    for number, (was, will) in enumerate(zip(before.berths, after.berths, strict=True)):
        change = state(was) if was == will else f"{state(was)} → {state(will)}"
        role = (
            "reserve" if number not in plan.send else "cannot afford" if will.lost else "**goes**"
        )
        lines.append(
            f"{plain(label(was))} · {change}"
            + f" · {role}" * (not will.lost or number in plan.send)
        )
        options.append(
            discord.SelectOption(
                label=f"{'Replace' if was.lost else 'Send'} {label(was)}",
                value=str(number),
                description=f"Worth {quartermaster.price(was):,}; {state(was)}",
                default=number in plan.send,
            )
        )
    theirs = campaign.entrants[rival].holdings.berths
    money = f"Credits: {before.credits:,}, leaving {after.credits:,}."
    shown = embed(
        "What will you send?",
        stage(campaign),
        "\n".join([*lines, money * bool(before.credits)]).strip(),
        f"**{name_of(campaign, rival)}** has: "
        + (
            "; ".join(f"{plain(label(b))} ({state(b)})" for b in theirs if not b.lost)
            or "only credits"
        ),
    )
    choose = Choose(campaign=campaign.id, round=campaign.progress.round, part="send")
    buttons = [choose.but(part="ready").button("Ready", discord.ButtonStyle.success)]
    if before.credits:
        toggle = ("save", "Skip repairs") if plan.repair else ("repair", "Pay for repairs")
        buttons.append(choose.but(part=toggle[0]).button(toggle[1]))
    menu = choose.menu("Ships to send", options, most=min(quartermaster.most_sent, len(options)))
    lead = "This is secret, and is what goes if you do nothing more. **Ready** starts it sooner."
    return Card(lead, shown, [[menu], buttons])
