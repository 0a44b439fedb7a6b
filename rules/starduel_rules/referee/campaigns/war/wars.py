"""What a player does in a war, and what anybody can see of one."""

from dataclasses import dataclass, replace

from pydantic_core import to_json

from starduel_rules.core.battle_plan import BattlePlan
from starduel_rules.core.ids import BattleId, WorldId
from starduel_rules.core.language import tr
from starduel_rules.core.pieces import Outcome
from starduel_rules.core.refusal import Refusal
from starduel_rules.referee.battles import spectating
from starduel_rules.referee.campaigns import schedule
from starduel_rules.referee.campaigns.lookup import Which
from starduel_rules.referee.campaigns.war import diplomacy, plans
from starduel_rules.referee.campaigns.war.lookup import Command, commanded, started
from starduel_rules.referee.campaigns.war.plans import FactionOrders as FactionOrders
from starduel_rules.referee.desk import Asker, Sitting, Subject
from starduel_rules.store import battles, campaigns, steps, wars
from starduel_rules.store.war import WarCampaign
from starduel_rules.war import stances, turn
from starduel_rules.war.battles import Steps
from starduel_rules.war.record import RecordedRound, WarRecord
from starduel_rules.war.state import Chapter, Clash, Moves, Stance


@dataclass(frozen=True)
class Replay:
    """Of a battle that nobody flew."""

    campaign: WarCampaign
    clash: Clash
    steps: Steps
    outcome: Outcome


class Wars(Subject):
    async def orders(self, asker: Asker, which: Which) -> FactionOrders:
        """Any ship without a move is given a ready-made one, which becomes the player's own."""
        async with self._desk.sitting() as sitting:
            return await plans.shown_to(sitting.tx, await commanded(sitting.tx, asker, which, None))

    async def draft(self, asker: Asker, which: Which, number: int, moves: Moves) -> FactionOrders:
        """For round `number`. They count, but only a daily war takes them as sent."""
        return await self._give(asker, which, number, moves, ready=False)

    async def send(self, asker: Asker, which: Which, number: int, moves: Moves) -> FactionOrders:
        return await self._give(asker, which, number, moves, ready=True)

    async def take_stance(
        self, asker: Asker, which: Which, number: int, stance: Stance
    ) -> FactionOrders:
        """Drafts its moves for the player's ships. An attack with no target takes the likeliest."""
        async with self._desk.sitting() as sitting:
            campaign, entrant, faction = command = await commanded(sitting.tx, asker, which, number)
            secrets, own = await wars.secrets_of(sitting.tx, campaign), campaign.to_order(entrant)
            targets = stances.targets(diplomacy.as_known_to(campaign, faction, secrets), faction)
            if stance.target is not None and stance.target not in targets:
                raise Refusal(tr("That faction is not your enemy, so nothing changed."))
            if stance.kind == "attack" and stance.target is None:
                stance = stance.but(target=targets[0])
            mates = {piece: to for piece, to in secrets.orders.items() if piece not in own}
            made = plans.by_stance(campaign, faction, secrets, stance, mates)
            return await _order(sitting, command, {n: made[n] for n in own}, ready=False)

    async def plan_battles(
        self, asker: Asker, which: Which, number: int, **changes: object
    ) -> FactionOrders:
        """The plan holds from round `number` until it is changed."""
        async with self._desk.sitting() as sitting:
            campaign, entrant, _ = command = await commanded(sitting.tx, asker, which, number)
            intentions = (await wars.secrets_of(sitting.tx, campaign)).intentions
            plan = BattlePlan.checked(**dict(intentions.plan_of(entrant)) | changes)
            every = intentions.plans | {entrant.number: plan}
            await wars.change_intentions(sitting.tx, campaign, plans=every)
            return await plans.shown_to(sitting.tx, command)

    async def _give(
        self, asker: Asker, which: Which, number: int, moves: Moves, *, ready: bool
    ) -> FactionOrders:
        async with self._desk.sitting() as sitting:
            command = await commanded(sitting.tx, asker, which, number)
            return await _order(sitting, command, moves, ready=ready)

    async def history(self, asker: Asker, which: Which) -> tuple[WarCampaign, list[Chapter]]:
        async with self._desk.reading() as tx:
            campaign = await started(tx, asker, which)
            return campaign, await wars.chapters(tx, campaign.id)

    async def replay(
        self, asker: Asker, which: Which, number: int, world: WorldId
    ) -> Replay | BattleId:
        """Of round `number`'s battle there. One that people flew has a log of its own."""
        async with self._desk.reading() as tx:
            campaign = await started(tx, asker, which)
            chapters = await wars.chapters(tx, campaign.id, number, number)
            seed = (await wars.secrets_of(tx, campaign)).seed_of(number)
        result = chapters[0].results.get(world) if chapters else None
        if result and (fixture := campaign.fixture_at(world, number)) and fixture.battle:
            return fixture.battle
        if result is None or result.orders is None:
            raise Refusal(tr("That battle has no log. It may have been undone by a restore."))
        clash = chapters[0].front.clash_at(world)
        steps = campaign.setup.steps(chapters[0].before, clash, result, seed)
        return Replay(campaign, clash, steps, result.outcome)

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
            raise Refusal(
                tr("The war is still being fought, and its record would give away the dice.")
            )
        async with self._desk.reading() as tx:
            secrets = await wars.secrets_of(tx, campaign)
        terms = campaign.charter.terms
        return WarRecord(
            name=campaign.charter.name,
            game=terms.game,
            rules_version=campaign.rules.version,
            war_rules_version=campaign.war.rules_version,
            pacts=campaign.war.has_pacts,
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


async def _order(sitting: Sitting, command: Command, moves: Moves, *, ready: bool) -> FactionOrders:
    tx, (campaign, entrant, faction) = sitting.tx, command
    if not set(moves) <= set(campaign.to_order(entrant)):
        raise Refusal(tr("Those are not the ships that you now command. Use /play."))
    orders = (await wars.secrets_of(tx, campaign)).orders | moves
    team = campaign.war.active(faction)
    turn.check(campaign.war, {piece: orders[piece] for piece in team if piece in orders})
    await wars.save_orders(tx, campaign, orders)
    # A daily war waits for nobody, so there is no reason to hold a choice back.
    ready = ready or campaign.charter.is_daily
    entrant = replace(entrant, ready=ready, untried=False, absences=0)
    await campaigns.save_entrant(tx, campaign, entrant)
    await schedule.set_clock(sitting, campaign, "tally", sitting.now)
    return await plans.shown_to(tx, command._replace(entrant=entrant))
