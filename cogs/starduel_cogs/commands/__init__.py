"""A cog for each command group, with the handlers of the controls that it shows."""

from starduel_cogs.commands.battle import BattleCog
from starduel_cogs.commands.builder import BuilderCog
from starduel_cogs.commands.challenge import ChallengeCog
from starduel_cogs.commands.declare import DeclareCog
from starduel_cogs.commands.help import HelpCog
from starduel_cogs.commands.me import MeCog
from starduel_cogs.commands.practice import PracticeCog
from starduel_cogs.commands.referee import RefereeCog
from starduel_cogs.commands.settings import SettingsCog
from starduel_cogs.commands.ship import ShipCog
from starduel_cogs.commands.standing import StandingCog
from starduel_cogs.commands.tactics import TacticsCog

COGS = (
    BattleCog,
    BuilderCog,
    ChallengeCog,
    DeclareCog,
    HelpCog,
    MeCog,
    PracticeCog,
    RefereeCog,
    SettingsCog,
    ShipCog,
    StandingCog,
    TacticsCog,
)
