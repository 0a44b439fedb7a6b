"""The channel's message about a battle, from the challenge to the start."""

from collections.abc import Sequence

import discord

from starduel_cogs.cards import duel
from starduel_cogs.cards.battle import captain, matchup, names
from starduel_cogs.cards.card import GREY, Card, embed
from starduel_cogs.cards.text import mention, moment, plain, shortened
from starduel_cogs.controls.battle import Accept, Bring, Cancel, Decline
from starduel_cogs.controls.tactics import ForecastChallenge
from starduel_rules.referee.challenges import Pick
from starduel_rules.store.battle import Battle

_MENU_SIZE = 25


def banner(battle: Battle, pings: Sequence[int]) -> Card:
    ships = [
        f"{name} · {captain(seat)}\n{duel.sheet(seat.design)}"
        for seat, name in zip(battle.seats, names(battle), strict=True)
    ]
    if battle.status in {"live", "ended"}:
        seal = f"Dice seed's SHA-256: {battle.seal}"
        return Card(embed=embed(f"Battle {battle.id}", *ships, duel.options_line(battle), seal))
    challenger = captain(battle.seats[0])
    if battle.status != "open":
        title = f"Challenge {battle.id} · {battle.status.title()}"
        return Card(
            embed=embed(title, f"{challenger} can make another: `/challenge`.", colour=GREY)
        )
    whom = mention(battle.invited) if battle.invited else "anyone"
    buttons = [
        Accept(battle=battle.id).button("Accept", discord.ButtonStyle.success),
        Decline(battle=battle.id).button("Decline"),
        Cancel(battle=battle.id).button("Cancel"),
    ]
    if battle.terms.blind:
        ships = ["Blind: neither sees the other's ship until both have chosen."]
    else:
        buttons.append(ForecastChallenge(battle=battle.id).button("Forecast"))
    return Card(
        f"{challenger} challenges {whom}{' to a rematch' if battle.rematch_of else ''}!"
        + (f"\n-# Expires {moment(battle.deadline)}." if battle.deadline else ""),
        embed(f"Challenge {battle.id}", *ships, duel.options_line(battle)),
        [buttons],
        pings=pings,
    )


def thread_name(battle: Battle) -> str:
    return shortened(f"Battle {battle.id}: {matchup(battle, str)}", 100)


def pick_card(pick: Pick) -> Card:
    reasons = [plain(reason) for reason in pick.objections[:3]]
    menus = [
        (prompt, designs[start : start + _MENU_SIZE])
        for prompt, designs in (("Your ships", pick.own), ("Built-in ships", pick.stock))
        for start in range(0, len(designs), _MENU_SIZE)
    ]
    return Card(
        "\n".join([*reasons, "Which ship will you fly?"]),
        rows=[
            [
                Bring(battle=pick.challenge.id, row=row).menu(
                    prompt,
                    [discord.SelectOption(label=d.name, description=duel.summary(d)) for d in some],
                )
            ]
            for row, (prompt, some) in enumerate(menus)
        ],
    )
