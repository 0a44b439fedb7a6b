"""The import paths and names that releases offered to programs. Starduel itself uses none."""

import sys
from collections.abc import Callable
from importlib import import_module
from operator import attrgetter
from types import ModuleType
from typing import Any, TypeVar

from starduel_rules.core.ids import DIRECT_MESSAGES, MemberId
from starduel_rules.referee.campaigns import runners
from starduel_rules.referee.campaigns.tournament.runner import TournamentRunner
from starduel_rules.referee.campaigns.war.runner import WarRunner
from starduel_rules.referee.campaigns.war.wars import Wars
from starduel_rules.referee.desk import Desk
from starduel_rules.referee.time.outages import Outages
from starduel_rules.referee.time.timers import Timers
from starduel_rules.referee.upkeep.fair_queue import Claim, FairQueue
from starduel_rules.referee.upkeep.slow_work import SlowWork
from starduel_rules.store import notices

Answer = TypeVar("Answer")

_REFEREE = "starduel_rules.referee"

# On the left is a released module or class, and on the right is where it is now. Both are within
# `referee`. A class needs a line of its own only if it has left its module, or has a new name.
MOVED = {
    "aftermath": "battles.aftermath",
    "alarm": "time.alarm",
    "analyst:Analyst": "released:Analyst",
    "attendance": "campaigns.attendance",
    "availability": "time.availability",
    "campaign_lookup": "campaigns.lookup",
    "campaigns:Campaigns": "campaigns.taking_part:Campaigns",
    "campaigns:Muster": "campaigns.taking_part:Muster",
    "campaigns:RosterPick": "campaigns.enrolment:RosterPick",
    "campaigns:Which": "campaigns.lookup:Which",
    "careers": "members.careers",
    "challenges": "battles.challenges",
    "charters": "campaigns.charters",
    "clocks:Clocks": "released:Clocks",
    "computer_captains": "campaigns.tournament.computer_captains",
    "conduct:Tournament": "campaigns.tournament.runner:TournamentRunner",
    "conduct:WarSignUp": "campaigns.war.runner:WarRunner",
    "conduct:Warfare": "campaigns.war.runner:WarRunner",
    "deadlines": "time.deadlines",
    "dispatch": "upkeep.dispatch",
    "eligibility": "designs.eligibility",
    "enrolment": "campaigns.enrolment",
    "feed": "members.feed",
    "fixtures": "campaigns.tournament.fixtures",
    "following": "members.following",
    "game_master": "campaigns.game_master",
    "hangar": "designs.hangar",
    "highlights": "members.highlights",
    "housekeeping": "upkeep.housekeeping",
    "ladder": "members.ladder",
    "library": "designs.library",
    "lookup": "battles.lookup",
    "orders": "battles.orders",
    "outages": "time.outages",
    "overruling": "campaigns.verdict",
    "places": "campaigns.tournament.places",
    "play": "battles.play",
    "players": "members.players",
    "practice": "battles.practice",
    "predictions": "members.predictions",
    "predictions:Slip": "members.predictions:PredictionView",
    "rounds": "campaigns.schedule",
    "rulings": "battles.rulings",
    "scales": "upkeep.slow_work",
    "scales:Scales": "upkeep.slow_work:SlowWork",
    "scales:Unweighed": "upkeep.slow_work:AnswerNeeded",
    "seating": "battles.seating",
    "spectating": "battles.spectating",
    "time_zones": "time.time_zones",
    "timekeeper:Timekeeper": "time.alarm:Alarm",
    "timers": "time.timers",
    "troubles": "upkeep.troubles",
    "unseen": "time.late_cards",
    "vigil": "time.gaps",
    "vigil:Vigil": "time.gaps:GapDetector",
    "war_battles": "campaigns.war.clashes",
    "war_places": "campaigns.war.commanders",
    "war_rounds": "campaigns.war.rounds",
    "wars": "campaigns.war.wars",
    "wars:Council": "campaigns.war.wars:FactionOrders",
    "yard": "designs.yard",
    "yard:Clash": "designs.yard:WouldOverwrite",
}


class Clocks(Timers, Outages):
    """The two were one class."""


class Analyst:
    """A player's questions, in a queue of their own unless it is given one."""

    def __init__(self, queue: FairQueue | None = None) -> None:
        self._queue = queue or FairQueue()

    async def ask(self, user: MemberId, question: Callable[[], Answer]) -> Answer:
        return await self._queue.run(Claim(DIRECT_MESSAGES, user, is_question=True), question)


async def _move_on(self: Any) -> None:
    await runners.move_on(self._sitting, self._campaign)


# Each is an owner, a released name on it, and what that now stands for.
_MEMBERS: list[tuple[object, str, object]] = [
    (Desk, "scales", property(attrgetter("_slow_work"))),
    (Desk, "vigil", property(attrgetter("gaps"))),
    (Desk, "weighing", Desk.retrying),
    (SlowWork, "weigh", SlowWork.work_out),
    (TournamentRunner, "move_on", _move_on),
    (WarRunner, "move_on", _move_on),
    (Wars, "council", Wars.orders),
    (notices, "Result", notices.BattleEnded),
    (notices, "Tidings", notices.CampaignNews),
]


def keep_old_names() -> None:
    for owner, name, member in _MEMBERS:
        setattr(owner, name, member)
    for old, new in MOVED.items():
        old_module, _, old_name = old.partition(":")
        new_module, _, new_name = new.partition(":")
        home = import_module(f"{_REFEREE}.{new_module}")
        if old_name:
            module = _offer(old_module, ModuleType(f"{_REFEREE}.{old_module}"))
            setattr(module, old_name, getattr(home, new_name))
        else:
            _offer(old_module, home)


def _offer(name: str, module: ModuleType) -> ModuleType:
    """Makes the module importable under that name, unless one already is. Returns whichever."""
    offered = sys.modules.setdefault(f"{_REFEREE}.{name}", module)
    setattr(sys.modules[_REFEREE], name, offered)
    return offered
