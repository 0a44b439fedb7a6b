"""Onlookers predict a war's or a knockout's winner, early on."""

from dataclasses import dataclass

from starduel_rules.core.language import tr
from starduel_rules.core.refusal import Refusal
from starduel_rules.referee.campaigns.lookup import Which, check_unfinished, find
from starduel_rules.referee.desk import Asker, Subject
from starduel_rules.store import backings
from starduel_rules.store.backings import Backing
from starduel_rules.store.campaign import Campaign
from starduel_rules.store.predictions import STAKE


@dataclass(frozen=True)
class BackingView:
    campaign: Campaign
    backed: int | None
    backers: dict[int, int]

    @property
    def chance(self) -> int:
        return _even_chance(self.campaign)


class Backings(Subject):
    async def back(self, asker: Asker, which: Which, runner: int | None) -> BackingView:
        """With no runner, it only looks."""
        async with self._desk.sitting() as sitting:
            tx, campaign = sitting.tx, await find(sitting.tx, asker, which)
            check_unfinished(campaign)
            if campaign.entrant_of(asker.user) or asker.user == campaign.master:
                raise Refusal(
                    tr("You have a hand in that campaign. Predictions are for onlookers.")
                )
            if not campaign.runners():
                raise Refusal(tr("Predictions of its winner have closed, so nothing changed."))
            if runner is not None and runner not in campaign.runners():
                raise Refusal(tr("They are no longer in it, so nothing changed."))
            if runner is not None:
                backing = Backing(asker.user, asker.name, runner, _even_chance(campaign))
                await backings.put(tx, campaign, backing)
            backed = await backings.backed_by(tx, campaign, asker.user)
            return BackingView(campaign, backed, await backings.backers(tx, campaign))


def _even_chance(campaign: Campaign) -> int:
    """In percent. Nobody can work out a campaign's odds, so all who are left count as equal."""
    return min(STAKE - 1, round(STAKE / len(campaign.runners())))
