"""`/fleet`."""

import discord
from discord import app_commands
from discord.app_commands import Range, Transform
from discord.ext import commands

from starduel_cogs.battles.challenge import issue
from starduel_cogs.battles.options import CHALLENGE_OPTIONS, MISSION, MISSION_CHOICES, usual_options
from starduel_cogs.games.fleet.sheet import built_in_lines
from starduel_cogs.hangar import designs, files
from starduel_cogs.hangar.options import DesignName
from starduel_cogs.hangar.yard import open_builder
from starduel_cogs.kit.answers import replace
from starduel_cogs.kit.client import Interaction
from starduel_cogs.kit.control import Control, Number
from starduel_cogs.kit.options import Duration, given
from starduel_cogs.kit.paging import paged
from starduel_cogs.kit.router import handles
from starduel_rules.core.language import tr
from starduel_rules.core.refusal import Refusal
from starduel_rules.core.sheets import Form
from starduel_rules.fleet import FLEET, FleetOptions
from starduel_rules.fleet.design import USUAL_BUDGET
from starduel_rules.fleet.fleetfile import write_fleets
from starduel_rules.referee.public import Limit, Terms

AnyFleet = Transform[str, DesignName(FLEET, stock=True)]
OwnFleet = Transform[str, DesignName(FLEET, stock=False)]

FLEET_RULE_OPTIONS = {
    "stabilize": "Ships at 0 hull are disabled, in place of the Countdown to Doom",
    "damage_control": "Ships can maneuver to restore hull",
    "ramming": "A doomed ship lurches into the nearest one before it explodes",
    "doom_ramming": "One Doom result becomes a last charge at the enemy. Not with Stabilize",
    "mission": MISSION,
    "armor": "Ships' armor counts, and costs",
}
_WHICH = "One of yours, the library's, or a built-in one"


class FleetsPage(Control):
    code = "fleets"
    page: Number


@app_commands.guild_only()
class FleetCog(commands.GroupCog, name="fleet", description="Fleet Captain: fleets on a hex map"):
    @app_commands.command(description="Challenge a player, or anyone, to a fleet battle")
    @app_commands.describe(
        fleet="The fleet you will command",
        budget=f"The most that either fleet may cost (usually {USUAL_BUDGET})",
        **CHALLENGE_OPTIONS,
        **FLEET_RULE_OPTIONS,
    )
    @app_commands.choices(mission=MISSION_CHOICES)
    async def challenge(
        self,
        interaction: Interaction,
        opponent: discord.User | None = None,
        fleet: AnyFleet | None = None,
        pace: Duration | None = None,
        budget: Range[int, 1, 1000] = USUAL_BUDGET,
        blind: bool = False,
        stabilize: bool | None = None,
        damage_control: bool | None = None,
        ramming: bool | None = None,
        armor: bool | None = None,
        mission: str | None = None,
        doom_ramming: bool | None = None,
        limit: Limit = "any",
    ) -> None:
        asked = FleetOptions(stabilize=bool(stabilize), doom_ramming=bool(doom_ramming))
        if conflict := FLEET.conflict_in(asked):
            raise Refusal(conflict)
        if doom_ramming:
            # Or a server's usual Stabilize would undo what was asked for.
            stabilize = False
        options = await usual_options(
            interaction,
            FLEET,
            stabilize=stabilize,
            damage_control=damage_control,
            ramming=ramming,
            armor=armor,
            mission=mission,
            doom_ramming=doom_ramming,
        )
        terms = Terms.checked(
            game=FLEET.name,
            options=options.model_dump(),
            cap=budget,
            blind=blind,
            limit=limit,
            **given(pace=pace),
        )
        await issue(interaction, terms, opponent, fleet)

    @app_commands.command(description="Build a fleet from menus, watching its cost")
    async def build(self, interaction: Interaction) -> None:
        await open_builder(interaction, FLEET, None)

    @app_commands.command(description="Change a fleet. Its battles keep it as it was")
    @app_commands.describe(fleet=_WHICH)
    async def edit(self, interaction: Interaction, fleet: AnyFleet) -> None:
        await open_builder(interaction, FLEET, fleet, editing=True)

    @app_commands.command(description="A fleet's ships and cost")
    @app_commands.describe(fleet=_WHICH)
    async def show(self, interaction: Interaction, fleet: AnyFleet) -> None:
        await designs.show(interaction, FLEET, fleet)

    @app_commands.command(
        name="list", description="Your fleets, the library's and the built-in ones"
    )
    async def list_(self, interaction: Interaction) -> None:
        await self.turn_page(interaction, FleetsPage(page=0))

    @handles(FleetsPage)
    async def turn_page(self, interaction: Interaction, control: FleetsPage) -> None:
        text = await designs.list_pages(interaction, FLEET, built_in_lines())
        await replace(
            interaction, paged(tr("Fleets"), text, control.page, lambda n: FleetsPage(page=n))
        )

    @app_commands.command(description="Make your own copy of a fleet")
    @app_commands.describe(fleet=_WHICH, name="The copy's name", library=designs.COPY_TO_LIBRARY)
    async def copy(
        self,
        interaction: Interaction,
        fleet: AnyFleet,
        name: str | None = None,
        library: bool = False,
    ) -> None:
        await designs.copy(interaction, FLEET, fleet, name, library=library)

    @app_commands.command(description="Remove a fleet from your list. Its battles are kept")
    @app_commands.describe(fleet="The fleet to retire", library=designs.RETIRE_FROM_LIBRARY)
    async def retire(
        self, interaction: Interaction, fleet: OwnFleet, library: bool = False
    ) -> None:
        await designs.retire(interaction, FLEET, fleet, library=library)

    @app_commands.command(name="import", description="Add fleets from a JSON or CSV file")
    @app_commands.describe(file="As /fleet export writes it", **files.IMPORT_OPTIONS)
    async def import_(
        self,
        interaction: Interaction,
        file: discord.Attachment,
        replace: bool = False,
        library: bool = False,
    ) -> None:
        await files.import_designs(interaction, FLEET, file, replace=replace, library=library)

    @app_commands.command(description="Download your fleets")
    @app_commands.describe(fleet="Just this one", **files.EXPORT_OPTIONS)
    async def export(
        self,
        interaction: Interaction,
        format: Form = "json",
        fleet: AnyFleet | None = None,
        library: bool = False,
    ) -> None:
        await files.export_designs(interaction, FLEET, write_fleets, format, fleet, library=library)
