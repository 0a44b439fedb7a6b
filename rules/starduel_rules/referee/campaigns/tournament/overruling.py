"""Changing a fixture's points, inside a use case's transaction."""

from dataclasses import replace

from starduel_rules.core.language import tr
from starduel_rules.core.refusal import Refusal
from starduel_rules.referee.campaigns.verdict import Verdict
from starduel_rules.referee.desk import Sitting
from starduel_rules.store import tournaments
from starduel_rules.store.tournament import Tournament


async def overrule(sitting: Sitting, campaign: Tournament, verdict: Verdict) -> None:
    fixture = campaign.fixture_of(verdict.entrant, verdict.round)
    if fixture is None:
        raise Refusal(tr("That player had no fixture in round {round}.", round=verdict.round))
    if fixture.points is None:
        raise Refusal(tr("That fixture has no result yet. Overrule it when it has one."))
    if fixture.second is None:
        raise Refusal(
            tr(
                "That player had a bye in round {round}, which cannot be changed.",
                round=verdict.round,
            )
        )
    if verdict.battle not in {None, fixture.battle}:
        raise Refusal(
            tr("That player did not fight battle {battle} in that round.", battle=verdict.battle)
        )
    shares = verdict.shares(0 if fixture.first == verdict.entrant.number else 1)
    fallen = campaign.knocked_out()
    await tournaments.save_fixtures(
        sitting.tx, campaign, [replace(fixture, points=shares, forfeited=False)]
    )
    if verdict.round < campaign.progress.round and campaign.knocked_out() != fallen:
        raise Refusal(tr("That would change who went through, and the next round has begun."))
