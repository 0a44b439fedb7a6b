"""A fleet battle's events in words: a short account, and the full log."""

from collections import Counter
from collections.abc import Sequence
from enum import IntEnum, auto
from typing import assert_never

from starduel_rules.core.language import tr, tr_as, tr_count, translatable, translatable_as
from starduel_rules.core.narrator import Narrator
from starduel_rules.core.phrases import one_of
from starduel_rules.fleet import events as facts
from starduel_rules.fleet import sentences
from starduel_rules.fleet.hexes import on_map, place_name
from starduel_rules.fleet.missions import mission_of
from starduel_rules.fleet.state import FleetState
from starduel_rules.fleet.words import direction

LONGEST_ACCOUNT = 9

VERDICTS = {
    # Translators: In these verdicts, {a} and {b} are the names of the two fleets.
    "a_destroyed": translatable("{b} swept {a} from the field."),
    "b_destroyed": translatable("{a} swept {b} from the field."),
    "a_fled": translatable("{a} fled; {b} holds the field."),
    "b_fled": translatable("{b} fled; {a} holds the field."),
    "a_outfought": translatable("Time ran out, and {b} had lost less than {a}."),
    "b_outfought": translatable("Time ran out, and {a} had lost less than {b}."),
    "a_outplayed": translatable("{b} won the mission against {a}."),
    "b_outplayed": translatable("{a} won the mission against {b}."),
    "both_beaten": translatable("Neither {a} nor {b} has a ship left fighting."),
    "stalemate": translatable("{a} and {b} fought to a stalemate."),
}
MANEUVERS = {
    "alpha_strike": "alpha strike",
    "board": "boarding",
    "self_destruct": "self-destruct",
    "surrender": "surrender",
    "damage_control": "damage control",
}
"""In English, for other programs."""
DOOMS: dict[facts.Doom, str] = {
    "strikes": translatable_as("what a doomed ship does", "strikes its colors"),
    "explodes": translatable_as("what a doomed ship does", "breaks up"),
    "abandoned": translatable_as("what a doomed ship does", "is abandoned"),
    "sitting_duck": translatable_as("what a doomed ship does", "is a sitting duck"),
    "venting": translatable_as("what a doomed ship does", "is venting atmosphere, and loses crew"),
    "repairs": translatable_as("what a doomed ship does", "makes emergency repairs"),
    "stall": translatable_as("what a doomed ship does", "stalls its engines"),
    "spite": translatable_as("what a doomed ship does", "fires everything, out of spite"),
    "breach": translatable_as("what a doomed ship does", "has a core breach"),
    "miracle": translatable_as("what a doomed ship does", "is made whole by a miracle"),
    "disabled": translatable_as("what a doomed ship does", "stays disabled"),
    "stabilized": translatable_as("what a doomed ship does", "stabilizes"),
    "rams": translatable_as("what a doomed ship does", "turns on the nearest enemy, to ram it"),
}
_RANKS = ["?", "A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"]

_Blow = facts.Shot | facts.Collided
_Who = dict[str, str]
"""What to call an event's "ship" and its "target", as far as it has them."""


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
        return standing or [tr("The fleets face each other, 14 hexes apart.")]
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
        words = tr(
            "No face card suited {ships}, so any maneuver had to wait.", ships=", ".join(idle)
        )
        moments.append((_Weight.ASIDE, f"🃏 {words}"))
    hurt: Counter[str] = Counter()
    for blow in blows:
        hurt[view.ships[_victim(blow)].marker] += _hull_taken(blow)
    toll = ", ".join(f"{mark} −{lost}" for mark, lost in sorted(hurt.items()))
    quiet = tr("No hull is lost.") if shots else tr("The fleets maneuver without a shot.")
    losses = "🛡️ " + tr("Hull lost: {losses}", losses=toll) if toll else quiet
    return [*_abridged(moments, longest), losses, *standing]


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
    more = tr_count(
        "…and {count} more, in the full log.",
        "…and {count} more, in the full log.",
        len(weights) - len(kept),
    )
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
        return tr("its own state had changed")
    for event in earlier:
        match event:
            case facts.Exploded(ship=attempt.target) | facts.Left(ship=attempt.target):
                return tr("the target was gone")
            case facts.DoomRoll(ship=attempt.target, result="strikes" | "abandoned"):
                return tr("the target was out of the fight")
            case facts.Boarding(target=attempt.target, result="taken"):
                return tr("the target was already taken")
            case facts.Attempted(ship=attempt.target, maneuver="surrender", possible=True):
                if attempt.maneuver == "alpha_strike":
                    return tr("the target had surrendered")
            case facts.Mended(ship=attempt.target) if attempt.maneuver == "board":
                return tr("the target had repaired its hull")
    return tr("the target was out of its reach")


def _highlight(
    event: facts.Event, earlier: Sequence[facts.Event], marks: list[str], *, hardest: bool
) -> list[tuple[_Weight, str]]:
    who = _who(event, marks)
    match event:
        case facts.Shot() if 0 < event.hull_before <= event.damage:
            return [(_Weight.CRISIS, "🔥 " + tr(sentences.CRIPPLES[event.weapon], **who))]
        case facts.Shot() if (hardest or event.damage > 2) and event.damage and event.hull_before:
            by_weapon = sentences.TEARS_INTO if event.damage > 2 else sentences.HITS
            words = "🎯 " + tr(by_weapon[event.weapon], **who, damage=event.damage)
            return [(_Weight.CRISIS if hardest else _Weight.DAMAGE, words)]
        case facts.Collided():
            cripples = 0 < event.hull_before <= event.damage
            return [(_Weight.CRISIS if cripples else _Weight.DAMAGE, _on_mission(event, who))]
        case facts.Scored() | facts.Towed():
            return [(_Weight.OBJECTIVE, _on_mission(event, who))]
        case facts.DoomRoll() if event.result in sentences.MEETS_DOOM:
            weight = _DOOMS_WEIGHTS.get(event.result, _Weight.ASIDE)
            return [(weight, "🎲 " + tr(sentences.MEETS_DOOM[event.result], **who))]
        case facts.Moved(how="ram"):
            return [(_Weight.DAMAGE, "☄️ " + tr("{ship} lurches into the nearest ship.", **who))]
        case facts.Attempted(possible=True, maneuver="alpha_strike") if event.target is not None:
            return [(_Weight.ASIDE, "⚡ " + tr("{ship} throws everything at {target}.", **who))]
        case facts.Attempted(possible=True, maneuver="surrender"):
            return [(_Weight.FATE, "🏳️ " + tr("{ship} surrenders. Or does it?", **who))]
        case facts.Attempted(possible=True, maneuver="self_destruct"):
            return [(_Weight.CRISIS, "🧨 " + tr("{ship} self-destructs.", **who))]
        case facts.Attempted(possible=False):
            reason = why_called_off(event, earlier)
            words = "🚫 " + tr(sentences.CALLED_OFF[event.maneuver], **who, reason=reason)
            return [(_Weight.ASIDE, words)]
        case facts.Mended() if earlier and isinstance(earlier[-1], facts.Attempted):
            words = tr("{ship}'s damage control brings it to {hull} hull.", **who, hull=event.hull)
            return [(_Weight.ROUTINE, f"🔧 {words}")]
        case facts.Boarding():
            weight = _Weight.DAMAGE if event.result == "repelled" else _Weight.FATE
            return [(weight, _boarding(event, who))]
        case facts.Exploded():
            return [(_Weight.FATE, "💥 " + tr("{ship} explodes!", **who))]
        case facts.Left():
            weight = _Weight.OBJECTIVE if event.how in {"through", "wrecked"} else _Weight.FATE
            return [(weight, _leaving(event, who))]
    return []


def _who(event: facts.Event, marks: list[str]) -> _Who:
    numbers = {role: getattr(event, role, None) for role in ("ship", "target")}
    return {role: marks[number] for role, number in numbers.items() if number is not None}


def _on_mission(event: facts.Collided | facts.Scored | facts.Towed, who: _Who) -> str:
    match event:
        case facts.Collided():
            words = tr("{ship} ploughs into asteroids, for {damage}.", **who, damage=event.damage)
            return f"🪨 {words}"
        case facts.Scored():
            side = "AB"[event.side]
            return "📡 " + tr("Side {side} holds the beacon and scores. It jumps.", side=side)
        case facts.Towed(taken=True):
            return "⚓ " + tr("{ship} takes a derelict in tow.", **who)
        case _:
            return "⚓ " + tr("{ship} drops a derelict.", **who)


def _boarding(event: facts.Boarding, who: _Who) -> str:
    return "⚔️ " + tr(sentences.BOARDS[event.result], **who)


def _leaving(event: facts.Left, who: _Who) -> str:
    emoji, sentence = sentences.LEAVES[event.how]
    return f"{emoji} {tr(sentence, **who)}"


def _line(event: facts.Event, state: FleetState) -> str:
    who = _who(event, [ship.marker for ship in state.ships])
    match event:
        case facts.Powered(power=(move, shields, weapons)):
            dice = tr(
                "move d{move}, shields d{shields}, weapons d{weapons}",
                move=move,
                shields=shields,
                weapons=weapons,
            )
            if event.roll:
                return tr("{ship} rolls {roll}: {dice}", **who, roll=event.roll, dice=dice)
            return tr("{ship} chooses: {dice}", **who, dice=dice)
        case facts.Initiative():
            rolls = ", ".join(f"{a}–{b}" for a, b in event.rolls)
            return tr("Initiative {rolls}: {side} acts first", rolls=rolls, side="AB"[event.first])
        case facts.Dealt():
            return tr("Card {card}", card=_RANKS[event.rank] + event.suit)
        case facts.Moved():
            end = event.path[-1]
            moves = sentences.MOVES if on_map(end) else sentences.MOVES_OFF_THE_MAP
            where = {"place": place_name(end), "direction": direction(event.facing)}
            return tr(moves[event.how], **who, **where, roll=event.roll)
        case facts.Shot():
            return tr(sentences.FIRES[event.weapon], **who, dice=_dice(event))
        case facts.DoomRoll():
            dice = "+".join(map(str, event.dice))
            result = tr_as("what a doomed ship does", DOOMS[event.result])
            return tr("{ship} at 0 hull rolls {dice}: {result}", **who, dice=dice, result=result)
        case facts.Risk():
            odds = {"times": min(event.times, 6), "roll": event.roll}
            return tr(
                "{ship} has a {times} in 6 chance to explode, and rolls {roll}", **who, **odds
            )
        case facts.Mended(roll=roll, hull=hull):
            if roll:
                return tr(
                    "{ship} rolls {roll} and repairs to {hull} hull", **who, roll=roll, hull=hull
                )
            return tr("{ship} repairs to {hull} hull", **who, hull=hull)
        case facts.Attempted():
            tries = sentences.TRIES if event.possible else sentences.TRIES_IN_VAIN
            return tr(tries[event.maneuver], **who)
        case facts.Boarding():
            if not event.rolls:
                return _boarding(event, who)
            own, theirs = event.rolls
            rolls = tr("Rolls {attack} and {defense}, plus size.", attack=own, defense=theirs)
            return f"{_boarding(event, who)} {rolls}"
        case facts.Exploded():
            return "💥 " + tr("{ship} explodes at {place}", **who, place=place_name(event.at))
        case facts.Left():
            return _leaving(event, who)
        case facts.Collided() | facts.Scored() | facts.Towed():
            return _on_mission(event, who)
        case _:
            assert_never(event)


def _dice(shot: facts.Shot) -> str:
    figures = {
        "die": shot.attack_die,
        "attack": f"{shot.attack_roll}{_bonus(shot.attack_bonus)}",
        "shield_die": shot.shield_die,
        "defense": one_of(map(str, shot.shield_rolls)) + _bonus(shot.shield_bonus),
        "damage": shot.damage,
    }
    if shot.shield_die:
        # Translators: Each die and then its roll, as in "d8 7 against d6 2 = 3".
        dice = tr("d{die} {attack} against d{shield_die} {defense} = {damage}", **figures)
    else:
        dice = tr("d{die} {attack} against no shields {defense} = {damage}", **figures)
    # Translators: Damage that armor absorbed.
    soaked = tr_count("{count} more soaked", "{count} more soaked", shot.soaked)
    return f"{dice} ({soaked})" if shot.soaked else dice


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
        return tr(VERDICTS[kind], a=a, b=b)
