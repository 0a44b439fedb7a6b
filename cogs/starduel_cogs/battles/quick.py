"""Challenges that take one press, and ask for no terms."""

import discord
from discord.ext import commands

from starduel_cogs.battles.challenge import Accept, issue_to
from starduel_cogs.battles.naming import captain
from starduel_cogs.battles.options import usual_options
from starduel_cogs.kit.answers import answer
from starduel_cogs.kit.card import Card
from starduel_cogs.kit.client import Interaction, asker, person_by_id
from starduel_cogs.kit.control import Control, GameName, Item
from starduel_cogs.kit.permissions import can_see
from starduel_cogs.kit.router import handles, picked_number
from starduel_rules.core.ids import MemberId
from starduel_rules.core.language import tr
from starduel_rules.games import GAMES, MAIN_GAME
from starduel_rules.referee.public import Battle, Terms


class QuickDuel(Control):
    code = "quick"
    own: bool = False
    """Whether to post one even though another member's is waiting."""


class ChallengeMember(Control):
    """A quick duel for one member."""

    code = "quick-with"


class OpenChallenge(Control):
    """To anybody, on the server's usual terms."""

    code = "challenge"
    game: GameName


class QuickDuelCog(commands.Cog):
    @handles(QuickDuel)
    async def press(self, interaction: Interaction, control: QuickDuel) -> None:
        offered = await interaction.client.referee.challenges.open_to(asker(interaction))
        waiting = [
            each
            for each in offered
            if each.terms.quick
            and each.invited is None
            and can_see(interaction, each.place.channel)
        ]
        if waiting and not control.own:
            await answer(interaction, _offer(waiting[-1]))
            return
        await issue_to(interaction, await _quick_terms(interaction), None, None)

    @handles(ChallengeMember)
    async def challenge_member(self, interaction: Interaction, control: ChallengeMember) -> None:
        opponent = await person_by_id(interaction, MemberId(picked_number(interaction)))
        await issue_to(interaction, await _quick_terms(interaction), opponent.user, None)

    @handles(OpenChallenge)
    async def challenge_anybody(self, interaction: Interaction, control: OpenChallenge) -> None:
        mission = interaction.client.faces[control.game].practice_mission
        options = await usual_options(interaction, GAMES[control.game], mission=mission)
        await issue_to(
            interaction, Terms(game=control.game, options=options.model_dump()), None, None
        )


async def _quick_terms(interaction: Interaction) -> Terms:
    options = await usual_options(interaction, MAIN_GAME, gambits=True)
    return Terms(game=MAIN_GAME.name, options=options.model_dump(), quick=True)


def quick_duel_button() -> Item:
    return QuickDuel().button(tr("Quick duel"), discord.ButtonStyle.success)


def _offer(challenge: Battle) -> Card:
    buttons = [
        Accept(battle=challenge.id).button(tr("Accept"), discord.ButtonStyle.success),
        QuickDuel(own=True).button(tr("Post my own")),
    ]
    words = tr("{captain} is waiting for a duel.", captain=captain(challenge, challenge.seats[0]))
    return Card(words, rows=[buttons])
