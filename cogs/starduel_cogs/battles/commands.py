"""`/battle`."""

from functools import partial

import discord
from discord import app_commands
from discord.ext import commands

from starduel_cogs.battles import following
from starduel_cogs.battles.listing import BATTLES_A_PAGE, ListPage, list_card
from starduel_cogs.battles.log import LogPage, log_card
from starduel_cogs.battles.naming import matchup
from starduel_cogs.battles.options import WHICH_BATTLE, AnyBattle, OwnBattle
from starduel_cogs.battles.review import show_review
from starduel_cogs.battles.stakes import cost_of_resigning
from starduel_cogs.battles.status import look_in
from starduel_cogs.kit.answers import answer, replace
from starduel_cogs.kit.card import Attachment, Card
from starduel_cogs.kit.client import Interaction, asker, member_id, study
from starduel_cogs.kit.confirm import are_you_sure
from starduel_cogs.kit.control import BattleNumber, Control
from starduel_cogs.kit.options import AnyCampaign
from starduel_cogs.kit.router import handles
from starduel_rules.core.ids import BattleId
from starduel_rules.core.language import tr


class Resign(Control):
    code = "resign"
    battle: BattleNumber


# In a DM, these are for practice and for the battles that one has in servers.
@app_commands.allowed_contexts(guilds=True, dms=True)
class BattleCog(commands.GroupCog, name="battle", description="Battles, yours and other people's"):
    @app_commands.command(description="Where a battle stands")
    @app_commands.describe(battle=WHICH_BATTLE)
    async def status(self, interaction: Interaction, battle: AnyBattle | None = None) -> None:
        await answer(interaction, await study(interaction, partial(look_in, interaction, battle)))

    @app_commands.command(description="Every turn and every die, to page through or download")
    @app_commands.describe(battle=WHICH_BATTLE)
    async def log(self, interaction: Interaction, battle: AnyBattle | None = None) -> None:
        await answer(interaction, await _log_page(interaction, battle, 0))

    @handles(LogPage)
    async def turn_log_page(self, interaction: Interaction, control: LogPage) -> None:
        await replace(interaction, await _log_page(interaction, control.battle, control.page))

    @app_commands.command(name="list", description="This server's battles and open challenges")
    async def list_(self, interaction: Interaction) -> None:
        await self.turn_list_page(interaction, ListPage(status="live", page=0))

    @handles(ListPage)
    async def turn_list_page(self, interaction: Interaction, control: ListPage) -> None:
        battles = await interaction.client.referee.spectating.listing(
            asker(interaction), control.status, BATTLES_A_PAGE + 1, BATTLES_A_PAGE * control.page
        )
        await replace(interaction, list_card(battles, control.status, control.page))

    @app_commands.command(description="Be told about a battle, a captain or a campaign, or stop")
    @app_commands.describe(
        battle=WHICH_BATTLE, captain="Follow all their battles", campaign="Follow all its rounds"
    )
    async def follow(
        self,
        interaction: Interaction,
        battle: AnyBattle | None = None,
        captain: discord.User | None = None,
        campaign: AnyCampaign | None = None,
    ) -> None:
        await answer(interaction, await following.toggle(interaction, battle, captain, campaign))

    @app_commands.command(description="A finished battle's record, which anybody can check")
    @app_commands.describe(battle=WHICH_BATTLE)
    async def export(self, interaction: Interaction, battle: AnyBattle | None = None) -> None:
        async def write() -> Attachment:
            record = await interaction.client.referee.spectating.record(asker(interaction), battle)
            written = record.model_dump_json(indent=1)
            return Attachment(f"battle-{record.battle}.json", written.encode())

        file = await study(interaction, write)
        words = tr("To replay it from its seed: `starduel verify {file}`", file=file.name)
        await answer(interaction, Card(words, files=[file]))

    @app_commands.command(description="How a finished duel's odds swung, and what cost points")
    @app_commands.describe(battle=WHICH_BATTLE)
    async def review(self, interaction: Interaction, battle: AnyBattle | None = None) -> None:
        await show_review(interaction, battle)

    @app_commands.command(description="Give up a battle, for 0 points")
    @app_commands.describe(battle=WHICH_BATTLE)
    async def resign(self, interaction: Interaction, battle: OwnBattle | None = None) -> None:
        found = await interaction.client.referee.orders.commanded(asker(interaction), battle)
        sentences = [
            tr("Resign battle {battle}, {matchup}?", battle=found.id, matchup=matchup(found)),
            cost_of_resigning(found),
        ]
        if found.may_call_off == found.seats_of(member_id(interaction.user))[0].side:
            sentences.append(
                tr("You are outmatched, so **Call it off** on its card would cost you nothing.")
            )
        if found.terms.teams:
            sentences.append(
                tr("While teammates fight on, the computer takes over and you share their result.")
            )
        question = " ".join(sentences)
        resign = Resign(battle=found.id)
        await answer(
            interaction, are_you_sure(question, resign, yes=tr("Resign"), no=tr("Play on"))
        )

    @handles(Resign)
    async def confirm_resignation(self, interaction: Interaction, control: Resign) -> None:
        await interaction.client.referee.orders.resign(asker(interaction), control.battle)
        await replace(interaction, tr("You resigned battle {battle}.", battle=control.battle))


async def _log_page(interaction: Interaction, number: BattleId | None, page: int) -> Card:
    async def card() -> Card:
        found, entries = await interaction.client.referee.spectating.log(asker(interaction), number)
        return log_card(found, entries, page)

    return await study(interaction, card)
