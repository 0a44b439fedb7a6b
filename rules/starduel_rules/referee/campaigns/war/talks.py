"""Who is in a war's private threads, inside a use case's transaction."""

from collections.abc import Iterable
from dataclasses import replace

from starduel_rules.core.ids import EntrantId, MemberId
from starduel_rules.referee.desk import Sitting
from starduel_rules.store import talks
from starduel_rules.store.notices import TalkDoor
from starduel_rules.store.talks import Talk
from starduel_rules.store.war import WarCampaign


def lane_of(campaign: WarCampaign) -> str:
    """Discord may put off a new thread for minutes, and no round should wait for that."""
    return f"talks {campaign.id}"


async def follow_commands(sitting: Sitting, campaign: WarCampaign) -> None:
    """Each thread has its factions' present players, and nobody else."""
    for talk in (await talks.of_campaign(sitting.tx, campaign.id)).values():
        await admit(sitting, campaign, talk)


async def admit(
    sitting: Sitting, campaign: WarCampaign, talk: Talk, knocking: EntrantId | None = None
) -> None:
    """One who is `knocking` is let in again, as they may have left by themselves."""
    due = {each.number for faction in talk.between for each in campaign.players_of(faction)}
    entering = due - (set(talk.entrants) - {knocking})
    leaving = set(talk.entrants) - due
    if entering or leaving:
        await talks.save(sitting.tx, campaign.id, replace(talk, entrants=tuple(sorted(due))))
        door = TalkDoor(
            campaign=campaign.id,
            between=talk.between,
            entering=_members(campaign, entering),
            leaving=_members(campaign, leaving),
        )
        await sitting.announce(campaign, door, lane_of(campaign))


def _members(campaign: WarCampaign, numbers: Iterable[EntrantId]) -> list[MemberId]:
    return [player for each in sorted(numbers) if (player := campaign.entrants[each].player)]
