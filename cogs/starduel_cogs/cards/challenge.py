"""The channel's message about a battle, from the challenge to the start."""

from collections.abc import Callable, Sequence
from typing import Any

import discord

from starduel_cogs.cards.battle import captain, matchup, names
from starduel_cogs.cards.card import GREY, Card, embed
from starduel_cogs.cards.faces import FACES, face_of
from starduel_cogs.cards.text import counted, mention, moment, plain, shortened
from starduel_cogs.controls.battle import Accept, Bring, Cancel, Decline, TakeSeat
from starduel_cogs.controls.control import Control, Item
from starduel_rules.core.durations import write_duration
from starduel_rules.core.ruleset import SIDES
from starduel_rules.referee.eligibility import Pick
from starduel_rules.store.battle import Battle, Terms

_MENU_SIZE = 25


def banner(battle: Battle, pings: Sequence[int]) -> Card:
    terms = terms_line(battle.terms)
    if battle.status in {"live", "ended"}:
        seal = f"Dice seed's SHA-256: {battle.seal}"
        return Card(embed=embed(f"Battle {battle.id}", *_entries(battle), terms, seal))
    challenger = captain(battle.seats[0])
    if battle.status != "open":
        title = f"Challenge {battle.id} · {battle.status.title()}"
        return Card(embed=embed(title, f"{challenger} can make another.", colour=GREY))
    whom = mention(battle.invited) if battle.invited else "anyone"
    words = f"{challenger} challenges {whom}{' to a rematch' if battle.rematch_of else ''}!"
    if battle.terms.teams:
        free = " and ".join(f"{battle.empty_seats(side)} on {'AB'[side]}" for side in SIDES)
        words = f"{challenger} is gathering two teams. Seats free: {free}."
    if battle.deadline:
        words += f"\n-# Expires {moment(battle.deadline)}."
    blind = ["Blind: nobody sees what the others bring until all have chosen."]
    shown = embed(
        f"Challenge {battle.id}", *blind if battle.terms.blind else _entries(battle), terms
    )
    return Card(words, shown, [_answers(battle)], pings=pings)


def terms_line(terms: Terms) -> str:
    squadrons = [f"{terms.seats_a_side} ships a side"] * (terms.seats_a_side > 1)
    pace = f"{write_duration(terms.pace)} a turn"
    return " · ".join([*FACES[terms.game].terms_in_words(terms), *squadrons, pace])


def thread_name(battle: Battle) -> str:
    return shortened(f"Battle {battle.id}: {matchup(battle, str)}", 100)


def pick_card(pick: Pick) -> Card:
    challenge, noun = pick.challenge, pick.challenge.rules.design_noun
    question = f"Which {noun} will you bring?"
    if challenge.terms.seats_a_side > 1 and not challenge.terms.teams:
        question = f"Pick {counted(challenge.empty_seats(pick.side), 'more ship')}, one at a time."
    menus = design_menus(
        challenge.terms,
        pick.own,
        pick.stock,
        lambda row: Bring(battle=challenge.id, side=pick.side, taken=len(challenge.seats), row=row),
    )
    return Card("\n".join([*map(plain, pick.objections[:3]), question]), rows=menus)


def design_menus(
    terms: Terms,
    own: Sequence[Any],
    stock: Sequence[Any],
    control: Callable[[int], Control],
    most: int = 1,
) -> list[list[Item]]:
    face, noun = FACES[terms.game], terms.rules.design_noun
    menus = [
        (prompt, designs[start : start + _MENU_SIZE])
        for prompt, designs in ((f"Your {noun}s", own), (f"Built-in {noun}s", stock))
        for start in range(0, len(designs), _MENU_SIZE)
    ]
    return [
        [
            control(row).menu(
                prompt,
                [discord.SelectOption(label=d.name, description=face.summary(d)) for d in some],
                most=min(most, len(some)),
            )
        ]
        for row, (prompt, some) in enumerate(menus)
    ]


def _entries(battle: Battle) -> list[str]:
    face = face_of(battle)
    describe = face.sheet if battle.terms.seats_a_side == 1 else face.summary
    return [
        f"{name} · {captain(seat)}\n{describe(seat.design)}"
        for seat, name in zip(battle.seats, names(battle), strict=True)
    ]


def _answers(battle: Battle) -> list[Item]:
    decline, cancel = Decline(battle=battle.id), Cancel(battle=battle.id).button("Cancel")
    green, terms = discord.ButtonStyle.success, battle.terms
    if terms.teams:
        joins = [
            TakeSeat(battle=battle.id, side=side).button(
                f"Join {'AB'[side]}", green, disabled=not battle.empty_seats(side)
            )
            for side in SIDES
        ]
        return [*joins, decline.button("Leave"), cancel]
    extras = [] if terms.blind else face_of(battle).challenge_buttons(battle)
    return [
        Accept(battle=battle.id).button("Accept", green),
        decline.button("Decline"),
        cancel,
        *extras,
    ]
