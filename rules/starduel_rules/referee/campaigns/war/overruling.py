"""Changing the points of a war's battle, inside a use case's transaction."""

from dataclasses import replace

from starduel_rules.core.language import tr
from starduel_rules.core.pieces import Side
from starduel_rules.core.refusal import Refusal
from starduel_rules.referee.campaigns.verdict import Verdict
from starduel_rules.referee.desk import Sitting
from starduel_rules.store import battles, wars
from starduel_rules.store.war import WarCampaign, WarFixture


async def overrule(sitting: Sitting, campaign: WarCampaign, verdict: Verdict) -> None:
    """The two factions' scores move by the change in points. The map stays as it is."""
    if campaign.charter.is_daily:
        raise Refusal(tr("Nobody flies a daily war's battles, so it has no result to overrule."))
    chapters = await wars.chapters(sitting.tx, campaign.id, verdict.round)
    if not chapters or chapters[0].after is None:
        raise Refusal(
            tr("Round {round} has not been scored, so nothing changed.", round=verdict.round)
        )
    fixture, side = await _fought(sitting, campaign, verdict)
    assert fixture.points is not None
    clash = chapters[0].front.clash_at(fixture.world)
    shares, corrections = verdict.shares(side), list(campaign.state.corrections)
    for faction, new, old in zip(clash.factions, shares, fixture.points, strict=True):
        corrections[faction] += new - old
    await wars.save_fixture(sitting.tx, campaign, replace(fixture, points=shares))
    await wars.update(sitting.tx, campaign, corrections=tuple(corrections))


async def _fought(
    sitting: Sitting, campaign: WarCampaign, verdict: Verdict
) -> tuple[WarFixture, Side]:
    """The one battle that is meant, and the entrant's side in it."""
    if verdict.entrant.player is None:
        raise Refusal(tr("That player's data was erased. Choose their opponent instead."))
    found = []
    for fixture in campaign.of_round(verdict.round):
        if fixture.battle and verdict.battle in {None, fixture.battle}:
            battle = await battles.get(sitting.tx, campaign.server, fixture.battle)
            if battle and (seats := battle.seats_of(verdict.entrant.player)):
                found.append((fixture, seats[0].side))
    if not found:
        raise Refusal(
            tr("That player fought no such battle in round {round}.", round=verdict.round)
        )
    if len(found) > 1:
        numbers = ", ".join(str(fixture.battle) for fixture, _ in found)
        raise Refusal(tr("Which battle? Add the battle option: {numbers}.", numbers=numbers))
    return found[0]
