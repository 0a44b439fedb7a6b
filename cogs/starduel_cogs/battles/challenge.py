"""A challenge, from the channel's message about it to the start of its battle."""

import dataclasses
from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from typing import Annotated

import discord
from discord.ext import commands
from pydantic import BeforeValidator

from starduel_cogs.battles.arrival import way_there
from starduel_cogs.battles.naming import captain, matchup, names
from starduel_cogs.hangar.picker import design_menus
from starduel_cogs.kit.answers import answer, replace
from starduel_cogs.kit.card import GREY, Card, embed
from starduel_cogs.kit.client import Interaction, asker, face_of, person, think
from starduel_cogs.kit.control import BattleNumber, Control, Item, Number
from starduel_cogs.kit.face import Face
from starduel_cogs.kit.permissions import check_can_post
from starduel_cogs.kit.router import handles, picked
from starduel_cogs.kit.text import counted, mention, moment, plain, shortened
from starduel_rules.core.durations import write_duration
from starduel_rules.core.ids import MemberId
from starduel_rules.core.pieces import SIDES, Side
from starduel_rules.core.refusal import Refusal
from starduel_rules.referee.eligibility import Pick
from starduel_rules.referee.public import Battle, Terms

SideNumber = Annotated[Side, BeforeValidator(int)]


class Accept(Control):
    code = "accept"
    battle: BattleNumber


class Decline(Control):
    code = "decline"
    battle: BattleNumber


class Cancel(Control):
    code = "cancel"
    battle: BattleNumber


class TakeSeat(Control):
    code = "seat"
    battle: BattleNumber
    side: SideNumber


class Bring(Control):
    """A menu of designs to bring. `taken` and `row` only make each menu's id its own."""

    code = "bring"
    battle: BattleNumber
    side: SideNumber
    taken: Number
    row: Number


class Rematch(Control):
    code = "rematch"
    battle: BattleNumber


class ChallengeCog(commands.Cog):
    @handles(Accept)
    async def accept(self, interaction: Interaction, control: Accept) -> None:
        challenges = interaction.client.referee.challenges
        result = await challenges.join(asker(interaction), control.battle, 1, None)
        await answer(interaction, await _next(interaction, result))

    @handles(TakeSeat)
    async def take_seat(self, interaction: Interaction, control: TakeSeat) -> None:
        challenges = interaction.client.referee.challenges
        result = await challenges.join(asker(interaction), control.battle, control.side, None)
        await answer(interaction, await _next(interaction, result))

    @handles(Bring)
    async def bring(self, interaction: Interaction, control: Bring) -> None:
        challenges = interaction.client.referee.challenges
        result = await challenges.join(
            asker(interaction), control.battle, control.side, picked(interaction)
        )
        await replace(interaction, await _next(interaction, result))

    @handles(Decline)
    async def decline(self, interaction: Interaction, control: Decline) -> None:
        await interaction.client.referee.challenges.decline(asker(interaction), control.battle)
        await answer(interaction, "You are out of that challenge.")

    @handles(Cancel)
    async def cancel(self, interaction: Interaction, control: Cancel) -> None:
        await interaction.client.referee.challenges.cancel(asker(interaction), control.battle)
        await answer(interaction, "Cancelled.")

    @handles(Rematch)
    async def rematch(self, interaction: Interaction, control: Rematch) -> None:
        challenges = interaction.client.referee.challenges
        result = await challenges.rematch(asker(interaction), control.battle)
        await answer(interaction, await _next(interaction, result))


async def issue(
    interaction: Interaction, terms: Terms, opponent: discord.User | None, design: str | None
) -> None:
    invited = person(interaction, opponent).user if opponent else None
    await check_can_post(interaction)
    challenges = interaction.client.referee.challenges
    result = await challenges.issue(asker(interaction), terms, invited, design)
    await answer(interaction, await _next(interaction, result))


def banner(face: Face, battle: Battle, pings: Sequence[MemberId]) -> Card:
    terms = terms_line(face, battle.terms)
    if battle.status in {"live", "ended"}:
        seal = f"Dice seed's SHA-256: {battle.seal}"
        return Card(embed=embed(f"Battle {battle.id}", *_entries(face, battle), terms, seal))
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
    if battle.terms.blind:
        entries = ["Blind: nobody sees what the others bring until all have chosen."]
    else:
        entries = _entries(face, battle)
    shown = embed(f"Challenge {battle.id}", *entries, terms)
    return Card(words, shown, [_answers(face, battle)], pings=pings)


def terms_line(face: Face, terms: Terms) -> str:
    words = face.terms_in_words(terms)
    if terms.seats_a_side > 1:
        words.append(f"{terms.seats_a_side} ships a side")
    return " · ".join([*words, f"{write_duration(terms.pace)} a turn"])


def thread_name(battle: Battle) -> str:
    return shortened(f"Battle {battle.id}: {matchup(battle, str)}", 100)


def pick_card(face: Face, pick: Pick) -> Card:
    challenge, noun = pick.challenge, pick.challenge.rules.design_noun
    question = f"Which {noun} will you bring?"
    if challenge.terms.seats_a_side > 1 and not challenge.terms.teams:
        question = f"Pick {counted(challenge.empty_seats(pick.side), 'more ship')}, one at a time."
    menus = design_menus(
        face,
        noun,
        pick.own,
        pick.stock,
        lambda row: Bring(battle=challenge.id, side=pick.side, taken=len(challenge.seats), row=row),
    )
    return Card("\n".join([*map(plain, pick.objections[:3]), question]), rows=menus)


def _entries(face: Face, battle: Battle) -> list[str]:
    describe = face.sheet if battle.terms.seats_a_side == 1 else face.summary
    return [
        f"{name} · {captain(seat)}\n{describe(seat.design)}"
        for seat, name in zip(battle.seats, names(battle), strict=True)
    ]


def _answers(face: Face, battle: Battle) -> list[Item]:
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
    extras = [] if terms.blind else face.challenge_buttons(battle)
    return [
        Accept(battle=battle.id).button("Accept", green),
        decline.button("Decline"),
        cancel,
        *extras,
    ]


async def _next(interaction: Interaction, result: Battle | Pick) -> Card:
    if isinstance(result, Pick):
        return pick_card(face_of(interaction, result.challenge), result)
    if result.status == "open" and result.challenger != interaction.user.id:
        return Card("You have your seat. You will be mentioned when the battle starts.")
    if result.status == "open":
        return Card(
            f"Challenge {result.id} is up in <#{result.place.channel}>. "
            "You will be mentioned when the battle starts."
        )
    lead = f"Battle {result.id} is on!"
    draw = partial(face_of(interaction, result).accepted_card, result, lead)
    card = Card(lead)
    # The battle has begun, so a busy tactical computer is no reason to refuse.
    with suppress(Refusal):
        card = await think(interaction, draw)
    return dataclasses.replace(card, rows=[await way_there(interaction, result)])
