"""Who turned up to a campaign's round. An absent player is warned, and then dropped."""

from collections.abc import Sequence
from dataclasses import replace

from starduel_rules.core import endings
from starduel_rules.core.ids import MemberId
from starduel_rules.referee.campaigns.schedule import to_mention
from starduel_rules.referee.desk import Sitting
from starduel_rules.store import campaigns, players
from starduel_rules.store.battle import Battle, Seat
from starduel_rules.store.campaign import Campaign, Entrant
from starduel_rules.store.notices import Decree, SignUp

ABSENCES_TO_DROP = 2


async def take(sitting: Sitting, campaign: Campaign, battle: Battle) -> None:
    """For a battle that has ended, and that was all that its round asked of its captains."""
    await note_present(sitting, campaign, battle)
    for captain in battle.captains:
        entrant, seat = campaign.entrant_of(captain), battle.seats_of(captain)[0]
        if entrant and not entrant.is_out and seat.silent and not _is_excused(battle, seat):
            await note_absent(sitting, campaign, entrant)
    await drop_absentees(sitting, campaign, [battle.lane])


async def note_present(sitting: Sitting, campaign: Campaign, battle: Battle) -> None:
    """Any order in a battle counts as turning up."""
    for captain in {seat.captain for seat in battle.seats if seat.captain and not seat.silent}:
        if (entrant := campaign.entrant_of(captain)) and not entrant.is_out:
            await campaigns.save_entrant(sitting.tx, campaign, replace(entrant, absences=0))


async def note_absent(sitting: Sitting, campaign: Campaign, entrant: Entrant) -> None:
    """Unless they have been on leave this round."""
    if entrant.player and not await _was_on_leave(sitting, campaign, entrant.player):
        absent = replace(entrant, absences=entrant.absences + 1)
        await campaigns.save_entrant(sitting.tx, campaign, absent)


async def drop_absentees(sitting: Sitting, campaign: Campaign, follows: Sequence[str]) -> None:
    """Those who have now been absent too often. `follows` are lanes whose posts go first."""
    for entrant in list(campaign.entrants.values()):
        if entrant.status == "in" and entrant.absences >= ABSENCES_TO_DROP:
            await campaigns.save_entrant(sitting.tx, campaign, replace(entrant, status="dropped"))
            pings = await to_mention(sitting, campaign, [entrant])
            decree = Decree(
                campaign=campaign.id, by=None, act="absent", names=(entrant.name,), pings=pings
            )
            await sitting.announce(campaign, decree, follows=follows)
            await sitting.announce(campaign, SignUp(campaign=campaign.id))


async def nobody_came(sitting: Sitting, campaign: Campaign, battle: Battle) -> bool:
    """Whether all the captains of a battle have stayed away, with no excuse."""
    if battle.outcome == endings.ABANDONED:
        return True
    for seat in battle.seats:
        if not (seat.captain and seat.silent) or _is_excused(battle, seat):
            return False
        if await _was_on_leave(sitting, campaign, seat.captain):
            return False
    return True


async def _was_on_leave(sitting: Sitting, campaign: Campaign, player: MemberId) -> bool:
    """At any time in the length of a round."""
    wishes = await players.preferences_of(sitting.tx, campaign.server, player)
    return wishes.leave_until > sitting.now - campaign.charter.round_length


def _is_excused(battle: Battle, seat: Seat) -> bool:
    """They are if it ended on its first turn, or was left paused, or began without them."""
    acts = [each.act for each in battle.acts]
    is_paused = acts.count("paused") > acts.count("resumed")
    return battle.step == 0 or is_paused or seat.substitute == "during"
