"""`/ship`."""

from collections.abc import Callable
from typing import TypeVar

import discord
from discord import app_commands
from discord.app_commands import Range, Transform
from discord.ext import commands

from starduel_cogs.games.duel.options import AnyShip, OwnShip
from starduel_cogs.games.duel.sheet import built_in_lines
from starduel_cogs.hangar import designs, files
from starduel_cogs.hangar.lore import LORE_OPTIONS, lore_as_meant
from starduel_cogs.hangar.yard import open_builder
from starduel_cogs.kit.answers import answer, replace
from starduel_cogs.kit.client import Interaction, asker
from starduel_cogs.kit.control import Control, Number
from starduel_cogs.kit.options import ListOf, choices, given
from starduel_cogs.kit.paging import paged
from starduel_cogs.kit.router import handles
from starduel_rules.core.language import tr
from starduel_rules.core.sheets import Form
from starduel_rules.duel import DUEL, Ship, tables
from starduel_rules.duel.ship import MOST_DAMCON, MOST_EXPLOSION
from starduel_rules.duel.shipfile import write_ships

CommandT = TypeVar("CommandT")


Defenses = Transform[str, ListOf(tables.DEFENSES.names)]
Weapons = Transform[str, ListOf(tables.WEAPONS.names, counted=True)]
Explosion = Range[int, 1, MOST_EXPLOSION]
Repairs = Range[int, 0, MOST_DAMCON]


class HangarPage(Control):
    code = "hangar"
    page: Number


def _sheet_options(name: str) -> Callable[[CommandT], CommandT]:
    described = app_commands.describe(
        name=name,
        tech="Tech level: each one multiplies the ship by 1.5",
        box="Box type: each one multiplies the ship by 10",
        explosion="Explosion strength, from which the Defensive Value (hit points) follows",
        damcon="Damage control: what the ship repairs each turn",
        warp="Warp engine, for fleeing and pursuit, slowest first",
        defenses="One or more, such as: Skin, Temporal Shields",
        weapons="Counts and codes, such as: 8 PH-11, 3 QPT",
        repair="Extra repairs each turn, under the Systems rule",
        double_weapons="Double damage, under the Systems rule",
        **LORE_OPTIONS,
    )
    offered = app_commands.choices(
        tech=choices(tables.TECHS.names),
        box=choices(tables.BOXES.names),
        warp=choices(tables.WARPS.names),
    )
    return lambda command: described(offered(command))


@app_commands.guild_only()
class ShipCog(commands.GroupCog, name="ship", description="Your ships for the Duel"):
    @app_commands.command(description="Add a ship from its sheet")
    @_sheet_options("The ship's name")
    async def register(
        self,
        interaction: Interaction,
        name: str,
        tech: str,
        box: str,
        explosion: Explosion,
        damcon: Repairs,
        warp: str,
        defenses: Defenses,
        weapons: Weapons,
        repair: Repairs = 0,
        double_weapons: bool = False,
        faction: str = "",
        description: str = "",
    ) -> None:
        ship = Ship.checked(
            name=name,
            tech=tech,
            box=box,
            explosion=explosion,
            damcon=damcon,
            warp=warp,
            defenses=defenses,
            weapons=weapons,
            repair=repair,
            double_weapons=double_weapons,
            faction=lore_as_meant(faction),
            description=lore_as_meant(description),
        )
        await interaction.client.referee.hangar.register(asker(interaction), DUEL, [ship])
        await answer(
            interaction,
            await designs.design_card(
                interaction, DUEL, ship, tr("Registered. Take it out with `/challenge`.")
            ),
        )

    @app_commands.command(description="A ship's sheet, and what it does to each defense")
    @app_commands.describe(ship="One of yours, the library's, or a built-in one")
    async def show(self, interaction: Interaction, ship: AnyShip) -> None:
        await designs.show(interaction, DUEL, ship)

    @app_commands.command(
        name="list", description="Your ships, the library's and the built-in ones"
    )
    async def list_(self, interaction: Interaction) -> None:
        await self.turn_page(interaction, HangarPage(page=0))

    @handles(HangarPage)
    async def turn_page(self, interaction: Interaction, control: HangarPage) -> None:
        text = await designs.list_pages(interaction, DUEL, built_in_lines())
        await replace(
            interaction, paged(tr("Ships"), text, control.page, lambda n: HangarPage(page=n))
        )

    @app_commands.command(description="Change a ship. Its battles keep it as it was")
    @app_commands.describe(ship="The ship to change")
    @_sheet_options("A new name")
    async def edit(
        self,
        interaction: Interaction,
        ship: OwnShip,
        name: str | None = None,
        tech: str | None = None,
        box: str | None = None,
        explosion: Explosion | None = None,
        damcon: Repairs | None = None,
        warp: str | None = None,
        defenses: Defenses | None = None,
        weapons: Weapons | None = None,
        repair: Repairs | None = None,
        double_weapons: bool | None = None,
        faction: str | None = None,
        description: str | None = None,
    ) -> None:
        changes = given(
            name=name,
            tech=tech,
            box=box,
            explosion=explosion,
            damcon=damcon,
            warp=warp,
            defenses=defenses,
            weapons=weapons,
            repair=repair,
            double_weapons=double_weapons,
            faction=lore_as_meant(faction),
            description=lore_as_meant(description),
        )
        edited = await interaction.client.referee.hangar.edit(
            asker(interaction), DUEL, ship, changes
        )
        await answer(
            interaction,
            await designs.design_card(
                interaction, DUEL, edited, tr("Changed, for battles from now on.")
            ),
        )

    @app_commands.command(description="Make your own copy of a ship")
    @app_commands.describe(
        ship="One of yours, the library's, or a built-in one",
        name="The copy's name",
        library=designs.COPY_TO_LIBRARY,
    )
    async def copy(
        self,
        interaction: Interaction,
        ship: AnyShip,
        name: str | None = None,
        library: bool = False,
    ) -> None:
        await designs.copy(interaction, DUEL, ship, name, library=library)

    @app_commands.command(description="Remove a ship from your list. Its battles are kept")
    @app_commands.describe(ship="The ship to retire", library=designs.RETIRE_FROM_LIBRARY)
    async def retire(self, interaction: Interaction, ship: OwnShip, library: bool = False) -> None:
        await designs.retire(interaction, DUEL, ship, library=library)

    @app_commands.command(description="Build a ship from menus, watching its rating change")
    @app_commands.describe(ship="A ship to start from. Leave this out to go on with your draft")
    async def build(self, interaction: Interaction, ship: AnyShip | None = None) -> None:
        await open_builder(interaction, DUEL, ship)

    @app_commands.command(name="import", description="Add ships from a JSON or CSV file")
    @app_commands.describe(file="As /ship export writes it", **files.IMPORT_OPTIONS)
    async def import_(
        self,
        interaction: Interaction,
        file: discord.Attachment,
        replace: bool = False,
        library: bool = False,
    ) -> None:
        await files.import_designs(interaction, DUEL, file, replace=replace, library=library)

    @app_commands.command(description="Download your ships")
    @app_commands.describe(ship="Just this one", **files.EXPORT_OPTIONS)
    async def export(
        self,
        interaction: Interaction,
        format: Form = "json",
        ship: AnyShip | None = None,
        library: bool = False,
    ) -> None:
        await files.export_designs(interaction, DUEL, write_ships, format, ship, library=library)
