"""A fleet battle's events in words: a short account, and the full log."""

from collections import Counter
from collections.abc import Sequence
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
    "prize": "🏴 {} goes to the victor as a prize.",
    "scuttled": "🧨 {} was rigged all along, and is lost.",
    "through": "🚪 {} is safely through the gate.",
    "wrecked": "☠️ {} is wrecked.",
}
_MOVING = {"helm": "moves", "flight": "runs", "drift": "drifts", "ram": "lurches"}
_RANKS = ["?", "A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"]


def account(
    events: Sequence[facts.Event], view: FleetState, names: Sequence[str] = ()
) -> list[str]:
    """The turn's most dramatic moments, in the order they happened. `names` are the ships'."""
    standing = [f"🚩 {line}"] if (line := mission_of(view).standing(view)) else []
    if not events:
        return standing or ["The fleets face each other, 14 hexes apart."]
    marks = [ship.marker for ship in view.ships]
    if names:
        marks = [f"{name} ({mark})" for name, mark in zip(names, marks, strict=True)]
    shots = [event for event in events if isinstance(event, facts.Shot)]
    hardest = max(shots, key=lambda shot: min(shot.damage, shot.hull_before), default=None)
    moments = [
        (drama, order, words)
        for order, event in enumerate(events)
        for drama, words in _highlight(event, events[:order], marks, hardest=event is hardest)
    ]
    if shots and (idle := _without_a_face_card(events, view)):
        words = f"🃏 No face card suited {', '.join(idle)}, so any maneuver had to wait."
        moments.append((3, len(events), words))
    room = LONGEST_ACCOUNT - 1 if len(moments) < LONGEST_ACCOUNT else LONGEST_ACCOUNT - 2
    kept = sorted(sorted(moments, reverse=True)[:room], key=lambda each: each[1])
    lines = list(dict.fromkeys(words for _, _, words in kept))
    if len(moments) > room:
        lines.append(f"…and {len(moments) - room} more, in the full log.")
    hurt: Counter[str] = Counter()
    for shot in shots:
        hurt[view.ships[shot.target].marker] += min(shot.damage, shot.hull_before)
    for crash in (event for event in events if isinstance(event, facts.Collided)):
        hurt[view.ships[crash.ship].marker] += min(crash.damage, crash.hull_before)
    toll = ", ".join(f"{mark} −{lost}" for mark, lost in sorted((+hurt).items()))
    quiet = "No hull is lost." if shots else "The fleets maneuver without a shot."
    return [*lines, f"🛡️ Hull lost: {toll}" if toll else quiet, *standing]


def by_turn(steps: Sequence[tuple[Sequence[facts.Event], FleetState]]) -> dict[int, list[str]]:
    """Every card and die. The steps must be consecutive."""
    told = {}
    for index, (events, state) in enumerate(steps):
        if events:
            number = steps[index - 1][1].turn if index else state.turn - 1
            told[number] = [_line(event, state) for event in events]
    return told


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
) -> list[tuple[int, str]]:
    match event:
        case facts.Shot() if 0 < event.hull_before <= event.damage:
            weapon = f"{marks[event.ship]}'s {event.weapon}"
            return [(6, f"🔥 {weapon} leaves {marks[event.target]} at 0 hull.")]
        case facts.Shot() if (hardest or event.damage > 2) and event.damage and event.hull_before:
            weapon = f"{marks[event.ship]}'s {event.weapon}"
            verb = "tears into" if event.damage > 2 else "hits"
            words = f"🎯 {weapon} {verb} {marks[event.target]} for {event.damage}."
            return [(4 if hardest else 2, words)]
        case facts.Collided() | facts.Scored() | facts.Towed():
            return [(5 if isinstance(event, facts.Collided) else 9, _on_mission(event, marks))]
        case facts.DoomRoll() if event.result not in {"explodes", "disabled"}:
            final = event.result in {"strikes", "abandoned", "miracle"}
            drama = 8 if final else 6 if event.result == "stabilized" else 2
            return [(drama, f"🎲 {marks[event.ship]} {DOOMS[event.result]}.")]
        case facts.Moved(how="ram"):
            return [(5, f"☄️ {marks[event.ship]} lurches into the nearest ship.")]
        case facts.Attempted(possible=True, maneuver="alpha_strike") if event.target is not None:
            return [(3, f"⚡ {marks[event.ship]} throws everything at {marks[event.target]}.")]
        case facts.Attempted(possible=True, maneuver="surrender"):
            return [(9, f"🏳️ {marks[event.ship]} surrenders. Or does it?")]
        case facts.Attempted(possible=True, maneuver="self_destruct"):
            return [(7, f"🧨 {marks[event.ship]} self-destructs.")]
        case facts.Attempted(possible=False):
            target = "" if event.target is None else f" on {marks[event.target]}"
            attempt = f"{marks[event.ship]}'s {MANEUVERS[event.maneuver]}{target}"
            return [(2, f"🚫 {attempt} is called off: {why_called_off(event, earlier)}.")]
        case facts.Mended() if earlier and isinstance(earlier[-1], facts.Attempted):
            return [(5, f"🔧 {marks[event.ship]}'s damage control brings it to {event.hull} hull.")]
        case facts.Boarding():
            return [(5 if event.result == "repelled" else 9, _boarding(event, marks))]
        case facts.Exploded():
            return [(9, f"💥 {marks[event.ship]} explodes!")]
        case facts.Left():
            return [
                (
                    10 if event.how in {"through", "wrecked"} else 8,
                    _LEAVING[event.how].format(marks[event.ship]),
                )
            ]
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
