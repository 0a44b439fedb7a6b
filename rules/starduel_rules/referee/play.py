"""Moving a battle on, inside a use case's transaction."""

from secrets import token_hex
from typing import Any

from starduel_rules.core.dice import SeededDice
from starduel_rules.core.ruleset import Outcome, Side, Step
from starduel_rules.referee.desk import Sitting
from starduel_rules.store import battles, servers, steps
from starduel_rules.store.battle import Battle, Secrets
from starduel_rules.store.notices import Banner, OpenThread, Report, Result


async def begin(sitting: Sitting, battle: Battle) -> Battle:
    rules, seed = battle.rules, token_hex(16)
    battle = await battles.begin(sitting.tx, battle, seed)
    await sitting.announce(battle, Banner(battle=battle.id))
    if (await servers.settings(sitting.tx, battle.server)).threads:
        await sitting.announce(battle, OpenThread(battle=battle.id))
    opening = rules.start(
        [(seat.side, seat.design) for seat in battle.seats],
        rules.options_type.model_validate(battle.terms.options),
        SeededDice(seed, 0),
    )
    return await _take(sitting, battle, Secrets(seed, opening.state), opening)


async def resolve_if_ready(sitting: Sitting, battle: Battle, secrets: Secrets) -> Battle:
    if battle.undeclared:
        sitting.changed.append(battle)
        return battle
    dice = SeededDice(secrets.seed, battle.step + 1)
    step = battle.rules.resolve(secrets.state, secrets.orders, dice)
    return await _take(sitting, battle, secrets, step)


def conceded(kind: str, loser: Side) -> Outcome:
    return Outcome(kind=kind, points=(4, 0) if loser else (0, 4))


async def end(
    sitting: Sitting, battle: Battle, secrets: Secrets, outcome: Outcome, untold: int | None = None
) -> Battle:
    """`untold` is the first step that no card has shown yet."""
    battle = await battles.end(sitting.tx, battle, secrets, outcome, sitting.now)
    first = battle.step + 1 if untold is None else untold
    await sitting.announce(
        battle, Report(battle=battle.id, first=first, last=battle.step, final=True)
    )
    await sitting.announce(battle, Result(battle=battle.id))
    return battle


async def _take(sitting: Sitting, battle: Battle, secrets: Secrets, step: Step[Any, Any]) -> Battle:
    battle = await steps.add(sitting.tx, battle, secrets.orders, step)
    if step.outcome:
        return await end(sitting, battle, secrets, step.outcome, battle.step)
    await sitting.announce(
        battle, Report(battle=battle.id, first=battle.step, last=battle.step, final=False)
    )
    return battle
