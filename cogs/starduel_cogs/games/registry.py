"""Every game's face and cogs."""

from discord.ext import commands

from starduel_cogs.games.duel.challenge import DuelChallengeCog
from starduel_cogs.games.duel.face import DuelFace
from starduel_cogs.games.duel.ship import ShipCog
from starduel_cogs.games.duel.shipyard import ShipyardCog
from starduel_cogs.games.duel.squadron import SquadronCog
from starduel_cogs.games.duel.standing import DuelStandingCog
from starduel_cogs.games.duel.tactics import TacticsCog
from starduel_cogs.games.fleet.face import FleetFace
from starduel_cogs.games.fleet.fleet import FleetCog
from starduel_cogs.games.fleet.orders import FleetOrdersCog
from starduel_cogs.games.fleet.yard import FleetYardCog
from starduel_cogs.kit.face import Face
from starduel_rules.duel import DUEL
from starduel_rules.fleet import FLEET

FACES: dict[str, Face] = {DUEL.name: DuelFace(), FLEET.name: FleetFace()}

GAME_COGS: tuple[type[commands.Cog], ...] = (
    DuelChallengeCog,
    DuelStandingCog,
    ShipCog,
    ShipyardCog,
    SquadronCog,
    TacticsCog,
    FleetCog,
    FleetOrdersCog,
    FleetYardCog,
)
