"""The cards of a battle under way, and its last."""

from collections.abc import Sequence

import discord

from starduel_cogs.battles.challenge import Rematch
from starduel_cogs.battles.log import log_file, missed_lines
from starduel_cogs.battles.naming import (
    captain,
    names,
    side_name,
    tags,
    verdict,
    verdict_with_captains,
)
from starduel_cogs.battles.orders import CallOff
from starduel_cogs.battles.practice import Practise
from starduel_cogs.battles.predictions import crowd_line
from starduel_cogs.battles.rated import expected, rated_line
from starduel_cogs.battles.stakes import spoils
from starduel_cogs.kit.card import GOLD, Card, embed
from starduel_cogs.kit.control import Item
from starduel_cogs.kit.face import Face
from starduel_cogs.kit.links import go_to
from starduel_cogs.kit.text import as_many_as_fit, mentions, moment
from starduel_rules.core.ids import MemberId
from starduel_rules.core.pieces import SIDES, Position
from starduel_rules.origins import origin
from starduel_rules.referee.public import Battle, LogEntry, Prediction

_DIGEST_ROWS = 12


def turn_card(
    face: Face, battle: Battle, entries: Sequence[LogEntry], pings: Sequence[MemberId]
) -> Card:
    """A card that was overtaken while it waited to be posted asks nothing of anybody."""
    view = entries[-1].view
    shown = embed(
        title(battle, view), _story(face, battle, entries), ships(face, battle, view, ongoing=True)
    )
    files = [log_file(battle, entries)] if len(entries) > 1 else []
    if picture := face.turn_picture(battle, entries[-1]):
        shown.set_image(url=f"attachment://{picture.name}")
        files.insert(0, picture)
    if battle.status != "live" or battle.step != entries[-1].number:
        return Card(embed=shown, files=files)
    if entries[0].number == 0 and (primer := face.primer(battle)):
        shown.add_field(name="📖 In this battle", value=primer, inline=False)
    if battle.terms.lesson and (lesson := face.lesson(battle)):
        shown.add_field(name="🎓 How it works", value=lesson)
    pings = [user for user in pings if user in battle.due]
    return Card(prompt(battle), shown, order_rows(face, battle), files, pings)


def prompt(battle: Battle) -> str:
    """The part of a turn card that changes as captains declare."""
    due = f"Still to declare: {mentions(battle.due)}" if battle.due else "All orders are in."
    lines = [due, *clock_lines(battle)]
    if (side := battle.may_call_off) is not None:
        who = captain(battle, next(seat for seat in battle.seats if seat.side == side))
        lines.append(
            f"{who} is outmatched, at {expected(battle, side)} expected, and may call this off."
        )
    return "\n-# ".join(lines)


def order_rows(face: Face, battle: Battle) -> list[list[Item]]:
    rows = face.order_buttons(battle)
    if battle.may_call_off is not None:
        rows.append([CallOff(battle=battle.id).button("Call it off")])
    return rows


def clock_lines(battle: Battle) -> list[str]:
    if battle.paused:
        paused = "⏸️ Paused. Orders are kept, and are played when it resumes."
        return [paused, _round_ends(battle.round_ends)] if battle.round_ends else [paused]
    away = {
        captain(battle, s): battle.on_leave[s.captain]
        for s in battle.undeclared
        if s.captain in battle.on_leave
    }
    lines = [f"{name} is on leave until {moment(back)}." for name, back in away.items()]
    if away:
        lines.append("If they come back sooner or are replaced, a whole turn starts from then.")
    if battle.round_ends and battle.round_ends <= (battle.deadline or 0):
        lines.append(_round_ends(battle.round_ends))
    elif battle.deadline:
        default = "a secret mix" if battle.terms.default_mixes else battle.rules.default_in_words
        lines.append(f"Deadline {moment(battle.deadline)}. No order means {default}.")
    return lines


def closing_card(
    face: Face,
    battle: Battle,
    log: Sequence[LogEntry],
    first_untold: int,
    fingerprint: str,
    crowd: Sequence[Prediction],
) -> Card:
    """Draws a picture, so call it off the event loop."""
    untold = log[first_untold:]
    legend = "In the picture, " + " and ".join(
        f"{'AB'[side]} is {side_name(battle, side)}" for side in SIDES
    )
    shown = embed(
        title(battle, battle.position, over=True),
        _story(face, battle, untold),
        ships(face, battle, battle.position, ongoing=False),
        ending(battle, verdict(battle), crowd),
        f"{legend}.",
        colour=GOLD,
    )
    later = (f"From step {step}, after a restore: {s}" for step, s in battle.later_seeds.items())
    proofs = [f"Record's fingerprint: {fingerprint}", f"Dice seed: {battle.revealed_seed}", *later]
    shown.set_footer(text="\n".join(proofs))
    if battle.terms.lesson:
        then = "`/help` shows how to take on a person, and to build something of your own."
        shown.add_field(name="🎓 What next", value=then)
    digest = [log_file(battle, log)] if len(untold) > 1 else []
    buttons = [*_again(battle, face.rule_to_try(battle)), *face.closing_buttons(battle)]
    card = Card(embed=shown, rows=[buttons], files=digest)
    return card.showing(face.closing_picture(battle, log))


def result_card(battle: Battle, crowd: Sequence[Prediction], *, at_home: bool = False) -> Card:
    """In the battle's own channel it offers the rematch, since the thread will be archived."""
    words = ending(battle, verdict_with_captains(battle), crowd)
    shown = embed(title(battle, battle.position, over=True), words, colour=GOLD)
    again = _again(battle, rule="") if at_home else []
    return Card(embed=shown, rows=[[*again, *go_to(battle)]])


def title(battle: Battle, view: Position, *, over: bool = False) -> str:
    when = f"Ended on turn {view.turn}" if over else f"Turn {view.turn} of {view.last_turn}"
    return f"Battle {battle.id} · {when}"


def ending(battle: Battle, headline: str, crowd: Sequence[Prediction]) -> str:
    lines = [f"🏁 {headline}", spoils(battle), rated_line(battle), crowd_line(battle, crowd)]
    return "\n".join(filter(None, lines))


def ships(face: Face, battle: Battle, view: Position, *, ongoing: bool) -> str:
    return ("\n\n" if len(battle.seats) == 2 else "\n").join(
        f"{name} · {captain(battle, seat)}\n{face.condition(view, seat.number, ongoing=ongoing)}"
        for seat, name in zip(battle.seats, names(battle), strict=True)
    )


def _round_ends(at: int) -> str:
    return f"The round ends {moment(at)}. Then the computer finishes this."


def _again(battle: Battle, rule: str) -> list[Item]:
    terms = battle.terms
    again: Rematch | Practise
    match battle.origin.sequel:
        case origin.Rematch() if len(battle.captains) == 2:
            again, label = Rematch(battle=battle.id), "Rematch"
        case origin.AnotherPractice(level):
            again = Practise(game=terms.game, level=level, ships=terms.seats_a_side, like=battle.id)
            label = "Play again"
        case _:
            return []
    buttons = [again.button(label, discord.ButtonStyle.success)]
    if rule:
        with_it = f"Rematch with {rule.title()}"
        buttons.append(again.but(rule=rule).button(with_it, discord.ButtonStyle.primary))
    return buttons


def _story(face: Face, battle: Battle, entries: Sequence[LogEntry]) -> str:
    if not entries:
        return ""
    *earlier, last = entries
    lines = missed_lines(battle, entries[0])
    if earlier:
        lines += [f"⏩ {len(entries)} turns were played at once. The file has every die."]
        lines += [*_digest(battle, earlier), ""]
    lines += face.account(battle, last, tags(battle))
    # What is left of an embed after the ships and the ending. Only a big squadron needs more.
    room = (
        3200 - len(ships(face, battle, last.view, ongoing=False)) if len(battle.seats) > 2 else 2400
    )
    return as_many_as_fit(lines, room, more="…and more, in `/battle log`.")


def _digest(battle: Battle, entries: Sequence[LogEntry]) -> list[str]:
    rows = [
        " to ".join(f"{battle.rules.strength(entry.view, side)[0]:,}" for side in SIDES)
        for entry in entries
    ]
    half = _DIGEST_ROWS // 2
    shown = rows if len(rows) <= _DIGEST_ROWS else [*rows[:half], "…", *rows[-half:]]
    return ["Strength after each: " + " → ".join(shown)]
