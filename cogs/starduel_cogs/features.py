"""Every feature, for the bot to load: its cogs, and what delivers its posts."""

from discord.ext import commands

from starduel_cogs.battles.challenge import ChallengeCog
from starduel_cogs.battles.commands import BattleCog
from starduel_cogs.battles.declaring import DeclareCog
from starduel_cogs.battles.deliveries import BattleDeliveries
from starduel_cogs.battles.details import DetailsCog
from starduel_cogs.battles.following import FollowingCog
from starduel_cogs.battles.forecast import ForecastCog
from starduel_cogs.battles.manage import ManageBattleCog
from starduel_cogs.battles.practice import PracticeCog
from starduel_cogs.battles.predictions import PredictionsCog
from starduel_cogs.battles.quick import QuickDuelCog
from starduel_cogs.battles.referee import RefereeCog
from starduel_cogs.battles.review import ReviewCog
from starduel_cogs.battles.rivals import RivalsCog
from starduel_cogs.battles.standing import StandingCog
from starduel_cogs.campaigns.backing import BackingCog
from starduel_cogs.campaigns.commands import CampaignCog
from starduel_cogs.campaigns.deliveries import CampaignDeliveries
from starduel_cogs.campaigns.enrolment import EnrolmentCog
from starduel_cogs.campaigns.hosting import HostingCog
from starduel_cogs.campaigns.manage.players import ManagePlayerCog
from starduel_cogs.campaigns.manage.whole import ManageCampaignCog
from starduel_cogs.campaigns.taking_part import TakingPartCog
from starduel_cogs.campaigns.tournament.muster import MusterCog
from starduel_cogs.campaigns.war.battle_plans import BattlePlanCog
from starduel_cogs.campaigns.war.flags import FlagsCog
from starduel_cogs.campaigns.war.gallery import GalleryCog
from starduel_cogs.campaigns.war.lines import LinesCog
from starduel_cogs.campaigns.war.logs import WarLogsCog
from starduel_cogs.campaigns.war.orders import WarOrdersCog
from starduel_cogs.campaigns.war.pacts import PactsCog
from starduel_cogs.campaigns.war.solo import SoloWarCog
from starduel_cogs.campaigns.war.talks import TalksCog
from starduel_cogs.courier.delivery import Delivered, Study
from starduel_cogs.courier.wire import Wire
from starduel_cogs.games.registry import FACES, GAME_COGS
from starduel_cogs.hangar.yard import YardCog
from starduel_cogs.home.cog import HomeCog
from starduel_cogs.home.hangar import HangarCog
from starduel_cogs.home.rules import RulesCog
from starduel_cogs.kit.confirm import ConfirmCog
from starduel_cogs.members.data import DataCog
from starduel_cogs.members.honours import HonoursCog
from starduel_cogs.members.hours import HoursCog
from starduel_cogs.members.ladder import LadderCog
from starduel_cogs.members.me import MeCog
from starduel_cogs.puzzle import sharing
from starduel_cogs.puzzle.cog import PuzzleCog
from starduel_cogs.server.help import HelpCog
from starduel_cogs.server.settings import SettingsCog
from starduel_rules.referee.public import Battle, Post, notices
from starduel_rules.referee.upkeep.dispatch import Dispatch

COGS: tuple[type[commands.Cog], ...] = (
    ConfirmCog,
    YardCog,
    BattleCog,
    ChallengeCog,
    DeclareCog,
    DetailsCog,
    FollowingCog,
    ManageBattleCog,
    PracticeCog,
    PredictionsCog,
    QuickDuelCog,
    RefereeCog,
    ReviewCog,
    StandingCog,
    CampaignCog,
    EnrolmentCog,
    HostingCog,
    ManageCampaignCog,
    ManagePlayerCog,
    ForecastCog,
    MusterCog,
    TakingPartCog,
    SoloWarCog,
    WarOrdersCog,
    BattlePlanCog,
    BackingCog,
    FlagsCog,
    GalleryCog,
    LinesCog,
    PactsCog,
    TalksCog,
    WarLogsCog,
    DataCog,
    LadderCog,
    MeCog,
    HoursCog,
    HangarCog,
    HomeCog,
    RulesCog,
    HelpCog,
    HonoursCog,
    PuzzleCog,
    RivalsCog,
    SettingsCog,
    *GAME_COGS,
)


class AllDeliveries:
    def __init__(self, wire: Wire, dispatch: Dispatch) -> None:
        self._wire, self._dispatch = wire, dispatch
        self._battles = BattleDeliveries(wire, dispatch, FACES)
        self._campaigns = CampaignDeliveries(wire, dispatch, FACES)

    async def deliver(self, post: Post, study: Study) -> Delivered:
        if isinstance(post.notice, notices.CampaignNotice):
            await self._campaigns.deliver(post, post.notice, study)
            return Delivered()
        if isinstance(post.notice, notices.PuzzleNotice):
            await sharing.deliver(self._wire, self._dispatch, post, post.notice)
            return Delivered()
        return await self._battles.deliver(post, post.notice, study)

    async def refresh(self, battle: Battle) -> None:
        await self._battles.refresh(battle)
