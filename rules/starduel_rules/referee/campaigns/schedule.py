"""The clocks and calls of any campaign's rounds, inside a use case's transaction."""

from collections.abc import Sequence

from starduel_rules.core.ids import MemberId
from starduel_rules.referee.desk import Sitting
from starduel_rules.referee.members import following
from starduel_rules.referee.time.availability import fair_deadline, in_batches, sort_calls
from starduel_rules.store import backings, campaigns, lanes, players, timers, votes
from starduel_rules.store.campaign import Campaign, Entrant
from starduel_rules.store.notices import Chronicle, Decree, MusterCall, Retell, RoundOpens, SignUp
from starduel_rules.store.timers import CampaignKind


async def set_clock(sitting: Sitting, campaign: Campaign, kind: CampaignKind, due_at: int) -> None:
    await sitting.set_timers(timers.for_campaign(campaign.server, campaign.id, kind, due_at))
    if kind == "muster":
        campaign.muster_ends = due_at
    elif kind == "round":
        campaign.round_ends = due_at


async def tell_of_round(sitting: Sitting, campaign: Campaign, follows: Sequence[str] = ()) -> None:
    await _announce_round(sitting, campaign, follows)
    await following.tell_of_campaign(sitting, campaign)


async def start_clocks(sitting: Sitting, campaign: Campaign) -> None:
    charter = campaign.charter
    if choosing := [entrant.player for entrant in campaign.choosing() if entrant.player]:
        wishes = await players.preferences(sitting.tx, campaign.server, choosing)
        length = min(charter.terms.pace, charter.round_length // 4)
        # Quiet hours are waited out, but not leave, and never past the middle of the round.
        awake = [each.but(leave_until=0) for each in wishes.values()]
        ends = fair_deadline(sitting.now + length, awake, length)
        await set_clock(
            sitting, campaign, "muster", min(ends, sitting.now + charter.round_length // 2)
        )
    await set_clock(sitting, campaign, "round", sitting.now + campaign.round_length)
    await set_clock(sitting, campaign, "tally", sitting.now)


async def call(sitting: Sitting, campaign: Campaign, *called: MemberId) -> None:
    """Asks these players what they send, or warns them, if that still holds."""
    wanted = [each for each in campaign.to_call() if each in called]
    await _mention(sitting, campaign, await _reach(sitting, campaign, wanted))


async def remind(sitting: Sitting, campaign: Campaign) -> None:
    """Those who have yet to choose. It is not held for sleepers, who have had their own call."""
    late = [entrant.player for entrant in campaign.choosing() if entrant.player]
    await _mention(sitting, campaign, await _reach(sitting, campaign, late, or_later=False))


async def retell(sitting: Sitting, campaign: Campaign, number: int) -> None:
    """In a lane of its own, so that an edit which Discord puts off holds up no round."""
    notice = Retell(campaign=campaign.id, round=number)
    await sitting.announce(campaign, notice, f"retelling {campaign.id}", follows=[campaign.lane])


async def recap(sitting: Sitting, campaign: Campaign, seal: str = "") -> None:
    """After a restore, which may have undone sign-ups, secret choices and whole rounds."""
    await campaigns.update(sitting.tx, campaign, restored=False)
    await sitting.announce(
        campaign, Decree(campaign=campaign.id, by=None, act="restored", seal=seal)
    )
    if campaign.status == "signup":
        await sitting.announce(campaign, SignUp(campaign=campaign.id))
    else:
        await _announce_round(sitting, campaign)


async def finish(sitting: Sitting, campaign: Campaign) -> None:
    await timers.clear_campaign(sitting.tx, campaign.id)
    await campaigns.update(sitting.tx, campaign, "finished")
    await backings.settle(sitting.tx, campaign, campaign.backed_winner())
    await votes.clear(sitting.tx, campaign.id)
    if campaign.progress.signup_message:
        await sitting.announce(campaign, SignUp(campaign=campaign.id))
    # Other campaigns end with their players at the table, and a daily war by the clock.
    told = campaign.playing() if campaign.charter.is_daily else []
    chronicle = Chronicle(campaign=campaign.id, pings=await to_mention(sitting, campaign, told))
    await sitting.announce(campaign, chronicle, follows=campaign.battle_lanes())
    await following.tell_of_campaign(sitting, campaign)


async def to_mention(
    sitting: Sitting, campaign: Campaign, entrants: Sequence[Entrant]
) -> tuple[MemberId, ...]:
    """For news that asks nothing of them, and so is neither held for sleepers nor sent by DM."""
    users = [each.player for each in entrants if each.player]
    wishes = await players.preferences(sitting.tx, campaign.server, users)
    return tuple(sort_calls(wishes, sitting.now).by_mention)


async def _announce_round(
    sitting: Sitting, campaign: Campaign, follows: Sequence[str] = ()
) -> None:
    pings = await _reach(sitting, campaign, campaign.to_call())
    notice = RoundOpens(campaign=campaign.id, round=campaign.progress.round, pings=pings)
    await sitting.announce(campaign, notice, follows=follows)


async def _reach(
    sitting: Sitting, campaign: Campaign, users: list[MemberId], *, or_later: bool = True
) -> list[MemberId]:
    """Sends DMs and holds back pings for later. Returns those who are to be mentioned now."""
    called = await players.preferences(sitting.tx, campaign.server, users)
    mentioned, direct, later = sort_calls(called, sitting.now)
    for user in direct:
        notice = MusterCall(campaign=campaign.id, user=user, direct=True)
        await sitting.announce(campaign, notice, lane=lanes.to_member(user))
    for user, moment in later.items() if or_later else ():
        await sitting.set_timers(
            timers.for_campaign(campaign.server, campaign.id, "muster_call", moment, user)
        )
    return mentioned


async def _mention(sitting: Sitting, campaign: Campaign, users: list[MemberId]) -> None:
    for first, *others in in_batches(users):
        notice = MusterCall(campaign=campaign.id, user=first, others=tuple(others), direct=False)
        await sitting.announce(campaign, notice)
