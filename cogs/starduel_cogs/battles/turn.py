"""The cards of a battle under way, and its last."""

from collections.abc import Sequence
from itertools import groupby

import discord

from starduel_cogs.battles import rival_lines
from starduel_cogs.battles.challenge import Rematch
from starduel_cogs.battles.details import details_button, seal_line
from starduel_cogs.battles.log import log_file, missed_lines
from starduel_cogs.battles.naming import (
    battle_title,
    captain,
    captains_of,
    names,
    tags,
    verdict,
    verdict_with_captains,
)
from starduel_cogs.battles.orders import CallOff, Withdraw
from starduel_cogs.battles.practice import Practise
from starduel_cogs.battles.predictions import crowd_line
from starduel_cogs.battles.rated import expected_points, rated_line
from starduel_cogs.battles.stakes import spoils
from starduel_cogs.kit.card import GOLD, Card, embed
from starduel_cogs.kit.control import Item
from starduel_cogs.kit.face import Face
from starduel_cogs.kit.links import go_to
from starduel_cogs.kit.text import count_words, mentions, moment
from starduel_rules import rivals
from starduel_rules.core.ids import MemberId
from starduel_rules.core.language import tr, tr_as, tr_count
from starduel_rules.core.pieces import Position, Side
from starduel_rules.origins import origin
from starduel_rules.referee.public import Battle, LogEntry, Prediction

_LEAST_STORY = 25
"""Words. A squadron with long names goes by its tags, to leave that many."""


def turn_card(
    face: Face, battle: Battle, entries: Sequence[LogEntry], pings: Sequence[MemberId]
) -> Card:
    """A card that was overtaken while it waited to be posted asks nothing of anybody."""
    view = entries[-1].view
    is_current = battle.status == "live" and battle.step == entries[-1].number
    heading, task = title(battle, view), face.what_to_do(battle) if is_current else ""
    room = face.most_words(battle) - count_words(prompt(battle), heading, task)
    state = ships(face, battle, view, ongoing=True)
    if len(battle.seats) > 2 and count_words(state) > room - _LEAST_STORY:
        state = ships(face, battle, view, ongoing=True, named=False)
    shown = embed(heading, state, _story(face, battle, entries, room - count_words(state)), task)
    files = [log_file(battle, entries)] if len(entries) > 1 else []
    if picture := face.turn_picture(battle, entries[-1]):
        shown.set_image(url=f"attachment://{picture.name}")
        files.insert(0, picture)
    if not is_current:
        return Card(embed=shown, files=files)
    if entries[0].number == 0 and (primer := face.primer(battle)):
        shown.add_field(name="📖 " + tr("In this battle"), value=primer, inline=False)
    if entries[0].number == 0 and (words := rival_lines.greeting(battle)):
        shown.add_field(name=battle.captain_names[1], value=words, inline=False)
    if battle.terms.lesson and (lesson := face.lesson(battle)):
        shown.add_field(name="🎓 " + tr("How it works"), value=lesson)
    pings = [user for user in pings if user in battle.due]
    return Card(prompt(battle), shown, order_rows(face, battle), files, pings)


def prompt(battle: Battle) -> str:
    """The part of a turn card that changes as captains declare."""
    due = (
        tr("Waiting for {captains}.", captains=mentions(battle.due))
        if battle.due
        else tr("All orders are in.")
    )
    lines = [due, *clock_lines(battle)]
    if (side := battle.may_call_off) is not None:
        who = captain(battle, next(seat for seat in battle.seats if seat.side == side))
        own, theirs = expected_points(battle, side)
        lines.append(
            tr(
                "{captain} is outmatched, at {points} points to {other_points} expected, and may "
                "call this off.",
                captain=who,
                points=own,
                other_points=theirs,
            )
        )
    if (side := _may_withdraw(battle)) is not None:
        lines.append(
            tr_count(
                "This is all but lost for {captains}, who can withdraw now and lose no more.",
                "This is all but lost for {captains}, who can withdraw now and lose no more.",
                len({captain(battle, seat) for seat in battle.seats if seat.side == side}),
                captains=captains_of(battle, side),
            )
        )
    return "\n-# ".join(lines)


def order_rows(face: Face, battle: Battle) -> list[list[Item]]:
    rows = face.order_buttons(battle)
    if battle.may_call_off is not None:
        rows.append([CallOff(battle=battle.id).button(tr("Call it off"))])
    if _may_withdraw(battle) is not None:
        rows.append([Withdraw(battle=battle.id).button(tr_as("from a battle", "Withdraw"))])
    return rows


def _may_withdraw(battle: Battle) -> Side | None:
    """The computer never does."""
    is_manned = any(seat.captain for seat in battle.seats if seat.side == battle.may_withdraw)
    return battle.may_withdraw if is_manned else None


def clock_lines(battle: Battle) -> list[str]:
    if battle.paused:
        paused = "⏸️ " + tr("Paused. Orders are kept, and are played when it resumes.")
        return [paused, _round_ends(battle.round_ends)] if battle.round_ends else [paused]
    away = {
        captain(battle, s): battle.on_leave[s.captain]
        for s in battle.undeclared
        if s.captain in battle.on_leave
    }
    lines = [
        tr("{captain} is on leave until {time}.", captain=name, time=moment(back))
        for name, back in away.items()
    ]
    if away:
        lines.append(tr("If they come back sooner or are replaced, a whole turn starts from then."))
    if battle.round_ends and battle.round_ends <= (battle.deadline or 0):
        lines.append(_round_ends(battle.round_ends))
    elif battle.deadline:
        lines.append(tr("Deadline {time}.", time=moment(battle.deadline)))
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
    shown = embed(
        title(battle, battle.position, over=True),
        ships(face, battle, battle.position, ongoing=False),
        _story(face, battle, untold, face.most_words(battle) // 2),
        ending(battle, verdict(battle), crowd),
        colour=GOLD,
    )
    # Only a public post can vouch for the orders, which the seed does not fix.
    shown.set_footer(text=tr("Record's fingerprint: {fingerprint}", fingerprint=fingerprint))
    leads_to_rivals = battle.terms.lesson and battle.terms.game == rivals.GAME
    if battle.terms.lesson:
        then = tr("Type `/play` to duel a person, or to build a ship of your own.")
        shown.add_field(name="🎓 " + tr("What next"), value=then)
    if words := rival_lines.parting(battle):
        shown.add_field(name=battle.captain_names[1], value=words)
    digest = [log_file(battle, log)] if len(untold) > 1 else []
    buttons = [
        *_again(battle, face.rule_to_try(battle)),
        *face.closing_buttons(battle),
        *([rival_lines.train_button(tr("Meet the rivals"))] if leads_to_rivals else []),
        details_button(battle),
    ]
    card = Card(embed=shown, rows=[buttons], files=digest)
    return card.showing(face.closing_picture(battle, log))


def result_card(battle: Battle, crowd: Sequence[Prediction], *, at_home: bool = False) -> Card:
    """At home it takes the banner's place. It offers the rematch, as a thread gets archived."""
    words = ending(battle, verdict_with_captains(battle), crowd)
    shown = embed(title(battle, battle.position, over=True), words, colour=GOLD)
    if not at_home:
        return Card(embed=shown, rows=[go_to(battle)])
    shown.set_footer(text=seal_line(battle))
    buttons = [*_again(battle, rule=""), *go_to(battle), details_button(battle)]
    return Card(embed=shown, rows=[buttons])


def title(battle: Battle, view: Position, *, over: bool = False) -> str:
    if over:
        when = tr("Ended on turn {turn}", turn=view.turn)
    else:
        when = tr("Turn {turn} of {last_turn}", turn=view.turn, last_turn=view.last_turn)
    return f"{battle_title(battle)} · {when}"


def ending(battle: Battle, headline: str, crowd: Sequence[Prediction]) -> str:
    lines = [f"🏁 {headline}", spoils(battle), rated_line(battle), crowd_line(battle, crowd)]
    return "\n".join(filter(None, lines))


def ships(face: Face, battle: Battle, view: Position, *, ongoing: bool, named: bool = True) -> str:
    """In a squadron, each captain's name stands once, above their ships."""
    labels = names(battle) if named else tags(battle)
    states = [face.condition(view, seat.number, ongoing=ongoing) for seat in battle.seats]
    if len(battle.seats) == 2:
        return "\n".join(
            f"{labels[seat.number]} · {captain(battle, seat)}\n{states[seat.number]}"
            for seat in battle.seats
        )
    lines = []
    for (_, who), seats in groupby(battle.seats, lambda seat: (seat.side, captain(battle, seat))):
        lines += [f"{who}:", *(f"{labels[seat.number]} {states[seat.number]}" for seat in seats)]
    return "\n".join(lines)


def _round_ends(at: int) -> str:
    return tr("The round ends {time}. Then the computer finishes this.", time=moment(at))


def _again(battle: Battle, rule: str) -> list[Item]:
    terms = battle.terms
    again: Rematch | Practise
    match battle.origin.sequel:
        case origin.Rematch() if len(battle.captains) == 2:
            again, label = Rematch(battle=battle.id), tr("Rematch")
        case origin.AnotherPractice(level):
            again = Practise(game=terms.game, level=level, ships=terms.seats_a_side, like=battle.id)
            label = tr("Play again")
        case origin.MeetRivals():
            return [rival_lines.next_button(battle)]
        case _:
            return []
    buttons = [again.button(label, discord.ButtonStyle.success)]
    if rule:
        # Translators: the name of an optional rule, such as Gambits.
        with_it = tr("Rematch with {rule}", rule=rule.title())
        buttons.append(again.but(rule=rule).button(with_it, discord.ButtonStyle.primary))
    return buttons


def _story(face: Face, battle: Battle, entries: Sequence[LogEntry], room: int) -> str:
    if not entries:
        return ""
    lines = missed_lines(battle, entries[0])
    if len(entries) > 1:
        lines.append(
            "⏩ "
            + tr_count(
                "{count} turn was played at once. This was the last.",
                "{count} turns were played at once. This was the last.",
                len(entries),
            )
        )
    lines += face.account(battle, entries[-1], tags(battle), room - count_words(*lines))
    return "\n".join(lines)
