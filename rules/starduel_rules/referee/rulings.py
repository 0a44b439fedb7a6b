"""What a human referee can do to a battle. Every act is announced, and none shows an order."""

from dataclasses import replace

from starduel_rules.core import endings
from starduel_rules.core.durations import HOUR
from starduel_rules.core.ids import BattleId, ChannelId, MemberId
from starduel_rules.core.pieces import Outcome, other
from starduel_rules.core.refusal import Refusal
from starduel_rules.referee import challenges, deadlines, lookup, play
from starduel_rules.referee.desk import Asker, Sitting, Subject
from starduel_rules.store import battles, servers, steps, timers
from starduel_rules.store.battle import Battle, Secrets
from starduel_rules.store.database import Transaction
from starduel_rules.store.notices import Ruling


class Rulings(Subject):
    async def pause(self, asker: Asker, number: BattleId | None) -> Battle:
        async with self._desk.sitting() as sitting:
            battle, _ = await _live(sitting, asker, number)
            if battle.paused:
                raise Refusal(f"Battle {battle.id} is already paused. See /referee resume.")
            await sitting.announce(
                battle, Ruling(battle=battle.id, referee=asker.user, act="paused")
            )
            return await pause(sitting, battle)

    async def resume(self, asker: Asker, number: BattleId | None) -> Battle:
        async with self._desk.sitting() as sitting:
            battle, secrets = await _live(sitting, asker, number)
            if not battle.paused:
                raise Refusal(f"Battle {battle.id} is not paused.")
            await sitting.announce(
                battle, Ruling(battle=battle.id, referee=asker.user, act="resumed")
            )
            return await resume(sitting, battle, secrets)

    async def extend(self, asker: Asker, number: BattleId | None, seconds: int) -> Battle:
        async with self._desk.sitting() as sitting:
            battle, _ = await _live(sitting, asker, number)
            if battle.paused:
                raise Refusal("A paused battle has no deadline. First use /referee resume.")
            await sitting.announce(
                battle,
                Ruling(battle=battle.id, referee=asker.user, act="extended", seconds=seconds),
            )
            return await deadlines.push_back(sitting, battle, seconds)

    async def substitute(
        self, asker: Asker, number: BattleId | None, old: MemberId, new: Asker
    ) -> Battle:
        async with self._desk.sitting() as sitting:
            battle, _ = await _live(sitting, asker, number)
            if objection := battle.origin.objection_to_substitutes:
                raise Refusal(objection)
            if not battle.seats_of(old):
                raise Refusal(f"That player is not a captain in battle {battle.id}.")
            if battle.seats_of(new.user):
                raise Refusal("The substitute is already in this battle. Choose someone else.")
            await challenges.check_room(sitting.tx, new, "The substitute has")
            await sitting.announce(
                battle,
                Ruling(
                    battle=battle.id, referee=asker.user, act="substituted", users=(old, new.user)
                ),
            )
            return await substitute(sitting, battle, old, new)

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

    async def end(
        self, asker: Asker, number: BattleId | None, winner: MemberId | None, draw: bool
    ) -> Battle:
        async with self._desk.sitting() as sitting:
            battle, _ = await _live(sitting, asker, number)
            outcome = ruled_outcome(battle, winner, draw)
            await sitting.announce(
                battle, Ruling(battle=battle.id, referee=asker.user, act="ended")
            )
            return await play.end(sitting, battle, outcome)


async def is_referee(tx: Transaction, asker: Asker) -> bool:
    return asker.manages or (await servers.settings(tx, asker.server)).referee_role in asker.roles


async def check_referee(tx: Transaction, asker: Asker) -> None:
    if not await is_referee(tx, asker):
        raise Refusal("That is for referees. An admin chooses their role with /settings referee.")


def ruled_outcome(battle: Battle, winner: MemberId | None, draw: bool) -> Outcome:
    if winner is None:
        return endings.RULED_A_DRAW if draw else endings.VOIDED
    if draw:
        raise Refusal("Name a winner or call it a draw, but not both.")
    if not (seats := battle.seats_of(winner)):
        raise Refusal(f"That player is not a captain in battle {battle.id}.")
    return endings.lost_by(other(seats[0].side), "ruled")


async def move(sitting: Sitting, battle: Battle, channel: ChannelId) -> Battle:
    battle = await battles.change_place(
        sitting.tx, battle, channel=channel, log=channel, banner=None
    )
    return await play.show_again(sitting, battle, [])


async def pause(sitting: Sitting, battle: Battle) -> Battle:
    left = (battle.deadline or 0) - sitting.now
    await timers.clear(sitting.tx, battle.id)
    battle = await battles.set_paused(sitting.tx, battle, max(left, min(battle.terms.pace, HOUR)))
    sitting.changed.append(battle)
    return battle


async def resume(sitting: Sitting, battle: Battle, secrets: Secrets) -> Battle:
    left = battle.paused_with or battle.terms.pace
    battle = await battles.set_paused(sitting.tx, battle, None)
    return await play.carry_on(sitting, battle, secrets, left)


async def substitute(sitting: Sitting, battle: Battle, old: MemberId, new: Asker) -> Battle:
    """The old captain's orders go with them, unseen, and the new one gets a full turn."""
    taken = [seat.number for seat in battle.seats_of(old)]
    seats = [
        replace(seat, captain=new.user, captain_name=new.name, author=seat.author or old)
        if seat.number in taken
        else seat
        for seat in battle.seats
    ]
    battle = await battles.set_seats(sitting.tx, battle, seats)
    battle = await steps.clear_seats(sitting.tx, battle, taken)
    if battle.paused:
        sitting.changed.append(battle)
        return await battles.set_paused(sitting.tx, battle, battle.terms.pace)
    return await play.show_afresh(sitting, battle, battle.terms.pace)


async def _live(sitting: Sitting, asker: Asker, number: BattleId | None) -> tuple[Battle, Secrets]:
    await check_referee(sitting.tx, asker)
    battle, secrets = await lookup.watched(sitting.tx, asker, number)
    lookup.check_live(battle)
    return battle, secrets
