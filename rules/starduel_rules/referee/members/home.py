"""What a member's home panel shows."""

from dataclasses import dataclass, field
from math import inf

from starduel_rules.core.ids import CampaignId
from starduel_rules.referee.battles import rulings
from starduel_rules.referee.battles.lookup import live_battles_of
from starduel_rules.referee.campaigns.lookup import labels
from starduel_rules.referee.desk import Asker, Subject
from starduel_rules.store import battle_search, campaigns
from starduel_rules.store.battle import Battle
from starduel_rules.store.campaign import Campaign, Stage

Listed = dict[CampaignId, tuple[str, Stage]]
"""Campaigns' names and stages. The unfinished ones come first."""


@dataclass(frozen=True)
class Overview:
    waiting: list[Battle | Campaign]
    """What needs the member's answer, the most urgent first."""
    own: Listed = field(default_factory=dict)
    """The campaigns that they play in or run."""
    signing_up: Listed = field(default_factory=dict)
    """Those that they could still join."""
    others: Listed = field(default_factory=dict)
    """Those under way or over, which they could watch."""
    managed: Listed = field(default_factory=dict)
    is_referee: bool = False
    has_other_games: bool = False
    """Whether a battle or a challenge of theirs is waiting on somebody else."""


class Homes(Subject):
    async def overview(self, asker: Asker) -> Overview:
        """In a DM it has the turns of all their servers, and nothing else."""
        server, user = asker.server_or_none, asker.user
        async with self._desk.reading() as tx:
            live = await live_battles_of(tx, asker)
            waiting: list[Battle | Campaign] = [
                each for each in live if user in each.due and not each.paused
            ]
            if server is None:
                return Overview(sorted(waiting, key=_due_at))
            offered = await battle_search.of_captain(tx, server, user, "open")
            has_other_games = len(live) + len(offered) > len(waiting)
            waiting += await battle_search.inviting(tx, server, user)
            playing_in = await campaigns.entered_by(tx, server, user)
            waiting += [each for each in playing_in if each.is_waiting_on(user)]
            listed = await campaigns.listing(tx, server)
            entered, run = await campaigns.numbers_of(tx, server, user)
            private = await campaigns.solo(tx, server)
            is_referee = await rulings.is_referee(tx, asker)
        names = labels(listed)
        every: Listed = {number: (names[number], stage) for number, _, stage in listed}
        return Overview(
            sorted(waiting, key=_due_at),
            own={n: each for n, each in every.items() if n in entered or n in run},
            signing_up={n: e for n, e in every.items() if e[1] == "signup" and n not in entered},
            others={n: e for n, e in every.items() if e[1] != "signup" and n not in private},
            managed={n: each for n, each in every.items() if is_referee or n in run},
            is_referee=is_referee,
            has_other_games=has_other_games,
        )


def _due_at(waiting: Battle | Campaign) -> float:
    return (waiting.due_by if isinstance(waiting, Battle) else waiting.muster_ends) or inf
