"""Who turned up to a campaign's battle. An absent player is warned, and then dropped."""

from collections.abc import Sequence
from dataclasses import replace

from starduel_rules.core import endings
from starduel_rules.core.ids import MemberId
from starduel_rules.referee.desk import Sitting
from starduel_rules.store import campaigns, players
from starduel_rules.store.battle import Battle, Seat
from starduel_rules.store.campaign import Campaign, Entrant
from starduel_rules.store.notices import Decree, SignUp

ABSENCES_TO_DROP = 2


async def take(sitting: Sitting, campaign: Campaign, battle: Battle) -> None:
    """For a battle that has ended."""
    for captain in battle.captains:
        entrant = campaign.entrant_of(captain)
        if entrant is None or entrant.is_out:
            continue
        seat = battle.seats_of(captain)[0]
        if not seat.silent:
            entrant = replace(entrant, absences=0)
        elif not await _is_excused(sitting, campaign, battle, seat):
            entrant = replace(entrant, absences=entrant.absences + 1)
        await note(sitting, campaign, entrant, [battle.lane])


async def nobody_came(sitting: Sitting, campaign: Campaign, battle: Battle) -> bool:
    """Whether all the captains of a battle that has ended stayed away, with no excuse."""
    if battle.outcome == endings.ABANDONED:
        return True
    for seat in battle.seats:
        if not (seat.captain and seat.silent) or await _is_excused(sitting, campaign, battle, seat):
            return False
    return True


async def note(
    sitting: Sitting, campaign: Campaign, entrant: Entrant, follows: Sequence[str] = ()
) -> None:
    """Saves the entrant, and drops one who has now been absent too often."""
    if entrant.absences >= ABSENCES_TO_DROP:
        entrant = replace(entrant, status="dropped")
        decree = Decree(campaign=campaign.id, by=None, act="absent", names=(entrant.name,))
        await sitting.announce(campaign, decree, follows=follows)
        await sitting.announce(campaign, SignUp(campaign=campaign.id))
    await campaigns.save_entrant(sitting.tx, campaign, entrant)


async def was_on_leave(sitting: Sitting, campaign: Campaign, player: MemberId) -> bool:
    """At any time in the length of a round."""
    wishes = await players.preferences_of(sitting.tx, campaign.server, player)
    return wishes.leave_until > sitting.now - campaign.charter.round_length


async def _is_excused(sitting: Sitting, campaign: Campaign, battle: Battle, seat: Seat) -> bool:
    """They are if it ended on its first turn, or was left paused, or they took leave this round."""
    assert seat.captain is not None
    acts = [each.act for each in battle.acts]
    if battle.step == 0 or acts.count("paused") > acts.count("resumed"):
        return True
    return await was_on_leave(sitting, campaign, seat.captain)
