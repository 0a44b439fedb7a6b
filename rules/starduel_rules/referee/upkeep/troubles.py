"""Setting aside what is broken so that the rest can run, and bringing it back."""

from pydantic import ValidationError

from starduel_rules.core import endings
from starduel_rules.core.dice import seal
from starduel_rules.core.durations import DAY
from starduel_rules.core.ids import BattleId, CampaignId, ServerId
from starduel_rules.core.language import tr
from starduel_rules.core.refusal import Refusal
from starduel_rules.referee.battles import play
from starduel_rules.referee.desk import Sitting, Subject
from starduel_rules.referee.time import deadlines
from starduel_rules.referee.time.availability import sort_calls
from starduel_rules.store import (
    battles,
    campaigns,
    lanes,
    outbox,
    players,
    purges,
    timers,
    troubles,
)
from starduel_rules.store.battle import Battle, Secrets
from starduel_rules.store.chores import Chore
from starduel_rules.store.notices import Banner, Ruling, Shelved
from starduel_rules.store.timers import NOBODY
from starduel_rules.store.troubles import Kind, Shelvable, Trouble, Unreadable

REMEMBERED_DAYS = 7
"""How long a dropped post is kept. What is set aside stays until the host sees to it."""


class Troubles(Subject):
    async def set_aside(self, spoilt: Unreadable) -> None:
        async with self._desk.sitting() as sitting:
            await set_aside(sitting, spoilt.server, spoilt.kind, spoilt.subject, spoilt)

    async def retry(self, number: int) -> Trouble:
        """Sends a post again, or brings a battle or campaign back with its clocks set anew."""
        try:
            async with self._desk.sitting() as sitting:
                trouble = await _take(sitting, number)
                match trouble.kind:
                    case "post":
                        notice = outbox.read_notice(trouble.kept)
                        await outbox.add(
                            sitting.tx, trouble.server, trouble.lane, notice, sitting.now
                        )
                        sitting.lanes.add(trouble.lane)
                    case "battle" | "turn":
                        await _resume_battle(sitting, trouble)
                    case "campaign":
                        await _resume_campaign(sitting, trouble)
                return trouble
        except (Unreadable, ValidationError) as error:
            raise Refusal(
                tr(
                    "Trouble {number} is still there: {reason}. Restore a backup, or drop it.",
                    number=number,
                    reason=troubles.reason_for(error),
                )
            ) from None

    async def drop(self, number: int) -> Trouble:
        """Forgets a post, voids a battle that nobody can see, and deletes what was set aside."""
        async with self._desk.sitting() as sitting:
            tx, trouble = sitting.tx, await _take(sitting, number)
            match trouble.kind:
                case "turn":
                    battle = await battles.get(tx, trouble.server, BattleId(trouble.subject))
                    if battle and battle.status == "live" and not battle.card_is_out:
                        await play.end(sitting, battle, endings.VOIDED)
                case "battle":
                    dropped = BattleId(trouble.subject)
                    if trouble.kept == "live":
                        await _tell_captains(sitting, trouble.server, dropped, for_good=True)
                    if campaign := await troubles.discard_battle(tx, dropped):
                        await _tally(sitting, trouble.server, campaign)
                case "campaign":
                    await purges.discard_campaign(tx, CampaignId(trouble.subject))
            return trouble


async def set_aside(
    sitting: Sitting,
    server: ServerId,
    kind: Shelvable,
    subject: int,
    error: Exception,
) -> None:
    """It reads nothing of the battle or campaign, which may be unreadable."""
    was = await troubles.swap_status(sitting.tx, kind, subject, troubles.ASIDE)
    if was in {None, troubles.ASIDE}:
        return
    if kind == "battle":
        await timers.clear(sitting.tx, BattleId(subject))
        if was == "live":
            await _tell_captains(sitting, server, BattleId(subject), for_good=False)
    else:
        await timers.clear_campaign(sitting.tx, CampaignId(subject))
    lane, reason = f"{kind} {subject}", troubles.reason_for(error)
    await troubles.add(sitting.tx, server, kind, lane, str(was), reason, sitting.now)


async def note(
    sitting: Sitting, server: ServerId, kind: Kind, lane: str, kept: str, reason: str
) -> None:
    """Of something that play can go on without, and that is forgotten in time."""
    number = await troubles.add(sitting.tx, server, kind, lane, kept, reason, sitting.now)
    await sitting.set_chore(Chore("forget", number, server, sitting.now + REMEMBERED_DAYS * DAY))


async def show_restored(sitting: Sitting, battle: Battle, secrets: Secrets) -> None:
    """What Discord shows of it may be from turns that the restore undid."""
    await sitting.announce(battle, Banner(battle=battle.id))
    if battle.status != "live":
        return
    # An order that was in at the backup may have been shown since, so its captain must hear too.
    declared = [s.captain for s in battle.seats if s.captain and s.number in battle.declared]
    calls = sort_calls(await players.preferences(sitting.tx, battle.server, declared), sitting.now)
    ruling = Ruling(
        battle=battle.id,
        referee=NOBODY,
        act="restored",
        users=(*calls.by_mention, *calls.by_dm),
        seal=seal(secrets.seed),
    )
    await sitting.announce(battle, ruling)
    await _show(sitting, battle, secrets)


async def _take(sitting: Sitting, number: int) -> Trouble:
    if (trouble := await troubles.get(sitting.tx, number)) is None:
        raise Refusal(tr("There is no trouble {number}. See: starduel troubles", number=number))
    await troubles.remove(sitting.tx, number)
    return trouble


async def _tell_captains(
    sitting: Sitting, server: ServerId, number: BattleId, *, for_good: bool
) -> None:
    if channel := await troubles.log_of(sitting.tx, number):
        lane, notice = (
            lanes.of_battle(number),
            Shelved(battle=number, channel=channel, for_good=for_good),
        )
        await outbox.add(sitting.tx, server, lane, notice, sitting.now)
        sitting.lanes.add(lane)


async def _show(sitting: Sitting, battle: Battle, secrets: Secrets) -> None:
    if battle.paused:
        await play.show_again(sitting, battle, [])
    else:
        left = (battle.deadline or 0) - sitting.now
        await play.carry_on(sitting, battle, secrets, max(left, battle.terms.pace))


async def _resume_battle(sitting: Sitting, trouble: Trouble) -> None:
    number = BattleId(trouble.subject)
    if trouble.kind == "battle":
        await troubles.swap_status(sitting.tx, "battle", number, trouble.kept)
    if (found := await battles.get_with_secrets(sitting.tx, trouble.server, number)) is None:
        return
    battle, secrets = found
    if battle.status == "live":
        log_or_channel = battle.place.log or battle.place.channel
        battle = await battles.change_place(sitting.tx, battle, log=log_or_channel)
        if battle.place.restored and battle.place.restored.first_card is None:
            await show_restored(sitting, battle, secrets)
        else:
            await _show(sitting, battle, secrets)
    elif battle.status in {"draft", "open"}:
        await deadlines.set_expiry(sitting, battle)
    if campaign := battle.origin.scored_in:
        # Its round may have ended meanwhile, and the computer would then finish it at once.
        ends = max(battle.round_ends or 0, sitting.now + battle.terms.pace)
        if battle.status == "live" and not battle.paused:
            await sitting.set_timers(timers.for_campaign(battle.server, campaign, "round", ends))
        await _tally(sitting, trouble.server, campaign)


async def _resume_campaign(sitting: Sitting, trouble: Trouble) -> None:
    server, number, now = trouble.server, CampaignId(trouble.subject), sitting.now
    await troubles.swap_status(sitting.tx, "campaign", number, trouble.kept)
    campaign = await campaigns.get(sitting.tx, server, number)
    if campaign and campaign.status == "signup":
        await sitting.set_chore(Chore("lapse", number, server, now + DAY))
    elif campaign and campaign.status == "running":
        await sitting.set_timers(
            timers.for_campaign(server, number, "muster", now + campaign.charter.terms.pace),
            timers.for_campaign(server, number, "round", now + campaign.round_length),
        )
    await _tally(sitting, server, number)


async def _tally(sitting: Sitting, server: ServerId, campaign: CampaignId) -> None:
    await sitting.set_timers(timers.for_campaign(server, campaign, "tally", sitting.now))
