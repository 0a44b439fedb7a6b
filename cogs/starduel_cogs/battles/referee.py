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
from starduel_rules.core.language import tr
from starduel_rules.core.pieces import Side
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
        news = tr("Battle {battle} is paused.", battle=paused.id)
        if paused.round_ends:
            news = tr(
                "Battle {battle} is paused, until its round ends. `/campaign pause` stops "
                "that too.",
                battle=paused.id,
            )
        await _done(interaction, paused, news)

    @app_commands.command(description="Restart a paused battle")
    @app_commands.describe(battle=WHICH_BATTLE)
    async def resume(self, interaction: Interaction, battle: AnyBattle | None = None) -> None:
        resumed = await interaction.client.referee.rulings.resume(asker(interaction), battle)
        await _done(interaction, resumed, tr("Battle {battle} goes on.", battle=resumed.id))

    @app_commands.command(description="Give this turn more time")
    @app_commands.describe(by="Such as 6h or 2 days", battle=WHICH_BATTLE)
    async def extend(
        self, interaction: Interaction, by: Duration, battle: AnyBattle | None = None
    ) -> None:
        extended = await interaction.client.referee.rulings.extend(asker(interaction), battle, by)
        news = tr("Battle {battle} has more time.", battle=extended.id)
        if extended.due_by:
            until = moment(extended.due_by)
            news = tr(
                "Battle {battle} has more time, until {time}.", battle=extended.id, time=until
            )
        await _done(interaction, extended, news)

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
        await _done(
            interaction, changed, tr("Battle {battle} has its new captain.", battle=changed.id)
        )

    @handles(RefuseSeat)
    async def refuse(self, interaction: Interaction, control: RefuseSeat) -> None:
        old = await person_by_id(interaction, control.old)
        await interaction.client.referee.rulings.refuse(asker(interaction), control.battle, old)
        await answer(
            interaction,
            tr("You are out of battle {battle}, with nothing against you.", battle=control.battle),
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
            ended = await rulings.end(referee, found.id, victor, draw)
            await _done(interaction, ended, tr("Battle {battle} is over.", battle=ended.id))
            return
        question = _end_it(found, outcome.winner, draw) + " " + tr("That cannot be undone.")
        end = EndBattle(battle=found.id, winner=victor or MemberId(0), draw=draw)
        await answer(interaction, are_you_sure(question, end, yes=tr("End it"), no=tr("Play on")))

    @handles(EndBattle)
    async def confirm_end(self, interaction: Interaction, control: EndBattle) -> None:
        ended = await interaction.client.referee.rulings.end(
            asker(interaction), control.battle, control.winner or None, control.draw
        )
        news = tr("Battle {battle} is over.", battle=ended.id)
        await replace(interaction, Card(news, rows=[go_to(ended)]))


def _end_it(battle: Battle, winner: Side | None, draw: bool) -> str:
    sides = matchup(battle)
    if winner is not None:
        return tr(
            "End battle {battle}, {matchup}, as a win for {side}?",
            battle=battle.id,
            matchup=sides,
            side=side_name(battle, winner),
        )
    if draw:
        return tr("End battle {battle}, {matchup}, as a draw?", battle=battle.id, matchup=sides)
    return tr("End battle {battle}, {matchup}, with no result?", battle=battle.id, matchup=sides)


async def _move(interaction: Interaction, number: BattleId | None) -> None:
    await check_can_post(interaction)
    mover = asker(interaction)
    moved = await interaction.client.referee.rulings.move(mover, number, mover.channel)
    await _done(interaction, moved, tr("Battle {battle} is now logged here.", battle=moved.id))


async def _done(interaction: Interaction, battle: Battle, news: str) -> None:
    await answer(interaction, Card(news, rows=[go_to(battle)]))
