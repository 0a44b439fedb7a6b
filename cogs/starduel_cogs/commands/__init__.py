"""A cog for each command group, with the handlers of the controls that it shows."""

from starduel_cogs.commands.battle import BattleCog
from starduel_cogs.commands.campaign import CampaignCog
from starduel_cogs.commands.campaign_presses import CampaignPressesCog
from starduel_cogs.commands.challenge import ChallengeCog
from starduel_cogs.commands.declare import DeclareCog
from starduel_cogs.commands.duel.builder import BuilderCog
from starduel_cogs.commands.duel.ship import ShipCog
from starduel_cogs.commands.duel.squadron import SquadronCog
from starduel_cogs.commands.duel.tactics import TacticsCog
from starduel_cogs.commands.fleet.fleet import FleetCog
from starduel_cogs.commands.fleet.orders import FleetOrdersCog
from starduel_cogs.commands.hangar import BuildingCog
from starduel_cogs.commands.help import HelpCog
from starduel_cogs.commands.ladder import LadderCog
from starduel_cogs.commands.me import MeCog
from starduel_cogs.commands.practice import PracticeCog
from starduel_cogs.commands.referee import RefereeCog
from starduel_cogs.commands.settings import SettingsCog
from starduel_cogs.commands.standing import StandingCog

COGS = (
    BattleCog,
    BuilderCog,
    CampaignCog,
    CampaignPressesCog,
    ChallengeCog,
    BuildingCog,
    DeclareCog,
    FleetCog,
    FleetOrdersCog,
    HelpCog,
    LadderCog,
    MeCog,
    PracticeCog,
    RefereeCog,
    SettingsCog,
    ShipCog,
    SquadronCog,
    StandingCog,
    TacticsCog,
)
