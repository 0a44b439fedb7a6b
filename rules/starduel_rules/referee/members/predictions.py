"""Onlookers back a side, and score by its odds."""

import asyncio
from dataclasses import dataclass
from functools import partial

from starduel_rules.core.dice import SeededDice
from starduel_rules.core.ids import BattleId, CampaignId
from starduel_rules.core.language import tr
from starduel_rules.core.pieces import Side
from starduel_rules.core.refusal import Refusal
from starduel_rules.referee.battles import lookup
from starduel_rules.referee.desk import Asker, Desk, RetriedSitting, Sitting, Subject
from starduel_rules.store import battle_search, campaigns, predictions
from starduel_rules.store.battle import Battle
from starduel_rules.store.database import Transaction
from starduel_rules.store.predictions import STAKE, Forecaster, Placing, Prediction
from starduel_rules.store.war import WarCampaign

FORECASTERS_A_PAGE = 15
_MOST_LISTED = 64


@dataclass(frozen=True)
class PredictionView:
    """A battle as one onlooker's predictions stand."""

    battle: Battle
    backed: Side | None
    backers: tuple[int, int]
    chances: tuple[int, int] | None
    """By side, in percent. None once predictions have closed."""


class Predictions(Subject):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        # However large the crowd, only one of it stands ahead of a captain's press.
        self._turnstile = asyncio.Lock()

    async def look(self, asker: Asker, number: BattleId | None) -> PredictionView:
        async def act(sitting: RetriedSitting) -> PredictionView:
            return await _view(sitting, asker, await _chosen(sitting.tx, asker, number))

        return await self._desk.retrying(act, behind=self._turnstile)

    async def call(self, asker: Asker, number: BattleId | None, side: Side) -> PredictionView:
        """Once predictions have closed, nothing changes."""

        async def act(sitting: RetriedSitting) -> PredictionView:
            battle = await _chosen(sitting.tx, asker, number)
            if is_open(battle):
                chance = _chances(sitting, battle)[side]
                call = Prediction(battle.id, asker.user, asker.name, side, chance)
                await predictions.put(sitting.tx, battle.server, call)
            return await _view(sitting, asker, battle)

        return await self._desk.retrying(act, behind=self._turnstile)

    async def table(self, asker: Asker, page: int) -> tuple[list[Placing], Forecaster | None]:
        """One more than a page, if there is another, and the asker's own line."""
        server, skip = asker.server, FORECASTERS_A_PAGE * page
        async with self._desk.reading() as tx:
            top = await predictions.top_forecasters(tx, server, FORECASTERS_A_PAGE + 1, skip)
            return top, await predictions.forecaster(tx, server, asker.user)


def is_open(battle: Battle) -> bool:
    return battle.status == "live" and battle.step == 0 and battle.origin.has_onlookers


async def settle(sitting: Sitting, battle: Battle) -> None:
    """A draw scores nothing. Nor does a referee's ruling, since a referee may have predicted."""
    assert battle.outcome is not None
    was_ruled = any(each.act in {"ended", "dropped"} for each in battle.acts)
    if battle.outcome.winner is not None and not was_ruled:
        await predictions.settle(sitting.tx, battle, battle.outcome.winner)


async def _chosen(tx: Transaction, asker: Asker, number: BattleId | None) -> Battle:
    battle, _ = await lookup.watched(tx, asker, number or await _likely(tx, asker))
    await _check_may_predict(tx, battle, asker)
    return battle


async def _view(sitting: RetriedSitting, asker: Asker, battle: Battle) -> PredictionView:
    chances = _chances(sitting, battle) if is_open(battle) else None
    backed = await predictions.backed_by(sitting.tx, battle.id, asker.user)
    return PredictionView(battle, backed, await predictions.backers(sitting.tx, battle.id), chances)


def _chances(sitting: RetriedSitting, battle: Battle) -> tuple[int, int]:
    # The seal is public, so these dice tell nothing of the battle's own.
    work = partial(battle.rules.chance, battle.position, SeededDice(f"{battle.seal} odds", 0))
    for_a = round(STAKE * sitting.slow_work.answer(battle.server, ("odds", battle.seal), work))
    return for_a, STAKE - for_a


async def _likely(tx: Transaction, asker: Asker) -> BattleId | None:
    """Outside a battle's thread, the only one that is open to the asker."""
    if await lookup.of_this_thread(tx, asker):
        return None
    found = await battle_search.open_to_prediction(tx, asker.server, asker.user)
    left = {war for war in set(found.values()) if await _has_just_left(tx, war, asker)}
    numbers = [number for number, war in found.items() if war not in left]
    if len(numbers) > _MOST_LISTED:
        raise Refusal(
            tr("Which battle? Find its number with /battle list, and add the battle option.")
        )
    if len(numbers) > 1:
        raise Refusal(
            tr(
                "Which battle? Add the battle option: {numbers}.",
                numbers=", ".join(map(str, numbers)),
            )
        )
    if not numbers:
        raise Refusal(
            tr(
                "No battle is open to your prediction. A battle takes them from anyone who is not "
                "in it, until its first orders are played."
            )
        )
    return numbers[0]


async def _has_just_left(tx: Transaction, war: CampaignId | None, asker: Asker) -> bool:
    """In this round, so that the ships which they gave up may be flying on their orders."""
    campaign = await campaigns.get(tx, asker.server, war) if war else None
    if not isinstance(campaign, WarCampaign):
        return False
    return any(campaign.entrants[each].player == asker.user for each in campaign.state.leavers)


async def _check_may_predict(tx: Transaction, battle: Battle, asker: Asker) -> None:
    if battle.seats_of(asker.user):
        raise Refusal(
            tr(
                "You are a captain in battle {battle}. Predictions are for onlookers.",
                battle=battle.id,
            )
        )
    if battle.has_had_a_hand(asker.user):
        raise Refusal(
            tr(
                "You have had a hand in battle {battle}. Predictions are for onlookers.",
                battle=battle.id,
            )
        )
    if battle.terms.war and await _has_just_left(tx, battle.terms.campaign, asker):
        raise Refusal(
            tr("You left that war in this round, so you cannot predict it until the next.")
        )
    if not battle.origin.has_onlookers:
        raise Refusal(
            tr("Battle {battle} is only practice, so it takes no predictions.", battle=battle.id)
        )
