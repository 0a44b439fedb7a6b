"""Changing a result's points, inside a use case's transaction."""

from dataclasses import dataclass, replace

from starduel_rules.core.ids import BattleId
from starduel_rules.core.pieces import Side
from starduel_rules.core.refusal import Refusal
from starduel_rules.referee.desk import Sitting
from starduel_rules.store import battles, campaigns, wars
from starduel_rules.store.campaign import Campaign, Entrant, Fixture
from starduel_rules.store.war import WarCampaign


@dataclass(frozen=True)
class Verdict:
    entrant: Entrant
    round: int
    points: int
    battle: BattleId | None
    """In a war, where a player can have several in a round."""

    def shares(self, side: Side) -> tuple[int, int]:
        """Both sides' points, if the entrant was on that one."""
        return (4 - self.points, self.points) if side else (self.points, 4 - self.points)


async def in_tournament(sitting: Sitting, campaign: Campaign, verdict: Verdict) -> None:
    fixture = campaign.fixture_of(verdict.entrant, verdict.round)
    if fixture is None:
        raise Refusal(f"That player had no fixture in round {verdict.round}.")
    if fixture.points is None:
        raise Refusal("That fixture has no result yet. Overrule it when it has one.")
    if fixture.second is None:
        raise Refusal(f"That player had a bye in round {verdict.round}, which cannot be changed.")
    if verdict.battle not in {None, fixture.battle}:
        raise Refusal(f"That player did not fight battle {verdict.battle} in that round.")
    shares = verdict.shares(0 if fixture.first == verdict.entrant.number else 1)
    fallen = campaign.knocked_out()
    await campaigns.save_fixtures(sitting.tx, campaign, [replace(fixture, points=shares)])
    if verdict.round < campaign.progress.round and campaign.knocked_out() != fallen:
        raise Refusal("That would change who went through, and the next round has begun.")


async def in_war(sitting: Sitting, campaign: WarCampaign, verdict: Verdict) -> None:
    """The two factions' scores move by the change in points. The map stays as it is."""
    chapters = await wars.chapters(sitting.tx, campaign.id, verdict.round)
    if not chapters or chapters[0].after is None:
        raise Refusal(f"Round {verdict.round} has not been scored, so nothing changed.")
    fixture, side = await _fought(sitting, campaign, verdict)
    assert fixture.points is not None
    [clash] = (each for each in chapters[0].front.clashes if each.world == fixture.first)
    shares, corrections = verdict.shares(side), list(campaign.state.corrections)
    for faction, new, old in zip(clash.factions, shares, fixture.points, strict=True):
        corrections[faction] += new - old
    await campaigns.save_fixtures(sitting.tx, campaign, [replace(fixture, points=shares)])
    await wars.update(sitting.tx, campaign, corrections=tuple(corrections))


async def _fought(
    sitting: Sitting, campaign: WarCampaign, verdict: Verdict
) -> tuple[Fixture, Side]:
    """The one battle that is meant, and the entrant's side in it."""
    assert verdict.entrant.player is not None
    found = []
    for fixture in campaign.of_round(verdict.round):
        if fixture.battle and verdict.battle in {None, fixture.battle}:
            battle = await battles.get(sitting.tx, campaign.server, fixture.battle)
            if battle and (seats := battle.seats_of(verdict.entrant.player)):
                found.append((fixture, seats[0].side))
    if not found:
        raise Refusal(f"That player fought no such battle in round {verdict.round}.")
    if len(found) > 1:
        numbers = ", ".join(str(fixture.battle) for fixture, _ in found)
        raise Refusal(f"Which battle? Add the battle option: {numbers}.")
    return found[0]
