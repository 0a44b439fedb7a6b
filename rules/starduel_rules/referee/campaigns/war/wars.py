"""What a player does in a war, and what anybody can see of one."""

from dataclasses import dataclass, replace

from pydantic_core import to_json

from starduel_rules.core.refusal import Refusal, quoted
from starduel_rules.referee.battles import spectating
from starduel_rules.referee.campaigns import schedule
from starduel_rules.referee.campaigns.lookup import Which, entrant_in, find
from starduel_rules.referee.campaigns.war import rounds
from starduel_rules.referee.desk import Asker, Subject
from starduel_rules.store import battles, campaigns, steps, wars
from starduel_rules.store.campaign import Entrant
from starduel_rules.store.database import Transaction
from starduel_rules.store.war import WarCampaign
from starduel_rules.war import turn
from starduel_rules.war.record import RecordedRound, WarRecord
from starduel_rules.war.state import Chapter, Moves


@dataclass(frozen=True)
class FactionOrders:
    """For the eyes of one faction only."""

    campaign: WarCampaign
    entrant: Entrant
    moves: Moves
    """For all of the faction's pieces, as things stand."""


class Wars(Subject):
    async def orders(self, asker: Asker, which: Which) -> FactionOrders:
        """Any ship without a move is shown with the computer's, which becomes the player's own."""
        async with self._desk.sitting() as sitting:
            campaign = await _started(sitting.tx, asker, which)
            entrant = entrant_in(campaign, asker.user, "You are")
            _check_may_order(campaign, entrant, campaign.war.round, {})
            return await _faction_orders(sitting.tx, campaign, entrant)

    async def draft(self, asker: Asker, which: Which, number: int, moves: Moves) -> FactionOrders:
        """For round `number`. They count, but the round still waits for the player."""
        return await self._order(asker, which, number, moves, ready=False)

    async def send(self, asker: Asker, which: Which, number: int, moves: Moves) -> FactionOrders:
        return await self._order(asker, which, number, moves, ready=True)

    async def _order(
        self, asker: Asker, which: Which, number: int, moves: Moves, *, ready: bool
    ) -> FactionOrders:
        async with self._desk.sitting() as sitting:
            tx, campaign = sitting.tx, await _started(sitting.tx, asker, which)
            entrant = entrant_in(campaign, asker.user, "You are")
            _check_may_order(campaign, entrant, number, moves)
            orders = (await wars.secrets_of(tx, campaign)).orders | moves
            allies = campaign.war.active(campaign.faction_of(entrant))
            turn.check(campaign.war, {piece: orders[piece] for piece in allies if piece in orders})
            await wars.save_orders(tx, campaign, orders)
            entrant = replace(entrant, ready=ready, untried=False, absences=0)
            await campaigns.save_entrant(tx, campaign, entrant)
            await schedule.set_clock(sitting, campaign, "tally", sitting.now)
            return await _faction_orders(tx, campaign, entrant)

    async def history(self, asker: Asker, which: Which) -> tuple[WarCampaign, list[Chapter]]:
        async with self._desk.reading() as tx:
            campaign = await _started(tx, asker, which)
            return campaign, await wars.chapters(tx, campaign.id)

    async def record(self, asker: Asker, which: Which) -> WarRecord:
        campaign, chapters = await self.history(asker, which)
        outline = await self._record_without_rounds(campaign)
        return outline.but(
            rounds=[await self._recorded(campaign, each) for each in chapters if each.after]
        )

    async def written_record(self, asker: Asker, which: Which) -> bytes:
        """The same as JSON. It is written a round at a time, which takes far less memory."""
        campaign, chapters = await self.history(asker, which)
        outline = await self._record_without_rounds(campaign)
        rounds = [to_json(await self._recorded(campaign, each)) for each in chapters if each.after]
        return to_json(outline).replace(b'"rounds":[]', b'"rounds":[%b]' % b",".join(rounds))

    async def _record_without_rounds(self, campaign: WarCampaign) -> WarRecord:
        if campaign.status != "finished":
            raise Refusal("The war is still being fought, and its record would give away the dice.")
        async with self._desk.reading() as tx:
            secrets = await wars.secrets_of(tx, campaign)
        terms = campaign.charter.terms
        return WarRecord(
            name=campaign.charter.name,
            game=terms.game,
            rules_version=campaign.rules.version,
            war_rules_version=campaign.war.rules_version,
            options=terms.options,
            seed=secrets.first_seed,
            seed_hash=campaign.state.seal,
            reseeds=secrets.reseeds,
            planned_rounds=campaign.war.last_round,
            designs=[design.model_dump(mode="json") for design in campaign.setup.designs],
            rounds=[],
            scores=campaign.scores(),
            corrections=list(campaign.state.corrections),
        )

    async def _recorded(self, campaign: WarCampaign, chapter: Chapter) -> RecordedRound:
        fought = {}
        for fixture in campaign.of_round(chapter.before.round):
            async with self._desk.reading() as tx:
                battle = fixture.battle and await battles.get(tx, campaign.server, fixture.battle)
                rows = await steps.rows(tx, battle, 0, battle.step) if battle else []
            if battle:
                fought[fixture.world] = spectating.record_of(battle, rows)
        return RecordedRound(chapter=chapter, battles=fought)


async def _started(tx: Transaction, asker: Asker, which: Which) -> WarCampaign:
    campaign = await find(tx, asker, which)
    if not (isinstance(campaign, WarCampaign) and campaign.started):
        raise Refusal(f"{quoted(campaign.charter.name)} is not a war that has started.")
    return campaign


async def _faction_orders(
    tx: Transaction, campaign: WarCampaign, entrant: Entrant
) -> FactionOrders:
    secrets, faction = await wars.secrets_of(tx, campaign), campaign.faction_of(entrant)
    assert faction is not None
    planned = rounds.moves_of(campaign, faction, secrets)
    if unordered := [piece for piece in campaign.to_order(entrant) if piece not in secrets.orders]:
        shown = {piece: planned[piece] for piece in unordered}
        await wars.save_orders(tx, campaign, secrets.orders | shown)
        await campaigns.save_entrant(tx, campaign, replace(entrant, absences=0))
    return FactionOrders(campaign, entrant, planned)


def _check_may_order(campaign: WarCampaign, entrant: Entrant, number: int, moves: Moves) -> None:
    if number != campaign.war.round:
        raise Refusal(f"That was for round {number}, so it did not count. Use /play.")
    if campaign.state.is_fighting:
        raise Refusal("This round's moves are all in, so nothing changed. See /campaign board.")
    if not (own := campaign.to_order(entrant)):
        raise Refusal("You have no ship to order this round. See /campaign roster.")
    if not set(moves) <= set(own):
        raise Refusal("Those are not the ships that you now command. Use /play.")
