"""The shipyard's presses. `/ship build` opens it."""

from collections.abc import Callable, Mapping

from discord.ext import commands

from starduel_cogs.answers import replace
from starduel_cogs.cards.duel.builder import builder_card
from starduel_cogs.client import Interaction, asker
from starduel_cogs.controls import builder as controls
from starduel_cogs.controls.router import chosen, handles, picked
from starduel_rules.duel import DUEL, Ship
from starduel_rules.duel.fittings import MOST_OF_A_WEAPON
from starduel_rules.duel.ship import MOST_DAMCON, MOST_EXPLOSION

_LIMITS = {"explosion": (1, MOST_EXPLOSION), "damcon": (0, MOST_DAMCON)}


class BuilderCog(commands.Cog):
    @handles(controls.OpenBay)
    async def open_bay(self, interaction: Interaction, control: controls.OpenBay) -> None:
        await replace(interaction, builder_card(await _draft(interaction), control.bay))

    @handles(controls.Fit)
    async def fit(self, interaction: Interaction, control: controls.Fit) -> None:
        ship = await _rework(interaction, lambda _: {control.part: ", ".join(chosen(interaction))})
        bay: controls.Bay = "defenses" if control.part == "defenses" else "hull"
        await replace(interaction, builder_card(ship, bay))

    @handles(controls.Resize)
    async def resize(self, interaction: Interaction, control: controls.Resize) -> None:
        def resized(ship: Ship) -> dict[str, object]:
            now, (least, most) = getattr(ship, control.part), _LIMITS[control.part]
            step = max(1, now // 5) if control.up else -max(1, now // 6)
            return {control.part: min(max(now + step, least), most)}

        await replace(interaction, builder_card(await _rework(interaction, resized), "hull"))

    @handles(controls.PickWeapon)
    async def pick_weapon(self, interaction: Interaction, control: controls.PickWeapon) -> None:
        ship = await _draft(interaction)
        await replace(interaction, builder_card(ship, "weapons", picked(interaction)))

    @handles(controls.Arm)
    async def arm(self, interaction: Interaction, control: controls.Arm) -> None:
        def armed(ship: Ship) -> dict[str, object]:
            count = min(ship.weapons.get(control.weapon, 0) + control.change, MOST_OF_A_WEAPON)
            weapons = ship.weapons | {control.weapon: count}
            return {"weapons": {name: count for name, count in weapons.items() if count > 0}}

        ship = await _rework(interaction, armed)
        await replace(interaction, builder_card(ship, "weapons", control.weapon))


async def _draft(interaction: Interaction) -> Ship:
    return await interaction.client.referee.hangar.draft(asker(interaction), DUEL)


async def _rework(
    interaction: Interaction, changes: Callable[[Ship], Mapping[str, object]]
) -> Ship:
    return await interaction.client.referee.hangar.rework(asker(interaction), DUEL, changes)
