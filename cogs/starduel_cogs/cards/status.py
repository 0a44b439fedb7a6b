"""Where a battle stands, for someone who has just looked in."""

from collections.abc import Sequence
from itertools import pairwise

from starduel_cogs.cards import turn
from starduel_cogs.cards.battle import go_to, points, side_name, verdict, waiting_on
from starduel_cogs.cards.card import BLUE, GOLD, Card, embed
from starduel_cogs.cards.faces import face_of
from starduel_cogs.cards.text import percent
from starduel_cogs.controls.battle import MoveHere
from starduel_rules.core.ruleset import SIDES
from starduel_rules.store.battle import Battle, LogEntry

HOMELESS = (
    "I can no longer post this battle's cards: its channel is gone or closed to me. It goes on, "
    "and `/declare` still works. To move the log, use `/battle status` in another channel and "
    "press **Move the log here**."
)


def status_card(battle: Battle, log: Sequence[LogEntry], viewer: int) -> Card:
    live = battle.status == "live"
    homeless = live and battle.place.log is None
    shown = embed(
        turn.title(battle, battle.view, over=not live),
        "\n".join(catch_up(battle, log)),
        turn.ships(battle, battle.view, ongoing=live),
        "\n".join(turn.clock_lines(battle)) if live else points(battle),
        HOMELESS if homeless else "",
        colour=BLUE if live else GOLD,
    )
    orders = turn.prompt(battle).rows if live and battle.seats_of(viewer) else []
    move = [MoveHere(battle=battle.id).button("Move the log here")] if homeless else []
    return Card(embed=shown, rows=[*orders, go_to(battle) + move])


def catch_up(battle: Battle, log: Sequence[LogEntry]) -> list[str]:
    """Three lines: who is ahead, the heaviest blow, and what comes next."""
    strength = battle.rules.strength
    shares = [left / full for left, full in (strength(battle.view, side) for side in SIDES)]
    ahead, behind = sorted(SIDES, key=lambda side: -shares[side])
    relation = "is level with" if shares[ahead] == shares[behind] else "is ahead of"
    standing = (
        f"{side_name(battle, ahead)} ({percent(shares[ahead])}) {relation} "
        f"{side_name(battle, behind)} ({percent(shares[behind])})."
    )
    views = face_of(battle).after_each_turn(log)
    loss, number, side = max(
        (before - after, number, side)
        for side in SIDES
        for number, (before, after) in enumerate(
            pairwise([battle.opening_strength(side)[0], *(strength(v, side)[0] for v in views)]), 1
        )
    )
    blow = f"Hardest turn: {side_name(battle, side)} lost {loss:,} on turn {number}."
    if battle.status != "live":
        following = f"🏁 {verdict(battle)}"
    else:
        following = f"Still to declare: {waiting_on(battle) or 'nobody'}."
    return [standing, blow if loss > 0 else "Nobody has been hurt.", following]
