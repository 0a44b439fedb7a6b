"""The panel that has all that a referee can do to a battle."""

from typing import Literal

from discord.ext import commands

from starduel_cogs.battles.naming import billing, side_name
from starduel_cogs.kit.answers import replace
from starduel_cogs.kit.card import Card, embed
from starduel_cogs.kit.client import Interaction, asker, person_by_id
from starduel_cogs.kit.confirm import are_you_sure
from starduel_cogs.kit.control import BattleNumber, Control, Item, Number, options_of
from starduel_cogs.kit.home import home_button
from starduel_cogs.kit.links import go_to
from starduel_cogs.kit.more_time import check_more_time, more_time_menu
from starduel_cogs.kit.permissions import check_can_post
from starduel_cogs.kit.router import handles, picked_number
from starduel_cogs.kit.text import moment, plain
from starduel_rules.core.ids import MemberId
from starduel_rules.core.language import tr, tr_as
from starduel_rules.core.pieces import SIDES
from starduel_rules.core.refusal import Refusal
from starduel_rules.referee.public import Battle

_DRAW, _NO_RESULT = 2, 3
"""Endings, after the two sides' wins."""


class ManageBattle(Control):
    code = "manage-battle"
    battle: BattleNumber
    act: Literal[
        "open", "pause", "resume", "extend", "move", "replace", "substitute", "ending", "end"
    ] = "open"
    about: Number = 0
    """What an earlier step showed or chose: the deadline, the captain who leaves, or the ending."""


class ManageBattleCog(commands.Cog):
    @handles(ManageBattle)
    async def press(self, interaction: Interaction, control: ManageBattle) -> None:
        rulings = interaction.client.referee.rulings
        battle = await rulings.managed(asker(interaction), control.battle)
        match control.act:
            case "open":
                card = manage_card(battle)
            case "replace":
                card = _ask_for_substitute(battle, MemberId(picked_number(interaction)))
            case "ending":
                card = _ask_before_ending(battle, picked_number(interaction))
            case _:
                card = manage_card(await _carry_out(interaction, control, battle), tr("Done."))
        await replace(interaction, card)


def manage_button(battle: Battle) -> Item:
    return ManageBattle(battle=battle.id).button(tr("Manage"))


def manage_card(battle: Battle, lead: str = "") -> Card:
    act = ManageBattle(battle=battle.id)
    buttons = [act.but(act="move").button(tr("Move it here")), *go_to(battle), home_button()]
    shown = embed(tr("Manage battle {battle}", battle=battle.id), billing(battle), _state(battle))
    if battle.status != "live":
        return Card(lead, shown, [buttons])
    rows = []
    if battle.paused:
        buttons.insert(0, act.but(act="resume").button(tr("Resume")))
    else:
        buttons.insert(0, act.but(act="pause").button(tr("Pause")))
        rows.append([more_time_menu(act.but(act="extend", about=battle.deadline or 0))])
    if battle.captains and not battle.origin.objection_to_substitutes:
        captains = options_of(_captains(battle), None)
        rows.append([act.but(act="replace").menu(tr("Replace a captain"), captains)])
    rows.append([act.but(act="ending").menu(tr("End it"), options_of(_endings(battle), None))])
    return Card(lead, shown, [*rows, buttons])


async def _carry_out(interaction: Interaction, control: ManageBattle, battle: Battle) -> Battle:
    rulings, referee = interaction.client.referee.rulings, asker(interaction)
    match control.act:
        case "pause":
            return await rulings.pause(referee, battle.id)
        case "resume":
            return await rulings.resume(referee, battle.id)
        case "extend":
            seconds = picked_number(interaction)
            check_more_time(seconds, shown_end=control.about, end=battle.deadline or 0)
            return await rulings.extend(referee, battle.id, seconds)
        case "move":
            if battle.place.log == referee.channel:
                raise Refusal(tr("That battle is already played here."))
            await check_can_post(interaction)
            return await rulings.move(referee, battle.id, referee.channel)
        case "substitute":
            new = await person_by_id(interaction, MemberId(picked_number(interaction)))
            return await rulings.substitute(referee, battle.id, MemberId(control.about), new)
        case _ if control.about < _DRAW:
            return await rulings.award(referee, battle.id, SIDES[control.about])
        case _:
            return await rulings.end(referee, battle.id, None, draw=control.about == _DRAW)


def _state(battle: Battle) -> str:
    if battle.status != "live":
        return tr("It is over.")
    if battle.paused:
        return tr("It is paused on turn {turn}.", turn=battle.position.turn)
    if battle.due_by:
        return tr("Turn {turn} ends {time}.", turn=battle.position.turn, time=moment(battle.due_by))
    return tr("It is on turn {turn}.", turn=battle.position.turn)


def _captains(battle: Battle) -> dict[int, str]:
    return {s.captain: battle.captain_names[s.number] for s in battle.seats if s.captain}


def _endings(battle: Battle) -> dict[int, str]:
    wins = {int(side): tr("{side} wins", side=side_name(battle, side, str)) for side in SIDES}
    return wins | {_DRAW: tr("It is a draw"), _NO_RESULT: tr("It has no result")}


def _ask_for_substitute(battle: Battle, old: MemberId) -> Card:
    if old not in (captains := _captains(battle)):
        raise Refusal(tr("That player is no longer in this battle."))
    choose = ManageBattle(battle=battle.id, act="substitute", about=old)
    rows = [
        [choose.member_menu(tr("Choose a member"))],
        [ManageBattle(battle=battle.id).button(tr_as("button", "Back"))],
    ]
    return Card(tr("Who takes the place of {captain}?", captain=plain(captains[old])), rows=rows)


def _ask_before_ending(battle: Battle, ending: int) -> Card:
    result = _endings(battle)[min(ending, _NO_RESULT)]
    # Translators: the result is a sentence, such as "It is a draw".
    question = tr(
        "End battle {battle}? {result}. That cannot be undone.",
        battle=battle.id,
        result=plain(result),
    )
    end = ManageBattle(battle=battle.id, act="end", about=ending)
    return are_you_sure(question, end, yes=tr("End it"), no=tr("Play on"))
