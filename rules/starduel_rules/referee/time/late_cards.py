"""A clock runs only while its card is out, so nobody misses a turn that they were never shown."""

from starduel_rules.core.durations import DAY, MINUTE
from starduel_rules.referee.battles import play
from starduel_rules.referee.campaigns.lookup import live_battles
from starduel_rules.referee.desk import Sitting
from starduel_rules.referee.time import deadlines
from starduel_rules.referee.upkeep import troubles
from starduel_rules.store import battles, lanes, outbox
from starduel_rules.store.battle import Battle
from starduel_rules.store.campaign import Campaign

MOST_SLACK = MINUTE


def is_late(waited: int, pace: int) -> bool:
    """Whether a post has waited long enough to be worth the write that moves its clock."""
    return waited > min(MOST_SLACK, max(2, pace // 100))


async def start_clock(sitting: Sitting, battle: Battle) -> Battle:
    """For a card that is going out late: its turn, and its round, last a whole turn from now."""
    if battle.deadline is None:
        return battle
    battle = await deadlines.hold_round(sitting, battle, sitting.now + battle.terms.pace)
    return await deadlines.at_least(sitting, battle, battle.terms.pace)


async def is_unseen(sitting: Sitting, battle: Battle) -> bool:
    """Whether this turn's card has yet to reach its captains, so that its time must not count."""
    return battle.card_is_lost or (not battle.card_is_out and await _is_queued(sitting, battle))


async def hold_clock(sitting: Sitting, battle: Battle) -> None:
    """Starts an unseen turn's time again, and sends its card again unless it is still queued."""
    place, pace = battle.place, battle.terms.pace
    if await _is_queued(sitting, battle):
        await start_clock(sitting, battle)
        return
    if place.shown_again == battle.step:
        # Something is wrong that may stay so. Each try may DM the other captain, so go slowly.
        pace = max(pace, DAY)
        reason = "its card has reached nobody, so its clock is stopped"
        await troubles.note(sitting, battle.server, "turn", battle.lane, str(battle.step), reason)
    # A channel that was closed may have been opened again.
    battle = await battles.change_place(
        sitting.tx, battle, log=place.log or place.channel, shown_again=battle.step
    )
    await play.show_afresh(sitting, battle, pace)


async def round_is_unseen(sitting: Sitting, campaign: Campaign) -> bool:
    """Whether the round's own posts, or one of its battles' cards, are failing to go out."""
    live = await live_battles(sitting.tx, campaign)
    if any(battle.card_is_lost and not battle.paused for battle in live):
        return True
    since = await outbox.waiting_since(sitting.tx, [campaign.lane, *(each.lane for each in live)])
    return since is not None and sitting.now - since > MOST_SLACK


async def _is_queued(sitting: Sitting, battle: Battle) -> bool:
    carrying = [battle.lane] if battle.place.log else [lanes.to_member(user) for user in battle.due]
    return await outbox.waiting_since(sitting.tx, carrying) is not None
