"""`/referee`."""

import discord
from discord import app_commands
from discord.ext import commands

from starduel_cogs.battles.naming import matchup, side_name
from starduel_cogs.battles.options import WHICH_BATTLE, AnyBattle
from starduel_cogs.kit.answers import answer, replace
from starduel_cogs.kit.card import Card
from starduel_cogs.kit.client import Interaction, asker, member_id, person, person_by_id
from starduel_cogs.kit.confirm import are_you_sure
from starduel_cogs.kit.control import BattleNumber, Control, MemberNumber
from starduel_cogs.kit.links import go_to
from starduel_cogs.kit.options import Duration
from starduel_cogs.kit.permissions import check_can_post
from starduel_cogs.kit.router import handles
from starduel_cogs.kit.text import moment
from starduel_rules.core.ids import BattleId, MemberId
from starduel_rules.referee.battles.rulings import ruled_outcome
from starduel_rules.referee.public import Battle


class MoveHere(Control):
    code = "move"
    battle: BattleNumber


class EndBattle(Control):
    code = "end-battle"
    battle: BattleNumber
    winner: MemberNumber
    """0 for nobody."""
    draw: bool


class RefuseSeat(Control):
    code = "refuse-seat"
    battle: BattleNumber
    old: MemberNumber


@app_commands.guild_only()
class RefereeCog(commands.GroupCog, name="referee", description="Step in. Every act is public"):
    @app_commands.command(description="Stop a battle's clock")
    @app_commands.describe(battle=WHICH_BATTLE)
    async def pause(self, interaction: Interaction, battle: AnyBattle | None = None) -> None:
        rulings = interaction.client.referee.rulings
        paused = await rulings.pause(asker(interaction), battle)
        news = "is paused"
        if paused.round_ends:
            news += ", until its round ends. `/campaign pause` stops that too"
        await _done(interaction, paused, news)

    @app_commands.command(description="Restart a paused battle")
    @app_commands.describe(battle=WHICH_BATTLE)
    async def resume(self, interaction: Interaction, battle: AnyBattle | None = None) -> None:
        rulings = interaction.client.referee.rulings
        await _done(interaction, await rulings.resume(asker(interaction), battle), "goes on")

    @app_commands.command(description="Give this turn more time")
    @app_commands.describe(by="Such as 6h or 2 days", battle=WHICH_BATTLE)
    async def extend(
        self, interaction: Interaction, by: Duration, battle: AnyBattle | None = None
    ) -> None:
        extended = await interaction.client.referee.rulings.extend(asker(interaction), battle, by)
        until = f", until {moment(extended.due_by)}" if extended.due_by else ""
        await _done(interaction, extended, f"has more time{until}")

    @app_commands.command(description="Hand a captain's place to another player")
    @app_commands.describe(captain="Who leaves", substitute="Who takes over", battle=WHICH_BATTLE)
    async def substitute(
        self,
        interaction: Interaction,
        captain: discord.User,
        substitute: discord.User,
        battle: AnyBattle | None = None,
    ) -> None:
        changed = await interaction.client.referee.rulings.substitute(
            asker(interaction), battle, member_id(captain), person(interaction, substitute)
        )
        await _done(interaction, changed, "has its new captain")

    @handles(RefuseSeat)
    async def refuse(self, interaction: Interaction, control: RefuseSeat) -> None:
        old = await person_by_id(interaction, control.old)
        await interaction.client.referee.rulings.refuse(asker(interaction), control.battle, old)
        await answer(
            interaction, f"You are out of battle {control.battle}, with nothing against you."
        )

    @app_commands.command(description="Move a battle's log to the channel or thread you are in")
    @app_commands.describe(battle=WHICH_BATTLE)
    async def move(self, interaction: Interaction, battle: AnyBattle | None = None) -> None:
        await _move(interaction, battle)

    @handles(MoveHere)
    async def move_here(self, interaction: Interaction, control: MoveHere) -> None:
        await _move(interaction, control.battle)

    @app_commands.command(description="End a battle: with a winner, as a draw, or with no result")
    @app_commands.describe(
        winner="Who gets the 4 points", draw="True for 2 points each", battle=WHICH_BATTLE
    )
    async def end(
        self,
        interaction: Interaction,
        winner: discord.User | None = None,
        draw: bool = False,
        battle: AnyBattle | None = None,
    ) -> None:
        rulings, referee = interaction.client.referee.rulings, asker(interaction)
        found, is_certain = await rulings.to_end(referee, battle)
        victor = member_id(winner) if winner else None
        outcome = ruled_outcome(found, victor, draw)
        # A bare command may be a slip, and must not cost a battle.
        if is_certain and (battle or outcome.is_scored):
            await _done(interaction, await rulings.end(referee, found.id, victor, draw), "is over")
            return
        result = "as a draw" if draw else "with no result"
        if outcome.winner is not None:
            result = f"as a win for {side_name(found, outcome.winner)}"
        question = f"End battle {found.id}, {matchup(found)}, {result}? That cannot be undone."
        end = EndBattle(battle=found.id, winner=victor or MemberId(0), draw=draw)
        await answer(interaction, are_you_sure(question, end, yes="End it", no="Play on"))

    @handles(EndBattle)
    async def confirm_end(self, interaction: Interaction, control: EndBattle) -> None:
        ended = await interaction.client.referee.rulings.end(
            asker(interaction), control.battle, control.winner or None, control.draw
        )
        await replace(interaction, Card(f"Battle {ended.id} is over.", rows=[go_to(ended)]))


async def _move(interaction: Interaction, number: BattleId | None) -> None:
    await check_can_post(interaction)
    mover = asker(interaction)
    moved = await interaction.client.referee.rulings.move(mover, number, mover.channel)
    await _done(interaction, moved, "is now logged here")


async def _done(interaction: Interaction, battle: Battle, news: str) -> None:
    await answer(interaction, Card(f"Battle {battle.id} {news}.", rows=[go_to(battle)]))
