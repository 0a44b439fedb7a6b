"""A battle that a campaign has arranged, inside a use case's transaction."""

from collections.abc import Sequence
from dataclasses import replace

from starduel_rules.core.frozen import Frozen
from starduel_rules.core.ids import BattleId
from starduel_rules.core.ruleset import Game
from starduel_rules.referee.battles import play
from starduel_rules.referee.desk import RetriedSitting, Sitting
from starduel_rules.referee.upkeep import troubles
from starduel_rules.store import battles, servers
from starduel_rules.store.battle import Battle, Seat, Secrets, Terms
from starduel_rules.store.campaign import Campaign
from starduel_rules.store.troubles import SetAside, Unreadable


async def launch(
    sitting: RetriedSitting,
    campaign: Campaign,
    rules: Game,
    terms: Terms,
    seats: Sequence[Seat],
    caretaker: Frozen,
) -> BattleId:
    """Under the server's bans as they now are. `caretaker` commands any seat with no captain."""
    tx, settings = sitting.tx, await servers.settings(sitting.tx, campaign.server)
    fitted = {part for seat in seats for part in rules.parts(seat.design)}
    seats = [replace(seat, design=rules.without(seat.design, settings.banned)) for seat in seats]
    terms = terms.but(
        campaign=campaign.id,
        disarmed=tuple(sorted(fitted.intersection(settings.banned))),
        advice=terms.advice and settings.advice,
    )
    battle = await battles.add(tx, campaign.server, campaign.progress.channel, terms, sitting.now)
    battle = await battles.set_seats(tx, battle, seats)
    battle = replace(battle, rules_version=rules.version, round_ends=campaign.round_ends)
    if battle.captains and not battle.origin.unrated:
        worth = sitting.slow_work.worth(battle)
        battle = await battles.set_terms(tx, battle, terms.but(worth=worth))
    standing = {seat.number: caretaker for seat in seats if seat.captain is None}
    await play.begin(sitting, battle, standing)
    return battle.id


async def load(
    sitting: Sitting, campaign: Campaign, number: BattleId
) -> tuple[Battle, Secrets] | None:
    try:
        return await battles.get_with_secrets(sitting.tx, campaign.server, number)
    except (SetAside, Unreadable) as error:
        # The other battles go on. The round closes once the host has seen to this one.
        await troubles.set_aside(sitting, campaign.server, "battle", number, error)
        return None
