"""The stored things that the referee hands out. None holds a secret, so a card may show any."""

from starduel_rules.store import notices
from starduel_rules.store.backings import Backing
from starduel_rules.store.battle import (
    FASTEST_PACE,
    SLOWEST_PACE,
    Act,
    Battle,
    Limit,
    LogEntry,
    PostedCard,
    Restored,
    Seat,
    Terms,
)
from starduel_rules.store.campaign import TURNS_A_ROUND, Campaign, Charter, Entrant
from starduel_rules.store.careers import Bout
from starduel_rules.store.database import StoreUnavailable
from starduel_rules.store.fans import Followed
from starduel_rules.store.ladder import Rung
from starduel_rules.store.outbox import Post
from starduel_rules.store.players import Preferences
from starduel_rules.store.predictions import STAKE, Forecaster, Placing, Prediction
from starduel_rules.store.puzzles import Share
from starduel_rules.store.remarks import Remark
from starduel_rules.store.seasons import BATTLES_FOR_A_TITLE, Season, SeasonRung
from starduel_rules.store.servers import ServerSettings
from starduel_rules.store.tournament import Fixture, Tournament
from starduel_rules.store.troubles import SetAside, Unreadable
from starduel_rules.store.war import WAITING_DAYS, WarCampaign

__all__ = [
    "BATTLES_FOR_A_TITLE",
    "FASTEST_PACE",
    "SLOWEST_PACE",
    "STAKE",
    "TURNS_A_ROUND",
    "WAITING_DAYS",
    "Act",
    "Backing",
    "Battle",
    "Bout",
    "Campaign",
    "Charter",
    "Entrant",
    "Fixture",
    "Followed",
    "Forecaster",
    "Limit",
    "LogEntry",
    "Placing",
    "Post",
    "PostedCard",
    "Prediction",
    "Preferences",
    "Remark",
    "Restored",
    "Rung",
    "Season",
    "SeasonRung",
    "Seat",
    "ServerSettings",
    "SetAside",
    "Share",
    "StoreUnavailable",
    "Terms",
    "Tournament",
    "Unreadable",
    "WarCampaign",
    "notices",
]
