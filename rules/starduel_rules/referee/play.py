"""Moving a battle on, inside a use case's transaction."""

from dataclasses import replace
from secrets import token_hex
from typing import Any

from starduel_rules.core import endings
from starduel_rules.core.dice import SeededDice
from starduel_rules.core.ruleset import SIDES, Outcome, Step
from starduel_rules.referee import ladder, turn_clock
from starduel_rules.referee.desk import Sitting
from starduel_rules.store import battles, players, servers, steps, timers
from starduel_rules.store.battle import Battle, Secrets
from starduel_rules.store.notices import Banner, Headline, OpenThread, Report, Result, Ruling
from starduel_rules.store.timers import Timer

MISSES_TO_FORFEIT = 3


async def begin(sitting: Sitting, battle: Battle, standing: dict[int, Any] | None = None) -> Battle:
    rules, seed = battle.rules, token_hex(16)
    battle = await battles.begin(sitting.tx, battle, seed)
    await sitting.announce(battle, Banner(battle=battle.id))
    if (await servers.settings(sitting.tx, battle.server)).threads:
        await sitting.announce(battle, OpenThread(battle=battle.id))
    await tell_feed(sitting, battle, Headline(battle=battle.id, news="started"))
    opening = rules.start(
        [(seat.side, seat.design) for seat in battle.seats],
        battle.terms.chosen,
        SeededDice(seed, 0),
        battle.terms.damage,
    )
    return await _play_from(
        sitting, battle, Secrets(seed, None, standing=standing or {}), opening, {}
    )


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
        return await end(sitting, battle, secrets, outcome)
    for seat in misses:
        secrets.orders[seat] = rules.default_order(rules.view(secrets.state, seat), seat)
    # Teammates are still here, and should not have to wait out every deadline.
    vanished = [seat for seat, count in misses.items() if count >= MISSES_TO_FORFEIT]
    await hand_over(sitting, battle, secrets, vanished)
    return await advance(sitting, battle, secrets, misses)


async def play_out(sitting: Sitting, battle: Battle, secrets: Secrets) -> Battle:
    """To the end at once, keeping to the captains' own orders as far as they go."""
    await sitting.announce(battle, Ruling(battle=battle.id, referee=0, act="played_out"))
    secrets.stand_in = battle.rules.caretaker("Admiral")
    return await advance(sitting, replace(battle, paused_with=None), secrets)


async def hand_over(sitting: Sitting, battle: Battle, secrets: Secrets, seats: list[int]) -> None:
    """Puts the computer in command of these seats."""
    for seat in seats:
        secrets.standing[seat] = battle.rules.caretaker("Admiral")
        await steps.set_standing(sitting.tx, battle, seat, secrets.standing[seat])
    for captain in {battle.seats[seat].captain for seat in seats} - {None}:
        await sitting.announce(battle, Ruling(battle=battle.id, referee=captain, act="left"))


async def end(
    sitting: Sitting, battle: Battle, secrets: Secrets, outcome: Outcome, untold: int | None = None
) -> Battle:
    """`untold` is the first step that no card has shown yet."""
    battle = await battles.end(sitting.tx, battle, secrets, outcome, sitting.now)
    await timers.clear(sitting.tx, battle.id)
    await ladder.rate(sitting.tx, battle)
    if campaign := battle.terms.campaign:
        await sitting.set_timers(
            Timer(campaign, "tally", 0, battle.server, sitting.now, sitting.now)
        )
    first = battle.step + 1 if untold is None else untold
    await sitting.announce(
        battle, Report(battle=battle.id, first=first, last=battle.step, final=True)
    )
    await sitting.announce(battle, Result(battle=battle.id))
    await tell_feed(sitting, battle, Headline(battle=battle.id, news="ended"))
    # Captains who take their turns by mention are in the thread, and see the last card there.
    captains = await players.preferences(sitting.tx, battle.server, battle.captains)
    away = [user for user, each in captains.items() if each.pings == "dm" or not battle.place.log]
    followers = await players.followers(sitting.tx, battle.id)
    await turn_clock.call(sitting, battle, away + followers, reminder=False)
    return battle


async def show_again(sitting: Sitting, battle: Battle, pings: list[int]) -> None:
    final = battle.status == "ended"
    await sitting.announce(
        battle,
        Report(battle=battle.id, first=battle.step, last=battle.step, final=final, pings=pings),
    )


async def tell_feed(sitting: Sitting, battle: Battle, headline: Headline) -> None:
    if not battle.terms.practice and (await servers.settings(sitting.tx, battle.server)).feed:
        await sitting.announce(battle, headline, lane=f"feed {battle.server}")


def _resolve(battle: Battle, secrets: Secrets) -> Step[Any, Any]:
    rules = battle.rules
    for seat in set(rules.waiting_on(secrets.state)) - set(secrets.orders):
        view = rules.view(secrets.state, seat)
        own = secrets.standing.get(seat)
        standing = own if own and rules.covers(view, seat, own) else secrets.stand_in
        secrets.orders[seat] = rules.standing_order(view, seat, standing)
    return rules.resolve(secrets.state, secrets.orders, SeededDice(secrets.seed, battle.step + 1))


async def _play_from(
    sitting: Sitting, battle: Battle, secrets: Secrets, step: Step[Any, Any], misses: dict[int, int]
) -> Battle:
    """Takes this step, and each further one that standing orders cover, for a single card."""
    untold = battle.step + 1
    while True:
        battle = await steps.add(sitting.tx, battle, secrets.orders, misses, step)
        if step.outcome:
            return await end(sitting, battle, secrets, step.outcome, untold)
        secrets.state, secrets.orders, misses = step.state, {}, {}
        battle = replace(battle, declared=secrets.declared(battle.rules))
        if battle.undeclared:
            break
        step = _resolve(battle, secrets)
    battle, pings = await turn_clock.start(sitting, battle, battle.terms.pace)
    await sitting.announce(
        battle, Report(battle=battle.id, first=untold, last=battle.step, final=False, pings=pings)
    )
    return battle
