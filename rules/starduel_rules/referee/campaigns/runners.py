"""How a campaign is run. A tournament pairs its entrants, and a war lets their moves decide."""

from collections.abc import Sequence
from typing import Protocol

from starduel_rules.core.ids import MemberId
from starduel_rules.referee.campaigns.enrolment import RosterPick
from starduel_rules.referee.campaigns.tournament import rounds as tournament_rounds
from starduel_rules.referee.campaigns.tournament.runner import TournamentRunner
from starduel_rules.referee.campaigns.verdict import Verdict
from starduel_rules.referee.campaigns.war import commanders
from starduel_rules.referee.campaigns.war import rounds as war_rounds
from starduel_rules.referee.campaigns.war.runner import WarRunner
from starduel_rules.referee.desk import Asker, RetriedSitting, Sitting
from starduel_rules.store.campaign import Campaign, Entrant
from starduel_rules.store.tournament import Tournament
from starduel_rules.store.war import WarCampaign


class Runner(Protocol):
    """What each kind of campaign does in its own way, to one campaign in one sitting."""

    async def join(self, asker: Asker, names: Sequence[str]) -> RosterPick | None:
        """With the designs of those names. With none, the player may be given a choice."""

    async def fill(self, wanted: int | None) -> int:
        """With computer captains. Returns how many there now are."""

    async def start(self) -> None: ...

    async def drop(self, entrant: Entrant, by: MemberId | None) -> None:
        """With no `by`, it is their own wish."""

    async def substitute(self, old: Entrant, new: Asker) -> None: ...

    async def refuse(self, entrant: Entrant) -> None:
        """For a substitute who has yet to play."""

    async def overrule(self, verdict: Verdict) -> None: ...

    async def recap(self) -> None:
        """Tells its channel of a restore, and where things now stand."""

    async def cut_short(self) -> None:
        """Scores this round's battles that have finished, but that no tally has reached."""


def runner_of(sitting: Sitting, campaign: Campaign) -> Runner:
    if isinstance(campaign, WarCampaign):
        return WarRunner(sitting, campaign)
    return TournamentRunner(sitting, Tournament.of(campaign))


async def move_on(sitting: RetriedSitting, campaign: Campaign) -> None:
    """Does the next thing that is due. It alone may begin a battle, and so need slow work."""
    if campaign.status not in {"running", "paused"}:
        return
    if isinstance(campaign, WarCampaign):
        await commanders.give_commands(sitting, campaign)
        await war_rounds.move_on(sitting, campaign)
    else:
        await tournament_rounds.move_on(sitting, Tournament.of(campaign))
