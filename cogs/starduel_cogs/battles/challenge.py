"""A challenge, from the channel's message about it to the start of its battle."""

import dataclasses
from collections.abc import Sequence
from contextlib import suppress
from functools import partial

import discord
from discord.ext import commands

from starduel_cogs.battles.arrival import with_way_there
from starduel_cogs.battles.details import details_button, seal_line
from starduel_cogs.battles.forecast import ForecastChallenge
from starduel_cogs.battles.naming import battle_title, billing, captain, matchup, side_name
from starduel_cogs.battles.predictions import predict_button
from starduel_cogs.battles.rated import expected_points, prospect_line
from starduel_cogs.battles.stakes import battle_name, stakes_line
from starduel_cogs.battles.terms import summaries, terms_line
from starduel_cogs.hangar.picker import design_menus
from starduel_cogs.kit.answers import answer, answer_and_add, replace
from starduel_cogs.kit.card import GREY, Card, embed
from starduel_cogs.kit.client import Interaction, asker, face_of, member_id, person, think
from starduel_cogs.kit.control import (
    BattleNumber,
    Control,
    Item,
    Number,
    RuleName,
    SideNumber,
    Stamp,
)
from starduel_cogs.kit.face import Face
from starduel_cogs.kit.permissions import check_can_post
from starduel_cogs.kit.router import handles, picked
from starduel_cogs.kit.text import (
    bold,
    channel_mention,
    mention,
    moment,
    plain,
    role_mention,
    shortened,
)
from starduel_rules.core.ids import BattleId, MemberId
from starduel_rules.core.language import tr, tr_as, tr_count, translatable
from starduel_rules.core.pieces import SIDES, Side
from starduel_rules.core.refusal import Refusal
from starduel_rules.referee.battles.seating import Answer, Mismatch
from starduel_rules.referee.designs.eligibility import Pick
from starduel_rules.referee.public import Battle, Terms

_CLOSED = {
    "draft": translatable("Challenge {challenge} · Draft"),
    "declined": translatable("Challenge {challenge} · Declined"),
    "cancelled": translatable("Challenge {challenge} · Cancelled"),
    "expired": translatable("Challenge {challenge} · Expired"),
}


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
    """A menu of designs to bring. `row` only makes each id its own, and `taken` is unused."""

    code = "bring"
    battle: BattleNumber
    side: SideNumber
    taken: Number
    row: Number
    stamp: Stamp = ""


class AnswerWarning(Control):
    """Goes ahead with what the stamp holds, or picks again if that is nothing."""

    code = "anyway"
    battle: BattleNumber
    stamp: Stamp


class Rematch(Control):
    code = "rematch"
    battle: BattleNumber
    rule: RuleName = ""


class ChallengeCog(commands.Cog):
    @handles(Accept)
    async def accept(self, interaction: Interaction, control: Accept) -> None:
        await _sit(interaction, control.battle, 1, Answer(warn=True))

    @handles(AnswerWarning)
    async def answer_warning(self, interaction: Interaction, control: AnswerWarning) -> None:
        await _sit(interaction, control.battle, 1, Answer(stamp=control.stamp), redraw=True)

    @handles(TakeSeat)
    async def take_seat(self, interaction: Interaction, control: TakeSeat) -> None:
        await _sit(interaction, control.battle, control.side, Answer())

    @handles(Bring)
    async def bring(self, interaction: Interaction, control: Bring) -> None:
        brought = Answer(picked(interaction), control.stamp, warn=True)
        await _sit(interaction, control.battle, control.side, brought, redraw=True)

    @handles(Decline)
    async def decline(self, interaction: Interaction, control: Decline) -> None:
        await interaction.client.referee.challenges.decline(asker(interaction), control.battle)
        await answer(interaction, tr("You are out of that challenge."))

    @handles(Cancel)
    async def cancel(self, interaction: Interaction, control: Cancel) -> None:
        await interaction.client.referee.challenges.cancel(asker(interaction), control.battle)
        await answer(interaction, tr("Cancelled."))

    @handles(Rematch)
    async def rematch(self, interaction: Interaction, control: Rematch) -> None:
        # A thread's permissions say nothing of its channel's, which is where the offer goes.
        if not isinstance(interaction.channel, discord.Thread):
            await check_can_post(interaction)
        challenges = interaction.client.referee.challenges
        result = await challenges.rematch(asker(interaction), control.battle, control.rule)
        await _tell(interaction, result)


async def issue(
    interaction: Interaction, terms: Terms, opponent: discord.User | None, design: str | None
) -> None:
    invited = person(interaction, opponent).user if opponent else None
    await issue_to(interaction, terms, invited, design)


async def issue_to(
    interaction: Interaction, terms: Terms, invited: MemberId | None, design: str | None
) -> None:
    await check_can_post(interaction)
    challenges = interaction.client.referee.challenges
    result = await challenges.issue(asker(interaction), terms, invited, design)
    await _tell(interaction, result)


def banner(face: Face, battle: Battle, pings: Sequence[MemberId]) -> Card:
    """The channel's one post about a battle. Its result will take its place."""
    if battle.status in {"live", "ended"}:
        title = " · ".join(filter(None, [battle_title(battle), battle_name(battle)]))
        terms = "\n".join(filter(None, [terms_line(face, battle.terms), prospect_line(battle)]))
        shown = embed(title, billing(battle), stakes_line(battle), terms)
        shown.set_footer(text=seal_line(battle))
        card = Card(embed=shown, rows=[[*predict_button(battle), details_button(battle, "ships")]])
        return card.showing(face.opening_picture(battle))
    if battle.status != "open":
        title = tr(_CLOSED[battle.status], challenge=battle.id)
        words = tr("{captain} can make another.", captain=captain(battle, battle.seats[0]))
        return Card(embed=embed(title, words, colour=GREY))
    return offer_card(face, battle, pings)


def offer_card(face: Face, battle: Battle, pings: Sequence[MemberId]) -> Card:
    words, terms = _invitation(battle), terms_line(face, battle.terms)
    if role := battle.place.called_role:
        words += f" {role_mention(role)}"
    if battle.deadline:
        words += "\n-# " + tr("Expires {time}.", time=moment(battle.deadline))
    shown = embed(battle_title(battle), "\n".join(summaries(face, battle)), terms)
    return Card(words, shown, [answer_buttons(battle)], pings=pings, role=role)


def _invitation(battle: Battle) -> str:
    challenger = captain(battle, battle.seats[0])
    if battle.terms.teams:
        return tr(
            "{captain} is gathering two teams. Seats free: {free_a} on A and {free_b} on B.",
            captain=challenger,
            free_a=battle.empty_seats(0),
            free_b=battle.empty_seats(1),
        )
    if not battle.invited:
        if battle.rematch_of:
            return tr("{captain} challenges anyone to a rematch!", captain=challenger)
        return tr("{captain} challenges anyone!", captain=challenger)
    opponent = mention(battle.invited)
    if battle.rematch_of:
        return tr(
            "{captain} challenges {opponent} to a rematch!", captain=challenger, opponent=opponent
        )
    return tr("{captain} challenges {opponent}!", captain=challenger, opponent=opponent)


def thread_name(battle: Battle) -> str:
    return shortened(
        f"{battle_title(battle)}: {battle_name(battle, str) or matchup(battle, str)}", 100
    )


def pick_card(face: Face, pick: Pick, picker: MemberId) -> Card:
    challenge, terms = pick.challenge, pick.challenge.terms
    lines = [*map(plain, pick.objections[:3])]
    if terms.teams and (held := len(challenge.seats_of(picker))):
        lines.append(
            tr_count(
                "You already have {count} seat. Pick a ship only to take another.",
                "You already have {count} seats. Pick a ship only to take another.",
                held,
            )
        )
    elif terms.seats_a_side > 1 and not terms.teams:
        if pick.picked:
            ships = ", ".join(bold(design.name) for design in pick.picked)
            lines.append(tr("So far: {ships}.", ships=ships))
        wanted = terms.seats_a_side - len(pick.picked)
        lines.append(
            tr_count(
                "Pick {count} more ship, one at a time.",
                "Pick {count} more ships, one at a time.",
                wanted,
            )
        )
    elif challenge.rules.design_noun == "fleet":
        lines.append(tr("Which fleet will you bring?"))
    else:
        lines.append(tr("Which ship will you bring?"))
    menu = Bring(battle=challenge.id, side=pick.side, taken=0, row=0, stamp=pick.stamp)
    menus = design_menus(face, challenge.rules, pick.own, pick.stock, lambda row: menu.but(row=row))
    return Card("\n".join(lines), rows=menus)


def answer_buttons(battle: Battle) -> list[Item]:
    decline, cancel = Decline(battle=battle.id), Cancel(battle=battle.id).button(tr("Cancel"))
    green, terms = discord.ButtonStyle.success, battle.terms
    if terms.teams:
        joins = [
            TakeSeat(battle=battle.id, side=side).button(
                tr("Join {team}", team="AB"[side]), green, disabled=not battle.empty_seats(side)
            )
            for side in SIDES
        ]
        return [
            *joins,
            decline.button(tr_as("button", "Leave")),
            cancel,
            details_button(battle, "ships"),
        ]
    extras = [] if terms.blind else [ForecastChallenge(battle=battle.id).button(tr("Forecast"))]
    return [
        Accept(battle=battle.id).button(tr("Accept"), green),
        decline.button(tr("Decline")),
        cancel,
        *extras,
        details_button(battle, "ships"),
    ]


async def _sit(
    interaction: Interaction, number: BattleId, side: Side, brought: Answer, *, redraw: bool = False
) -> None:
    challenges = interaction.client.referee.challenges
    result = await challenges.answer(asker(interaction), number, side, brought)
    await _tell(interaction, result, redraw=redraw)


async def _tell(
    interaction: Interaction, result: Battle | Pick | Mismatch, *, redraw: bool = False
) -> None:
    if not isinstance(result, Battle) or result.status == "open":
        await (replace if redraw else answer)(interaction, await _next(interaction, result))
        return
    additions = [partial(with_way_there, interaction, result)]
    if face_of(interaction, result).forecasts_on_accepting:
        additions.append(partial(_with_forecast, interaction, result))
    card = Card(tr("Battle {battle} is on!", battle=result.id))
    await answer_and_add(interaction, card, additions, redraw=redraw)


async def _next(interaction: Interaction, result: Battle | Pick | Mismatch) -> Card:
    if isinstance(result, Pick):
        return pick_card(
            face_of(interaction, result.challenge), result, member_id(interaction.user)
        )
    if isinstance(result, Mismatch):
        return await _warning(interaction, result)
    if result.challenger != interaction.user.id:
        return Card(tr("You have your seat. You will be mentioned when the battle starts."))
    words = tr(
        "Challenge {challenge} is up in {channel}. You will be mentioned when the battle starts.",
        challenge=result.id,
        channel=channel_mention(result.place.channel),
    )
    if result.terms.blind and not (result.terms.cap or result.terms.cap_lifted):
        words += "\n" + tr(
            "It has no cap, since the usual one would give your rating away. Whoever turns "
            "out to be outmatched can call the battle off. To ask for a size, set `cap`."
        )
    return Card(words)


async def _warning(interaction: Interaction, mismatch: Mismatch) -> Card:
    battle = mismatch.battle
    own, theirs = expected_points(battle, 1)
    odds = tr(
        "You would expect {points} points to {other_points} with {side}.",
        points=own,
        other_points=theirs,
        side=side_name(battle, 1),
    )
    if battle.outmatched == 1:
        upshot = tr("You have little hope, and the battle would not count on the ladder.")
    else:
        upshot = tr(
            "That is no fair fight: it would not count on the ladder, and they could call it off."
        )
    lead = " ".join(["⚠️", odds, upshot, tr("Nothing is accepted yet.")])
    go_ahead = AnswerWarning(battle=battle.id, stamp=mismatch.stamp)
    buttons = [go_ahead.button(tr("Accept anyway"), discord.ButtonStyle.danger)]
    if not battle.rematch_of:
        again = go_ahead.but(stamp=mismatch.fresh_stamp)
        buttons.append(again.button(tr("Pick again"), discord.ButtonStyle.primary))
    card = Card(lead, rows=[buttons])
    # The lead says what matters, so a busy tactical computer is no reason to refuse.
    with suppress(Refusal):
        return await _with_forecast(interaction, battle, card)
    return card


async def _with_forecast(interaction: Interaction, battle: Battle, card: Card) -> Card:
    draw = partial(face_of(interaction, battle).forecast_card, battle, card.content, 1)
    return dataclasses.replace(await think(interaction, draw), rows=card.rows)
