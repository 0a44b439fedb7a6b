"""How a battle, its sides and its ending are named on any card."""

from collections.abc import Callable

from starduel_cogs.kit.text import bold, plain
from starduel_rules.core import endings
from starduel_rules.core.language import tr
from starduel_rules.core.names import name_key
from starduel_rules.core.pieces import SIDES, Side
from starduel_rules.referee.public import Battle, Seat

Style = Callable[[str], str]
"""Makes a player's text fit for where it is going: `bold` for a card, `str` for a file."""


def battle_title(battle: Battle) -> str:
    if battle.status == "open":
        return tr("Challenge {challenge}", challenge=battle.id)
    return tr("Battle {battle}", battle=battle.id)


def names(battle: Battle, style: Style = bold) -> list[str]:
    """By seat. Ships that might share a name are told apart."""
    given = [seat.design.name for seat in battle.seats]
    if battle.terms.seats_a_side > 1:
        return [style(f"{tag} {name}") for tag, name in zip(tags(battle, str), given, strict=True)]
    keys = [name_key(name) for name in given]
    return [
        style(name if keys.count(keys[seat]) == 1 else f"{name} ({seat + 1})")
        for seat, name in enumerate(given)
    ]


def tags(battle: Battle, style: Style = bold) -> list[str]:
    """What the seats are called in the story: in a squadron A1, A2 and so on, to keep it short."""
    if battle.terms.seats_a_side == 1:
        return names(battle, style)
    sides = [seat.side for seat in battle.seats]
    return [style(f"{'AB'[side]}{sides[: n + 1].count(side)}") for n, side in enumerate(sides)]


def side_name(battle: Battle, side: Side, style: Style = bold) -> str:
    first = next(seat for seat in battle.seats if seat.side == side)
    if battle.terms.seats_a_side == 1:
        return names(battle, style)[first.number]
    if battle.terms.teams:
        return style(tr("Team {team}", team="AB"[side]))
    return style(tr("{captain}'s squadron", captain=battle.captain_names[first.number]))


def matchup(battle: Battle, style: Style = bold) -> str:
    return _versus(*(side_name(battle, side, style) for side in SIDES))


def captain(battle: Battle, seat: Seat) -> str:
    """By name: in an embed, a phone shows a mention of anyone it has not met as a bare number."""
    return plain(battle.captain_names[seat.number])


def waiting_on(battle: Battle) -> str:
    return ", ".join(dict.fromkeys(captain(battle, seat) for seat in battle.undeclared))


def captains_of(battle: Battle, side: Side) -> str:
    return ", ".join(dict.fromkeys(captain(battle, s) for s in battle.seats if s.side == side))


def with_captain(battle: Battle, side: Side) -> str:
    """A squadron is already named after its captain."""
    if battle.terms.seats_a_side > 1 and not battle.terms.teams:
        return side_name(battle, side)
    return f"{side_name(battle, side)} ({captains_of(battle, side)})"


def billing(battle: Battle) -> str:
    """The matchup, for those who know the captains better than their ships."""
    return _versus(*(with_captain(battle, side) for side in SIDES))


def verdict(battle: Battle, style: Style = bold) -> str:
    return _verdict(battle, *(side_name(battle, side, style) for side in SIDES))


def verdict_with_captains(battle: Battle) -> str:
    return _verdict(battle, *(with_captain(battle, side) for side in SIDES))


def _versus(first: str, second: str) -> str:
    return tr("{first} vs {second}", first=first, second=second)


def _verdict(battle: Battle, first: str, second: str) -> str:
    outcome = battle.outcome
    assert outcome is not None
    if any(each.act == "campaign_ended" for each in battle.acts):
        return tr(
            "The campaign was ended, so {first} against {second} has no result.",
            first=first,
            second=second,
        )
    return endings.in_words(outcome, first, second) or battle.rules.verdict(
        outcome.kind, first, second
    )
