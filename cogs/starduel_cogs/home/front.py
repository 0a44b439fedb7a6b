"""The first page. It leads with whatever waits on the member."""

from collections.abc import Mapping

from starduel_cogs.battles import turn
from starduel_cogs.battles.challenge import answer_buttons
from starduel_cogs.battles.naming import captain, captains_of
from starduel_cogs.battles.quick import quick_duel_button
from starduel_cogs.battles.rival_lines import train_button
from starduel_cogs.campaigns.looks import look_of
from starduel_cogs.campaigns.naming import stage
from starduel_cogs.home.controls import Page
from starduel_cogs.home.hangar import Hangar
from starduel_cogs.kit.card import Card, embed
from starduel_cogs.kit.control import Item
from starduel_cogs.kit.face import Face
from starduel_cogs.kit.home import BOT_NAME, Home
from starduel_cogs.kit.links import go_to
from starduel_cogs.kit.text import percent, shortened, soon
from starduel_cogs.members.me import AgendaPage
from starduel_cogs.puzzle.controls import puzzle_button
from starduel_rules.core.language import tr, tr_as
from starduel_rules.core.pieces import SIDES, other
from starduel_rules.games import MAIN_GAME
from starduel_rules.referee.desk import Asker
from starduel_rules.referee.members.home import Overview
from starduel_rules.referee.public import Battle, Campaign

_OTHERS_SHOWN = 4


def front_card(faces: Mapping[str, Face], member: Asker, overview: Overview, asked: Home) -> Card:
    in_server = member.server_or_none is not None
    ways_on = _ways_on(overview) if in_server else _ways_on_in_a_dm()
    if not overview.waiting:
        return Card(embed=embed(BOT_NAME, *_idle_lines(in_server=in_server)), rows=ways_on)
    first = next(
        (each for each in overview.waiting if _pointer(each) == asked), overview.waiting[0]
    )
    if isinstance(first, Campaign):
        words, answers = _campaign_lines(first), [look_of(first).task_button()]
    elif first.status == "open":
        words, answers = _challenge_lines(first), answer_buttons(first)
    else:
        words = _turn_lines(first, member)
        answers = [*turn.order_rows(faces[first.terms.game], first)[0][:4], *go_to(first)]
    others = [each for each in overview.waiting if each is not first]
    buttons = [_pointer(each).button(_label(each)) for each in others[:_OTHERS_SHOWN]]
    if len(others) > _OTHERS_SHOWN and in_server and not overview.has_other_games:
        buttons.append(AgendaPage(page=0).button(tr_as("button", "All")))
    also = tr("Also waiting: {number}", number=len(others)) if others else ""
    shown = embed(tr("Waiting for you"), "\n".join(words), also)
    return Card(embed=shown, rows=[answers, buttons, *ways_on])


def _idle_lines(*, in_server: bool) -> list[str]:
    if in_server:
        advice = tr(
            "**Quick duel** finds you an opponent. **Practice** teaches you, and then brings the "
            "computer's rivals. You need no ship. **Puzzle** is new each day."
        )
    else:
        advice = tr(
            "**Practice** starts a battle against the computer. "
            "To play people, use `/play` in a server."
        )
    return [tr("Nothing is waiting for you."), advice]


def _ways_on(overview: Overview) -> list[list[Item]]:
    to_play = [
        quick_duel_button(),
        train_button(),
        puzzle_button(),
        Page(name="games").button(tr("More games")),
    ]
    if overview.has_other_games:
        to_play.append(AgendaPage(page=0).button(tr("My battles")))
    with_others = [
        Page(name="join").button(tr_as("button", "Join")),
        Page(name="host").button(tr_as("button", "Host")),
        Page(name="watch").button(tr_as("button", "Watch")),
    ]
    if overview.managed or overview.is_referee:
        with_others.append(Page(name="manage").button(tr_as("button", "Manage")))
    own = [
        Hangar(game=MAIN_GAME.name).button(tr("Ships")),
        Page(name="campaigns").button(tr("Campaigns")),
        Page(name="record").button(tr_as("button", "Record")),
        Page(name="hours").button(tr_as("button", "Hours")),
        Page(name="rules").button(tr("Rules")),
    ]
    return [to_play, with_others, own]


def _ways_on_in_a_dm() -> list[list[Item]]:
    pages = {"record": tr_as("button", "Record"), "hours": tr("Preferences"), "rules": tr("Rules")}
    return [
        [train_button(), puzzle_button(), Page(name="games").button(tr("More games"))],
        [Page.checked(name=name).button(label) for name, label in pages.items()],
    ]


def _pointer(waiting: Battle | Campaign) -> Home:
    return Home(battle=waiting.id) if isinstance(waiting, Battle) else Home(campaign=waiting.id)


def _label(waiting: Battle | Campaign) -> str:
    if isinstance(waiting, Campaign):
        return shortened(waiting.charter.name, 20)
    if waiting.status == "open":
        return tr("Challenge {number}", number=waiting.id)
    return tr("Battle {number}", number=waiting.id)


def _turn_lines(battle: Battle, member: Asker) -> list[str]:
    side = battle.seats_of(member.user)[0].side
    strengths = (battle.rules.strength(battle.position, each) for each in SIDES)
    shares = [percent(left / full) for left, full in strengths]
    at = {"number": battle.id, "turn": battle.position.turn}
    return [
        tr("**Battle {number}**, turn {turn}, against the other team", **at)
        if battle.terms.teams
        else tr(
            "**Battle {number}**, turn {turn}, against {captains}",
            captains=captains_of(battle, other(side)),
            **at,
        ),
        # Translators: each is a percentage of that side's strength.
        tr(
            "You have {own} left. They have {theirs}.", own=shares[side], theirs=shares[other(side)]
        ),
        *_answer_by(battle.due_by),
    ]


def _challenge_lines(challenge: Battle) -> list[str]:
    challenger = captain(challenge, challenge.seats[0])
    return [
        tr(
            "**Challenge {number}**: {captain} challenges you.",
            number=challenge.id,
            captain=challenger,
        ),
        *_answer_by(challenge.due_by),
    ]


def _campaign_lines(campaign: Campaign) -> list[str]:
    return [
        stage(campaign),
        tr("It needs your choice for this round."),
        *_answer_by(campaign.muster_ends),
    ]


def _answer_by(deadline: int | None) -> list[str]:
    # Translators: {when} is such as "in 3 hours".
    return [tr("Time runs out {when}.", when=soon(deadline))] if deadline else []
