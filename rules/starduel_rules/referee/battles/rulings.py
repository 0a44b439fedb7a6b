"""What a human referee can do to a battle. Every act is announced, and none shows an order."""

from collections.abc import Sequence
from dataclasses import replace

from starduel_rules.core import endings
from starduel_rules.core.ids import BattleId, ChannelId, MemberId
from starduel_rules.core.language import tr
from starduel_rules.core.pieces import Outcome, Side, other
from starduel_rules.core.refusal import Refusal, quoted
from starduel_rules.referee.battles import challenges, lookup, play
from starduel_rules.referee.desk import Asker, Sitting, Subject
from starduel_rules.referee.members import following
from starduel_rules.referee.time import deadlines
from starduel_rules.store import (
    battle_search,
    battles,
    campaigns,
    lanes,
    predictions,
    servers,
    steps,
)
from starduel_rules.store.battle import Battle, Seat, Secrets
from starduel_rules.store.database import Transaction
from starduel_rules.store.notices import Decree, Ruling


class Rulings(Subject):
    async def pause(self, asker: Asker, number: BattleId | None) -> Battle:
        async with self._desk.sitting() as sitting:
            battle, _ = await _live(sitting, asker, number)
            if battle.paused:
                raise Refusal(
                    tr("Battle {battle} is already paused. See /referee resume.", battle=battle.id)
                )
            await sitting.announce(
                battle, Ruling(battle=battle.id, referee=asker.user, act="paused")
            )
            return await pause(sitting, battle)

    async def resume(self, asker: Asker, number: BattleId | None) -> Battle:
        async with self._desk.sitting() as sitting:
            battle, secrets = await _live(sitting, asker, number)
            if not battle.paused:
                raise Refusal(tr("Battle {battle} is not paused.", battle=battle.id))
            await _check_campaign_runs(sitting.tx, battle)
            await sitting.announce(
                battle, Ruling(battle=battle.id, referee=asker.user, act="resumed")
            )
            return await resume(sitting, battle, secrets)

    async def extend(self, asker: Asker, number: BattleId | None, seconds: int) -> Battle:
        async with self._desk.sitting() as sitting:
            battle, _ = await _live(sitting, asker, number)
            if battle.paused:
                await _check_campaign_runs(sitting.tx, battle)
                raise Refusal(tr("A paused battle has no deadline. First use /referee resume."))
            await sitting.announce(
                battle,
                Ruling(battle=battle.id, referee=asker.user, act="extended", seconds=seconds),
            )
            campaign, round_ends = battle.origin.scored_in, battle.round_ends
            if campaign and round_ends and round_ends < (battle.deadline or 0) + seconds:
                battle = await deadlines.hold_round(sitting, battle, round_ends + seconds)
                decree = Decree(
                    campaign=campaign, by=asker.user, act="extended", figures=(seconds,)
                )
                await sitting.announce(battle, decree, lane=lanes.of_campaign(campaign))
            return await extend(sitting, battle, seconds)

    async def substitute(
        self, asker: Asker, number: BattleId | None, old: MemberId, new: Asker
    ) -> Battle:
        async with self._desk.sitting() as sitting:
            battle, _ = await _live(sitting, asker, number)
            if objection := battle.origin.objection_to_substitutes:
                raise Refusal(objection)
            if not battle.seats_of(old):
                raise Refusal(
                    tr("That player is not a captain in battle {battle}.", battle=battle.id)
                )
            if battle.seats_of(new.user):
                raise Refusal(tr("The substitute is already in this battle. Choose someone else."))
            await challenges.check_room(sitting.tx, new, "The substitute has")
            await sitting.announce(
                battle,
                Ruling(
                    battle=battle.id, referee=asker.user, act="substituted", users=(old, new.user)
                ),
            )
            return await substitute(sitting, battle, old, new)

    async def refuse(self, asker: Asker, number: BattleId, old: Asker) -> Battle:
        """A substitute who has yet to give an order hands the seat back."""
        async with self._desk.sitting() as sitting:
            battle, _ = await lookup.watched(sitting.tx, asker, number)
            lookup.check_live(battle)
            seats = battle.seats_of(asker.user)
            if not seats or not seats[0].substitute or battle.seats_of(old.user):
                raise Refusal(
                    tr("Only the substitute can refuse, and only while they have the seat.")
                )
            if not seats[0].silent:
                raise Refusal(tr("You have given an order, so the seat is yours. Ask a referee."))
            ruling = Ruling(battle=battle.id, referee=asker.user, act="refused", users=(old.user,))
            await sitting.announce(battle, ruling)
            return await substitute(sitting, battle, asker.user, old)

    async def move(self, asker: Asker, number: BattleId | None, channel: ChannelId) -> Battle:
        """A captain may too, once the log has nowhere to go."""
        async with self._desk.sitting() as sitting:
            battle, _ = await lookup.watched(sitting.tx, asker, number)
            if battle.place.log or not battle.seats_of(asker.user):
                await check_referee(sitting.tx, asker)
            await sitting.announce(
                battle, Ruling(battle=battle.id, referee=asker.user, act="moved")
            )
            return await move(sitting, battle, channel)

    async def to_end(self, asker: Asker, number: BattleId | None) -> tuple[Battle, bool]:
        """The battle that is meant, and whether it could have been no other."""
        async with self._desk.sitting() as sitting:
            battle, _ = await _live(sitting, asker, number)
            in_its_thread = asker.channel == battle.place.thread
            is_only_one = (
                len(await battle_search.of_server(sitting.tx, asker.server, "live", 2)) == 1
            )
            return battle, number is not None or in_its_thread or is_only_one

    async def end(
        self, asker: Asker, number: BattleId | None, winner: MemberId | None, draw: bool
    ) -> Battle:
        async with self._desk.sitting() as sitting:
            battle, _ = await _live(sitting, asker, number)
            return await _end(sitting, asker, battle, ruled_outcome(battle, winner, draw))

    async def award(self, asker: Asker, number: BattleId, winner: Side) -> Battle:
        """Ends it as a win for that side, which may be the computer's."""
        async with self._desk.sitting() as sitting:
            battle, _ = await _live(sitting, asker, number)
            return await _end(sitting, asker, battle, endings.lost_by(other(winner), "ruled"))

    async def may_rule(self, asker: Asker) -> bool:
        if asker.server_or_none is None:
            return False
        async with self._desk.reading() as tx:
            return await is_referee(tx, asker)

    async def managed(self, asker: Asker, number: BattleId) -> Battle:
        """Any that has begun, for a referee."""
        async with self._desk.reading() as tx:
            await check_referee(tx, asker)
            return (await lookup.watched(tx, asker, number))[0]


async def _end(sitting: Sitting, asker: Asker, battle: Battle, outcome: Outcome) -> Battle:
    await sitting.announce(battle, Ruling(battle=battle.id, referee=asker.user, act="ended"))
    return await play.end(sitting, await battles.note_act(sitting.tx, battle, "ended"), outcome)


async def is_referee(tx: Transaction, asker: Asker) -> bool:
    return asker.manages or (await servers.settings(tx, asker.server)).referee_role in asker.roles


async def check_referee(tx: Transaction, asker: Asker) -> None:
    if not await is_referee(tx, asker):
        raise Refusal(
            tr("That is for referees. An admin chooses their role with /settings referee.")
        )


def ruled_outcome(battle: Battle, winner: MemberId | None, draw: bool) -> Outcome:
    if winner is None:
        return endings.RULED_A_DRAW if draw else endings.VOIDED
    if draw:
        raise Refusal(tr("Name a winner or call it a draw, but not both."))
    if not (seats := battle.seats_of(winner)):
        raise Refusal(tr("That player is not a captain in battle {battle}.", battle=battle.id))
    return endings.lost_by(other(seats[0].side), "ruled")


async def move(sitting: Sitting, battle: Battle, channel: ChannelId) -> Battle:
    battle = await battles.change_place(
        sitting.tx, battle, channel=channel, log=channel, banner=None
    )
    return await play.show_again(sitting, battle, [])


async def pause(sitting: Sitting, battle: Battle) -> Battle:
    battle = await deadlines.stop(sitting, await battles.note_act(sitting.tx, battle, "paused"))
    sitting.changed.append(battle)
    return battle


async def resume(sitting: Sitting, battle: Battle, secrets: Secrets) -> Battle:
    left = battle.paused_with or battle.terms.pace
    battle = await battles.set_paused(sitting.tx, battle, None)
    battle = await battles.note_act(sitting.tx, battle, "resumed")
    return await play.carry_on(sitting, battle, secrets, left)


async def extend(sitting: Sitting, battle: Battle, seconds: int) -> Battle:
    battle = await battles.note_act(sitting.tx, battle, "extended", seconds)
    return await deadlines.extend(sitting, battle, seconds)


async def substitute(sitting: Sitting, battle: Battle, old: MemberId, new: Asker) -> Battle:
    return await hand_seats(sitting, battle, battle.seats_of(old), new.user, new.name)


async def hand_seats(
    sitting: Sitting, battle: Battle, taken: Sequence[Seat], captain: MemberId, name: str
) -> Battle:
    """Their orders go with whoever had them, unseen. The new captain gets at least a full turn."""
    tx, pace, seats = sitting.tx, battle.terms.pace, list(battle.seats)
    first = taken[0]
    is_returning = captain == (first.author or first.captain) and first.substitute != "before"
    for seat in taken:
        author = seat.author or seat.captain
        seats[seat.number] = replace(
            seat,
            captain=captain,
            captain_name=name,
            author=None if author == captain else author,
            substitute=None if is_returning else "during",
            silent=not is_returning,
        )
    battle = await battles.set_seats(tx, battle, seats)
    battle = await steps.clear_seats(tx, battle, [seat.number for seat in taken])
    battle = await battles.note_act(tx, battle, "substituted")
    await predictions.withdraw(tx, battle.id, captain)
    await following.bring_fans(tx, battle, [captain])
    if battle.paused_with is not None:
        sitting.changed.append(battle)
        return await battles.set_paused(tx, battle, max(battle.paused_with, pace))
    battle = await deadlines.hold_round(sitting, battle, sitting.now + pace)
    return await play.show_afresh(sitting, battle, pace)


async def _check_campaign_runs(tx: Transaction, battle: Battle) -> None:
    number = battle.origin.scored_in
    campaign = await campaigns.get(tx, battle.server, number) if number else None
    if campaign and campaign.status == "paused":
        raise Refusal(
            tr(
                "Battle {battle} is part of {campaign}, which is paused. "
                "First use /campaign resume.",
                battle=battle.id,
                campaign=quoted(campaign.charter.name),
            )
        )


async def _live(sitting: Sitting, asker: Asker, number: BattleId | None) -> tuple[Battle, Secrets]:
    await check_referee(sitting.tx, asker)
    battle, secrets = await lookup.watched(sitting.tx, asker, number)
    lookup.check_live(battle)
    return battle, secrets
