"""A fleet battle's events in words: a short account, and the full log."""

from collections import Counter
from collections.abc import Sequence
from enum import IntEnum, auto
from typing import assert_never

from starduel_rules.core.narrator import Narrator
from starduel_rules.fleet import events as facts
from starduel_rules.fleet.hexes import COMPASS, on_map, place_name
from starduel_rules.fleet.missions import mission_of
from starduel_rules.fleet.state import FleetState

LONGEST_ACCOUNT = 9

VERDICTS = {
    "a_destroyed": "{b} swept {a} from the field.",
    "b_destroyed": "{a} swept {b} from the field.",
    "a_fled": "{a} fled; {b} holds the field.",
    "b_fled": "{b} fled; {a} holds the field.",
    "a_outfought": "Time ran out, and {b} had lost less than {a}.",
    "b_outfought": "Time ran out, and {a} had lost less than {b}.",
    "a_outplayed": "{b} won the mission against {a}.",
    "b_outplayed": "{a} won the mission against {b}.",
    "both_beaten": "Neither {a} nor {b} has a ship left fighting.",
    "stalemate": "{a} and {b} fought to a stalemate.",
}
MANEUVERS = {
    "alpha_strike": "alpha strike",
    "board": "boarding",
    "self_destruct": "self-destruct",
    "surrender": "surrender",
    "damage_control": "damage control",
}
DOOMS: dict[facts.Doom, str] = {
    "strikes": "strikes its colors",
    "explodes": "breaks up",
    "abandoned": "is abandoned",
    "sitting_duck": "is a sitting duck",
    "venting": "is venting atmosphere, and loses crew",
    "repairs": "makes emergency repairs",
    "stall": "stalls its engines",
    "spite": "fires everything, out of spite",
    "breach": "has a core breach",
    "miracle": "is made whole by a miracle",
    "disabled": "stays disabled",
    "stabilized": "stabilizes",
    "rams": "turns on the nearest enemy, to ram it",
}
_LEAVING = {
    "escaped": "💨 {} escapes.",
    "abandoned": "🚪 {} has no crew left.",
    "prize": "🏴 {} is captured by the victor.",
    "scuttled": "🧨 {} was rigged all along, and is lost.",
    "through": "🚪 {} is safely through the gate.",
    "wrecked": "☠️ {} is wrecked.",
}
_MOVING = {"helm": "moves", "flight": "runs", "drift": "drifts", "ram": "lurches"}
_RANKS = ["?", "A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"]

_Blow = facts.Shot | facts.Collided


class _Weight(IntEnum):
    """How much a moment matters. A crowded account leaves out the lightest first."""

    ROUTINE = auto()
    ASIDE = auto()
    DAMAGE = auto()
    CRISIS = auto()
    FATE = auto()
    OBJECTIVE = auto()
    DECIDING = auto()


_DOOMS_WEIGHTS: dict[facts.Doom, _Weight] = {
    "strikes": _Weight.FATE,
    "abandoned": _Weight.FATE,
    "miracle": _Weight.FATE,
    "stabilized": _Weight.CRISIS,
}


def account(
    events: Sequence[facts.Event],
    view: FleetState,
    names: Sequence[str] = (),
    longest: int = LONGEST_ACCOUNT,
) -> list[str]:
    """What mattered most in the turn, in the order that it happened. `names` are the ships'."""
    standing = [f"🚩 {line}"] if (line := mission_of(view).standing(view)) else []
    if not events:
        return standing or ["The fleets face each other, 14 hexes apart."]
    marks = [ship.marker for ship in view.ships]
    if names:
        marks = [f"{name} ({mark})" for name, mark in zip(names, marks, strict=True)]
    shots = [event for event in events if isinstance(event, facts.Shot)]
    blows = [event for event in events if isinstance(event, _Blow) and _hull_taken(event)]
    hardest, deciding = max(shots, key=_hull_taken, default=None), _deciding(blows, view)
    moments = [
        (_Weight.DECIDING if event is deciding else weight, words)
        for order, event in enumerate(events)
        for weight, words in _highlight(event, events[:order], marks, hardest=event is hardest)
    ]
    if shots and (idle := _without_a_face_card(events, view)):
        words = f"🃏 No face card suited {', '.join(idle)}, so any maneuver had to wait."
        moments.append((_Weight.ASIDE, words))
    hurt: Counter[str] = Counter()
    for blow in blows:
        hurt[view.ships[_victim(blow)].marker] += _hull_taken(blow)
    toll = ", ".join(f"{mark} −{lost}" for mark, lost in sorted(hurt.items()))
    quiet = "No hull is lost." if shots else "The fleets maneuver without a shot."
    return [*_abridged(moments, longest), f"🛡️ Hull lost: {toll}" if toll else quiet, *standing]


def by_turn(steps: Sequence[tuple[Sequence[facts.Event], FleetState]]) -> dict[int, list[str]]:
    """Every card and die. The steps must be consecutive."""
    told = {}
    for index, (events, state) in enumerate(steps):
        if events:
            number = steps[index - 1][1].turn if index else state.turn - 1
            told[number] = [_line(event, state) for event in events]
    return told


def _abridged(moments: Sequence[tuple[_Weight, str]], longest: int) -> list[str]:
    """Still in order. Of those that weigh the same, the later are kept."""
    weights: dict[str, _Weight] = {}
    for weight, words in moments:
        weights[words] = max(weight, weights.get(words, weight))
    if len(weights) < longest:
        return list(weights)
    kept = sorted(weights, key=weights.__getitem__)[-(longest - 2) :]
    more = f"…and {len(weights) - len(kept)} more, in the full log."
    return [*(words for words in weights if words in kept), more]


def _deciding(blows: Sequence[_Blow], view: FleetState) -> _Blow | None:
    """The last to cripple a freighter or a ship of a beaten side, or failing that the hardest."""
    for blow in reversed(blows):
        victim = view.ships[_victim(blow)]
        was_crippled = blow.hull_before <= blow.damage and not victim.hull
        if was_crippled and (victim.is_freighter or view.is_beaten(victim.first_side)):
            return blow
    return max(blows, key=_hull_taken, default=None)


def _victim(blow: _Blow) -> int:
    return blow.target if isinstance(blow, facts.Shot) else blow.ship


def _hull_taken(blow: _Blow) -> int:
    return min(blow.damage, blow.hull_before)


def _without_a_face_card(events: Sequence[facts.Event], view: FleetState) -> list[str]:
    """Ships that held their fire and could not have maneuvered. It gives away no order."""
    faces = [each.rank - 10 for each in events if isinstance(each, facts.Dealt) and each.rank > 10]
    acted = {each.ship for each in events if isinstance(each, facts.Shot | facts.Attempted)}
    return [
        ship.marker
        for number, ship in enumerate(view.ships)
        if ship.status == "fighting" and not ship.flagship and number not in acted
        if not ship.is_freighter
        if all(face > len(ship.captain) for face in faces)
    ]


def why_called_off(attempt: facts.Attempted, earlier: Sequence[facts.Event]) -> str:
    """What had happened in the turn to make a maneuver impossible."""
    if attempt.target is None:
        return "its own state had changed"
    for event in earlier:
        match event:
            case facts.Exploded(ship=attempt.target) | facts.Left(ship=attempt.target):
                return "the target was gone"
            case facts.DoomRoll(ship=attempt.target, result="strikes" | "abandoned"):
                return "the target was out of the fight"
            case facts.Boarding(target=attempt.target, result="taken"):
                return "the target was already taken"
            case facts.Attempted(ship=attempt.target, maneuver="surrender", possible=True):
                if attempt.maneuver == "alpha_strike":
                    return "the target had surrendered"
            case facts.Mended(ship=attempt.target) if attempt.maneuver == "board":
                return "the target had repaired its hull"
    return "the target was out of its reach"


def _highlight(
    event: facts.Event, earlier: Sequence[facts.Event], marks: list[str], *, hardest: bool
) -> list[tuple[_Weight, str]]:
    match event:
        case facts.Shot() if 0 < event.hull_before <= event.damage:
            weapon = f"{marks[event.ship]}'s {event.weapon}"
            return [(_Weight.CRISIS, f"🔥 {weapon} leaves {marks[event.target]} at 0 hull.")]
        case facts.Shot() if (hardest or event.damage > 2) and event.damage and event.hull_before:
            weapon = f"{marks[event.ship]}'s {event.weapon}"
            verb = "tears into" if event.damage > 2 else "hits"
            words = f"🎯 {weapon} {verb} {marks[event.target]} for {event.damage}."
            return [(_Weight.CRISIS if hardest else _Weight.DAMAGE, words)]
        case facts.Collided():
            cripples = 0 < event.hull_before <= event.damage
            return [(_Weight.CRISIS if cripples else _Weight.DAMAGE, _on_mission(event, marks))]
        case facts.Scored() | facts.Towed():
            return [(_Weight.OBJECTIVE, _on_mission(event, marks))]
        case facts.DoomRoll() if event.result not in {"explodes", "disabled"}:
            weight = _DOOMS_WEIGHTS.get(event.result, _Weight.ASIDE)
            return [(weight, f"🎲 {marks[event.ship]} {DOOMS[event.result]}.")]
        case facts.Moved(how="ram"):
            return [(_Weight.DAMAGE, f"☄️ {marks[event.ship]} lurches into the nearest ship.")]
        case facts.Attempted(possible=True, maneuver="alpha_strike") if event.target is not None:
            words = f"⚡ {marks[event.ship]} throws everything at {marks[event.target]}."
            return [(_Weight.ASIDE, words)]
        case facts.Attempted(possible=True, maneuver="surrender"):
            return [(_Weight.FATE, f"🏳️ {marks[event.ship]} surrenders. Or does it?")]
        case facts.Attempted(possible=True, maneuver="self_destruct"):
            return [(_Weight.CRISIS, f"🧨 {marks[event.ship]} self-destructs.")]
        case facts.Attempted(possible=False):
            target = "" if event.target is None else f" on {marks[event.target]}"
            attempt = f"{marks[event.ship]}'s {MANEUVERS[event.maneuver]}{target}"
            words = f"🚫 {attempt} is called off: {why_called_off(event, earlier)}."
            return [(_Weight.ASIDE, words)]
        case facts.Mended() if earlier and isinstance(earlier[-1], facts.Attempted):
            words = f"🔧 {marks[event.ship]}'s damage control brings it to {event.hull} hull."
            return [(_Weight.ROUTINE, words)]
        case facts.Boarding():
            weight = _Weight.DAMAGE if event.result == "repelled" else _Weight.FATE
            return [(weight, _boarding(event, marks))]
        case facts.Exploded():
            return [(_Weight.FATE, f"💥 {marks[event.ship]} explodes!")]
        case facts.Left():
            weight = _Weight.OBJECTIVE if event.how in {"through", "wrecked"} else _Weight.FATE
            return [(weight, _LEAVING[event.how].format(marks[event.ship]))]
    return []


def _on_mission(event: facts.Collided | facts.Scored | facts.Towed, marks: list[str]) -> str:
    match event:
        case facts.Collided():
            return f"🪨 {marks[event.ship]} ploughs into asteroids, for {event.damage}."
        case facts.Scored():
            return f"📡 Side {'AB'[event.side]} holds the beacon and scores. It jumps."
        case facts.Towed(taken=True):
            return f"⚓ {marks[event.ship]} takes a derelict in tow."
        case _:
            return f"⚓ {marks[event.ship]} drops a derelict."


def _boarding(event: facts.Boarding, marks: list[str]) -> str:
    ending = {"taken": "and takes it", "repelled": "and is thrown back", "trap": "and it's a trap"}
    return f"⚔️ {marks[event.ship]} boards {marks[event.target]}, {ending[event.result]}."


def _line(event: facts.Event, state: FleetState) -> str:
    marks = [ship.marker for ship in state.ships]
    match event:
        case facts.Powered(power=(move, shields, weapons)):
            how = f"rolls {event.roll}" if event.roll else "chooses"
            return (
                f"{marks[event.ship]} {how}: move d{move}, shields d{shields}, weapons d{weapons}"
            )
        case facts.Initiative():
            rolls = ", ".join(f"{a}–{b}" for a, b in event.rolls)
            return f"Initiative {rolls}: {'AB'[event.first]} acts first"
        case facts.Dealt():
            return f"Card {_RANKS[event.rank]}{event.suit}"
        case facts.Moved():
            verb = _MOVING[event.how]
            roll = f" rolls {event.roll} and" if event.roll else ""
            end = f"to {place_name(event.path[-1])}" if on_map(event.path[-1]) else "off the map"
            return f"{marks[event.ship]}{roll} {verb} {end}, facing {COMPASS[event.facing]}"
        case facts.Shot():
            return f"{marks[event.ship]} {event.weapon} at {marks[event.target]}: {_dice(event)}"
        case facts.DoomRoll():
            dice = "+".join(map(str, event.dice))
            return f"{marks[event.ship]} at 0 hull rolls {dice}: {DOOMS[event.result]}"
        case facts.Risk():
            chance = f"{min(event.times, 6)} in 6 chance"
            return f"{marks[event.ship]} has a {chance} to explode, and rolls {event.roll}"
        case facts.Mended():
            roll = f" rolls {event.roll} and" if event.roll else ""
            return f"{marks[event.ship]}{roll} repairs to {event.hull} hull"
        case facts.Attempted():
            target = "" if event.target is None else f" on {marks[event.target]}"
            words = f"{marks[event.ship]} tries its {MANEUVERS[event.maneuver]}{target}"
            return words if event.possible else f"{words}, but no longer can"
        case facts.Boarding():
            rolls = " Rolls {} and {}, plus size.".format(*event.rolls) if event.rolls else ""
            return _boarding(event, marks) + rolls
        case facts.Exploded():
            return f"💥 {marks[event.ship]} explodes at {place_name(event.at)}"
        case facts.Left():
            return _LEAVING[event.how].format(marks[event.ship])
        case facts.Collided() | facts.Scored() | facts.Towed():
            return _on_mission(event, marks)
        case _:
            assert_never(event)


def _dice(shot: facts.Shot) -> str:
    attack = f"d{shot.attack_die} {shot.attack_roll}{_bonus(shot.attack_bonus)}"
    shield = f"d{shot.shield_die}" if shot.shield_die else "no shields"
    defense = f"{shield} {' or '.join(map(str, shot.shield_rolls))}{_bonus(shot.shield_bonus)}"
    soaked = f" ({shot.soaked} more soaked)" if shot.soaked else ""
    return f"{attack} against {defense} = {shot.damage}{soaked}"


def _bonus(amount: int) -> str:
    return f"+{amount}" if amount else ""


class FleetNarrator(Narrator[FleetState, facts.Event]):
    def account(
        self, events: Sequence[facts.Event], view: FleetState, names: Sequence[str]
    ) -> list[str]:
        return account(events, view)

    def chronicle(
        self, steps: Sequence[tuple[Sequence[facts.Event], FleetState]], names: Sequence[str]
    ) -> dict[int, list[str]]:
        return by_turn(steps)

    def verdict(self, kind: str, a: str, b: str) -> str:
        return VERDICTS[kind].format(a=a, b=b)
