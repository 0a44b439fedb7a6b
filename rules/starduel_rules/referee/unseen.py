"""A clock runs only while its card is out, so nobody misses a turn that they were never shown."""

from starduel_rules.core.durations import DAY, MINUTE
from starduel_rules.referee import deadlines, play, troubles
from starduel_rules.referee.desk import Sitting
from starduel_rules.store import battles, outbox, timers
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
    battle = await deadlines.at_least(sitting, battle, battle.terms.pace)
    if campaign := battle.origin.scored_in:
        await timers.hold_round(sitting.tx, campaign, sitting.now + battle.terms.pace)
    return battle


async def hold_clock(sitting: Sitting, battle: Battle) -> bool:
    """Asked when a reminder or a deadline is due. True if it must not count."""
    if battle.card_is_out:
        return False
    place, pace = battle.place, battle.terms.pace
    lanes = [battle.lane] if place.log else [f"dm {user}" for user in battle.due]
    if await outbox.waiting_since(sitting.tx, lanes) is not None:
        await deadlines.at_least(sitting, battle, pace)
        return True
    if place.log and place.dropped != battle.step:
        return False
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
    return True


async def posts_stuck(sitting: Sitting, campaign: Campaign) -> bool:
    """Whether the round's own posts, or one of its battles', are failing to go out."""
    unscored = [each for each in campaign.of_round() if each.battle and not each.points]
    fought = [f"battle {each.battle}" for each in unscored]
    since = await outbox.waiting_since(sitting.tx, [campaign.lane, *fought])
    return since is not None and sitting.now - since > MOST_SLACK
