"""Moving a battle on, inside a use case's transaction."""

from dataclasses import replace
from secrets import token_hex

from starduel_rules.core import endings
from starduel_rules.core.dice import SeededDice, secret_dice
from starduel_rules.core.durations import MINUTE
from starduel_rules.core.frozen import Frozen
from starduel_rules.core.ids import MemberId
from starduel_rules.core.pieces import SIDES, Outcome, Position, Step
from starduel_rules.referee.battles import aftermath
from starduel_rules.referee.desk import Sitting
from starduel_rules.referee.members import feed, following
from starduel_rules.referee.time import deadlines
from starduel_rules.store import battles, lanes, servers, steps, timers
from starduel_rules.store.battle import Battle, Secrets
from starduel_rules.store.notices import Banner, BattleEnded, OpenThread, Report, Ruling
from starduel_rules.store.timers import NOBODY

MISSES_TO_FORFEIT = 3
SHIP_TURNS_AT_ONCE = 60
"""How much one transaction plays: 30 turns of a duel, or 5 of twelve ships. Others wait on it."""


async def begin(
    sitting: Sitting, battle: Battle, standing: dict[int, Frozen] | None = None
) -> Battle:
    seed = token_hex(16)
    battle = await battles.begin(sitting.tx, battle, seed)
    for seat, orders in (standing or {}).items():
        await steps.set_standing(sitting.tx, battle, seat, orders)
    if battle.captains:
        await _announce_start(sitting, battle)
    else:
        # Nobody is waiting on a battle between computers. Its round's post gives the result.
        battle = await battles.change_place(sitting.tx, battle, log=None)
    opening = battle.rules.start(
        [(seat.side, seat.design) for seat in battle.seats],
        battle.options,
        SeededDice(seed, 0),
        battle.terms.damage,
    )
    secrets = Secrets(seed, opening.state, standing=standing or {})
    return await _play_from(sitting, battle, secrets, opening, {})


async def advance(
    sitting: Sitting, battle: Battle, secrets: Secrets, misses: dict[int, int] | None = None
) -> Battle:
    """After any change of orders: resolves the turn if they are now all in."""
    battle = replace(battle, declared=secrets.declared(battle.rules))
    if battle.undeclared or battle.paused:
        sitting.changed.append(battle)
        return battle
    return await _play_from(sitting, battle, secrets, _resolve(battle, secrets), misses or {})


async def time_out(sitting: Sitting, battle: Battle, secrets: Secrets) -> Battle:
    rules = battle.rules
    misses = {seat.number: battle.misses.get(seat.number, 0) + 1 for seat in battle.undeclared}
    present = {
        battle.seats[seat].side
        for seat in rules.waiting_on(secrets.state)
        if misses.get(seat, 0) < MISSES_TO_FORFEIT
    }
    if gone := [side for side in SIDES if side not in present]:
        outcome = endings.lost_by(gone[0], "forfeited") if present else endings.ABANDONED
        return await end(sitting, battle, outcome)
    for seat in misses:
        secrets.orders[seat] = _default_order(battle, secrets, seat)
    # Teammates are still here, and should not have to wait out every deadline.
    vanished = [seat for seat, count in misses.items() if count >= MISSES_TO_FORFEIT]
    await hand_over(sitting, battle, secrets, vanished)
    return await advance(sitting, battle, secrets, misses)


async def play_out(sitting: Sitting, battle: Battle, secrets: Secrets) -> Battle:
    """To the end, keeping to the captains' own orders as far as they go.

    A long battle is played in parts, so call this again until it has ended.
    """
    if battle.place.untold is None:
        await sitting.announce(battle, Ruling(battle=battle.id, referee=NOBODY, act="played_out"))
        battle = await battles.note_act(sitting.tx, battle, "played_out")
    secrets.stand_in = battle.rules.caretaker("Admiral")
    return await advance(sitting, replace(battle, paused_with=None), secrets)


async def hand_over(sitting: Sitting, battle: Battle, secrets: Secrets, seats: list[int]) -> None:
    """Puts the computer in command of these seats."""
    for seat in seats:
        secrets.standing[seat] = battle.rules.caretaker("Admiral")
        await steps.set_standing(sitting.tx, battle, seat, secrets.standing[seat])
    for captain in filter(None, {battle.seats[seat].captain for seat in seats}):
        await sitting.announce(battle, Ruling(battle=battle.id, referee=captain, act="left"))


async def end(
    sitting: Sitting, battle: Battle, outcome: Outcome, untold: int | None = None
) -> Battle:
    """`untold` is the first step that no card has shown yet."""
    battle = await battles.end(sitting.tx, battle, outcome, sitting.now)
    await timers.clear(sitting.tx, battle.id)
    first = _first_untold(battle) if untold is None else untold
    battle = await _report(sitting, battle, first, [])
    if battle.origin.posts_its_result:
        await sitting.announce(battle, BattleEnded(battle=battle.id))
    for listener in aftermath.LISTENERS:
        await listener(sitting, battle)
    return battle


async def carry_on(
    sitting: Sitting, battle: Battle, secrets: Secrets, seconds: int | None = None
) -> Battle:
    """For a battle whose clock is not running: plays on if it can, or else shows the turn."""
    if battle.undeclared:
        return await show_afresh(sitting, battle, seconds or battle.terms.pace)
    return await advance(sitting, battle, secrets)


async def show_afresh(sitting: Sitting, battle: Battle, seconds: int) -> Battle:
    """A new card for this turn, with so long to answer it."""
    # Whatever was shown of this turn before no longer counts.
    nobody_told = dict.fromkeys(battle.place.told, -1)
    battle = await battles.change_place(sitting.tx, battle, owed=battle.step, told=nobody_told)
    battle, pings = await deadlines.restart(sitting, battle, seconds)
    return await show_again(sitting, battle, pings)


async def show_again(sitting: Sitting, battle: Battle, pings: list[MemberId]) -> Battle:
    return await _report(sitting, battle, min(_first_untold(battle), battle.step), pings)


async def _announce_start(sitting: Sitting, battle: Battle) -> None:
    round_post = [lanes.of_campaign(number)] if (number := battle.origin.scored_in) else []
    await sitting.announce(battle, Banner(battle=battle.id), follows=round_post)
    if (await servers.settings(sitting.tx, battle.server)).threads:
        await sitting.announce(battle, OpenThread(battle=battle.id))
    await feed.tell(sitting, battle, "started")
    await following.call_to_battle(sitting, battle)


async def _report(sitting: Sitting, battle: Battle, first: int, pings: list[MemberId]) -> Battle:
    final = battle.status == "ended"
    await sitting.announce(
        battle, Report(battle=battle.id, first=first, last=battle.step, final=final, pings=pings)
    )
    if battle.place.untold is not None:
        battle = await battles.change_place(sitting.tx, battle, untold=None)
    return battle


def _first_untold(battle: Battle) -> int:
    return battle.step + 1 if battle.place.untold is None else battle.place.untold


def _default_order(battle: Battle, secrets: Secrets, seat: int) -> Frozen:
    view = battle.rules.view(secrets.state, seat)
    if battle.terms.default_mixes:
        return battle.rules.default_mix(
            view, seat, secret_dice(secrets.seed, battle.step + 1, seat)
        )
    return battle.rules.default_order(view, seat)


def _resolve(battle: Battle, secrets: Secrets) -> Step[Position, Frozen]:
    """The next step. The computer first gives the order of each seat that has none."""
    rules, number = battle.rules, battle.step + 1
    for seat in set(rules.waiting_on(secrets.state)) - set(secrets.orders):
        view = rules.view(secrets.state, seat)
        own = secrets.standing.get(seat)
        standing = own if own and rules.covers(view, seat, own) else secrets.stand_in
        dice = secret_dice(secrets.seed, number, seat)
        secrets.orders[seat] = rules.mixed_order(view, seat, standing, dice)
    return rules.resolve(secrets.state, secrets.orders, SeededDice(secrets.seed, number))


async def _play_from(
    sitting: Sitting,
    battle: Battle,
    secrets: Secrets,
    step: Step[Position, Frozen],
    misses: dict[int, int],
) -> Battle:
    """Takes this step, and each further one that standing orders cover, for a single card."""
    untold = _first_untold(battle)
    ships = sum(len(battle.rules.logistics.ships(seat.design)) for seat in battle.seats)
    last_for_now = battle.step + SHIP_TURNS_AT_ONCE // ships
    while True:
        battle = await steps.add(sitting.tx, battle, secrets.orders, misses, step)
        if step.outcome:
            return await end(sitting, battle, step.outcome, untold)
        secrets.state, secrets.orders, misses = step.state, {}, {}
        battle = replace(battle, declared=secrets.declared(battle.rules))
        if battle.undeclared:
            battle, pings = await deadlines.start(sitting, battle, battle.terms.pace)
            return await _report(sitting, battle, untold, pings)
        if battle.step >= last_for_now:
            # A stand-in is not stored, so whoever brought it gets a minute to come back with it.
            due_at = sitting.now + (MINUTE if secrets.stand_in else 0)
            await sitting.set_timers(timers.for_battle(battle, "play_on", due_at))
            return await battles.change_place(sitting.tx, battle, untold=untold)
        step = _resolve(battle, secrets)
