"""The channel's message about a battle, from the challenge to the start."""

from collections.abc import Sequence

import discord

from starduel_cogs.cards.battle import captain, matchup, names
from starduel_cogs.cards.card import GREY, Card, embed
from starduel_cogs.cards.faces import face_of
from starduel_cogs.cards.text import mention, moment, plain, shortened
from starduel_cogs.controls.battle import Accept, Bring, Cancel, Decline
from starduel_rules.core.durations import write_duration
from starduel_rules.referee.challenges import Pick
from starduel_rules.store.battle import Battle

_MENU_SIZE = 25


def banner(battle: Battle, pings: Sequence[int]) -> Card:
    face = face_of(battle)
    pace = f"{write_duration(battle.terms.pace)} a turn"
    terms = " · ".join([*face.terms_in_words(battle.terms), pace])
    ships = [
        f"{name} · {captain(seat)}\n{face.sheet(seat.design)}"
        for seat, name in zip(battle.seats, names(battle), strict=True)
    ]
    if battle.status in {"live", "ended"}:
        seal = f"Dice seed's SHA-256: {battle.seal}"
        return Card(embed=embed(f"Battle {battle.id}", *ships, terms, seal))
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
        ships = ["Blind: neither sees what the other brings until both have chosen."]
    else:
        buttons += face.challenge_buttons(battle)
    return Card(
        f"{challenger} challenges {whom}{' to a rematch' if battle.rematch_of else ''}!"
        + (f"\n-# Expires {moment(battle.deadline)}." if battle.deadline else ""),
        embed(f"Challenge {battle.id}", *ships, terms),
        [buttons],
        pings=pings,
    )


def thread_name(battle: Battle) -> str:
    return shortened(f"Battle {battle.id}: {matchup(battle, str)}", 100)


def pick_card(pick: Pick) -> Card:
    noun = pick.challenge.rules.design_noun
    reasons = [plain(reason) for reason in pick.objections[:3]]
    menus = [
        (prompt, designs[start : start + _MENU_SIZE])
        for prompt, designs in ((f"Your {noun}s", pick.own), (f"Built-in {noun}s", pick.stock))
        for start in range(0, len(designs), _MENU_SIZE)
    ]
    return Card(
        "\n".join([*reasons, f"Which {noun} will you bring?"]),
        rows=[
            [
                Bring(battle=pick.challenge.id, row=row).menu(
                    prompt,
                    [
                        discord.SelectOption(
                            label=d.name, description=face_of(pick.challenge).summary(d)
                        )
                        for d in some
                    ],
                )
            ]
            for row, (prompt, some) in enumerate(menus)
        ],
    )
