"""What each kind of campaign does in its own way, to one campaign in one sitting."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Generic, TypeVar

from starduel_rules.core.ids import MemberId
from starduel_rules.referee.campaigns import sign_up
from starduel_rules.referee.campaigns.enrolment import RosterPick
from starduel_rules.referee.campaigns.verdict import Verdict
from starduel_rules.referee.desk import Asker, Sitting
from starduel_rules.referee.upkeep.slow_work import SlowWork
from starduel_rules.store.campaign import Campaign, Entrant

Kind = TypeVar("Kind", bound=Campaign, covariant=True)


class Runner(ABC, Generic[Kind]):
    """An entry that has yet to be taken into play comes and goes in the same way in any kind."""

    def __init__(self, sitting: Sitting, campaign: Kind) -> None:
        self._sitting, self._campaign = sitting, campaign

    async def drop(self, entrant: Entrant, by: MemberId | None) -> None:
        """With no `by`, it is their own wish."""
        if entrant.may_refuse and by is None:
            await self.refuse(entrant)
        elif self._campaign.is_signing_up(entrant):
            await sign_up.drop(self._sitting, self._campaign, entrant, by)
        else:
            await self._drop_in_play(entrant, by)

    async def substitute(self, old: Entrant, new: Asker) -> None:
        if self._campaign.is_signing_up(old):
            await sign_up.substitute(self._sitting, self._campaign, old, new)
        else:
            await self._substitute_in_play(old, new)

    async def refuse(self, entrant: Entrant) -> None:
        """For a substitute who has yet to play."""
        if self._campaign.is_signing_up(entrant):
            await sign_up.refuse(self._sitting, self._campaign, entrant)
        else:
            await self._refuse_in_play(entrant)

    async def note_extension(self, seconds: int) -> None:
        """The round's clocks have been moved on purpose, and not to make up for lost time."""

    @abstractmethod
    async def join(self, asker: Asker, names: Sequence[str]) -> RosterPick | None:
        """With the designs of those names. With none, the player may be given a choice."""

    @abstractmethod
    async def fill(self, wanted: int | None) -> int:
        """With computer captains. Returns how many there now are."""

    @abstractmethod
    async def start(self, slow_work: SlowWork | None = None) -> None:
        """Without `slow_work`, anything slow is worked out on the spot."""

    @abstractmethod
    async def overrule(self, verdict: Verdict) -> None: ...

    @abstractmethod
    async def recap(self) -> None:
        """Tells its channel of a restore, and where things now stand."""

    @abstractmethod
    async def cut_short(self) -> None:
        """Scores this round's battles that have finished, but that no tally has reached."""

    @abstractmethod
    async def _drop_in_play(self, entrant: Entrant, by: MemberId | None) -> None: ...

    @abstractmethod
    async def _substitute_in_play(self, old: Entrant, new: Asker) -> None: ...

    @abstractmethod
    async def _refuse_in_play(self, entrant: Entrant) -> None: ...
