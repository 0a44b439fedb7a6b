"""What players do in a campaign."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from starduel_rules.campaign.carry_over import Plan
from starduel_rules.core.ids import CampaignId, MemberId
from starduel_rules.core.pieces import Design
from starduel_rules.core.refusal import Refusal, quoted
from starduel_rules.core.spelling import nearest
from starduel_rules.referee import eligibility, housekeeping, orders, rounds
from starduel_rules.referee.desk import Asker, Sitting, Subject
from starduel_rules.store import battles, campaigns
from starduel_rules.store.battle import Battle
from starduel_rules.store.campaign import Campaign, Entrant, Stage
from starduel_rules.store.database import Transaction
from starduel_rules.store.notices import Decree, SignUp

Which = CampaignId | str | None
"""A button knows a campaign's id, and a player its name. None is the obvious one."""


@dataclass(frozen=True)
class RosterPick:
    campaign: Campaign
    own: list[Design]
    stock: list[Design]
    objections: list[str]


@dataclass(frozen=True)
class Muster:
    """For the entrant's eyes only."""

    campaign: Campaign
    entrant: Entrant
    plan: Plan


class Campaigns(Subject):
    async def listing(self, asker: Asker) -> list[tuple[CampaignId, str, Stage]]:
        async with self._desk.reading() as tx:
            return await campaigns.listing(tx, asker.server)

    async def look(self, asker: Asker, which: Which, likely: Stage | None = None) -> Campaign:
        async with self._desk.reading() as tx:
            return await find(tx, asker, which, likely)

    async def board(self, asker: Asker, which: Which) -> tuple[Campaign, list[Battle]]:
        async with self._desk.reading() as tx:
            campaign = await find(tx, asker, which)
            return campaign, await live_battles(tx, campaign)

    async def join(self, asker: Asker, which: Which, names: Sequence[str]) -> Campaign | RosterPick:
        async with self._desk.sitting() as sitting:
            tx, campaign = sitting.tx, await find(sitting.tx, asker, which, "signup")
            charter = campaign.charter
            _check_may_join(campaign, asker)
            designs = [await eligibility.named(tx, asker, charter.terms, name) for name in names]
            if not designs:
                pick = RosterPick(campaign, *await eligibility.choices(tx, asker, charter.terms))
                if len(pick.own) != 1:
                    return pick
                if overspent := _over_budget(campaign, pick.own):
                    return replace(pick, own=[], objections=[overspent])
                designs = pick.own
            _check_roster(campaign, designs)
            entrant = Entrant(
                max(campaign.entrants, default=0) + 1,
                asker.user,
                asker.name,
                "pending" if charter.approval and asker.user != campaign.master else "in",
                False,
                campaign.quartermaster.enrol(designs),
            )
            await campaigns.save_entrant(tx, campaign, entrant)
            await housekeeping.put_off_lapse(sitting, campaign)
            await sitting.announce(campaign, SignUp(campaign=campaign.id))
            return campaign

    async def entry(self, asker: Asker, which: Which) -> Campaign:
        """A campaign that the asker could leave."""
        async with self._desk.reading() as tx:
            campaign = await find(tx, asker, which)
            entrant_in(campaign, asker.user, "You are")
            return campaign

    async def leave(self, asker: Asker, number: CampaignId) -> Campaign:
        async with self._desk.sitting() as sitting:
            campaign = await find(sitting.tx, asker, number)
            await drop(sitting, campaign, entrant_in(campaign, asker.user, "You are"), None)
            return campaign

    async def muster(
        self, asker: Asker, which: Which, number: int | None = None, **changes: object
    ) -> Muster:
        """The asker's plan for round `number`, with any changes. It is used as it stands."""
        async with self._desk.sitting() as sitting:
            campaign, entrant = await _mustering(sitting.tx, asker, which, number)
            old = await campaigns.plan_of(sitting.tx, campaign, entrant)
            plan = Plan.checked(**dict(old) | changes)
            campaign.quartermaster.check(entrant.holdings, plan)
            await campaigns.save_plan(sitting.tx, campaign, entrant, plan)
            return Muster(campaign, entrant, plan)

    async def ready(self, asker: Asker, which: Which, number: int) -> None:
        async with self._desk.sitting() as sitting:
            campaign, entrant = await _mustering(sitting.tx, asker, which, number)
            await campaigns.save_entrant(sitting.tx, campaign, replace(entrant, ready=True))
            await rounds.set_clock(sitting, campaign, "tally", sitting.now)


async def find(
    tx: Transaction, asker: Asker, which: Which, likely: Stage | None = None, *, guess: bool = True
) -> Campaign:
    """With `guess`, the one that the asker plays in will do. A game master's act must not guess."""
    if which is None:
        number = await _obvious(tx, asker, likely, guess=guess)
    elif isinstance(which, str):
        number = await campaigns.named(tx, asker.server, which)
    else:
        number = which
    if number is not None and (campaign := await campaigns.get(tx, asker.server, number)):
        return campaign
    names = [name for _, name, _ in await campaigns.listing(tx, asker.server)]
    close = nearest(which, names) if isinstance(which, str) else []
    advice = f"Nearest: {', '.join(close)}." if close else "Make one with /campaign create."
    raise Refusal(f"There is no such campaign here. {advice}")


async def _obvious(
    tx: Transaction, asker: Asker, likely: Stage | None, *, guess: bool
) -> CampaignId | None:
    """The only one at the likely stage, or the only unfinished one, or else the last to finish."""
    listed = await campaigns.listing(tx, asker.server)
    unfinished = {number: name for number, name, stage in listed if stage != "finished"}
    if not unfinished:
        return listed[0][0] if listed else None
    meant = [number for number, _, stage in listed if stage == likely] or list(unfinished)
    if len(meant) > 1 and guess and not likely:
        own = {each.id for each in await campaigns.entered_by(tx, asker.server, asker.user)}
        meant = [number for number in meant if number in own] or meant
    if len(meant) > 1:
        names = ", ".join(quoted(name) for number, name, _ in listed if number in meant)
        raise Refusal(f"Which campaign? Add the campaign option: {names}.")
    return meant[0]


def entrant_in(campaign: Campaign, player: MemberId, who_is: str = "That player is") -> Entrant:
    check_unfinished(campaign)
    entrant = campaign.entrant_of(player)
    if entrant is None or entrant.status == "dropped":
        raise Refusal(f"{who_is} not playing in {quoted(campaign.charter.name)}.")
    return entrant


def check_unfinished(campaign: Campaign) -> None:
    if campaign.status in {"finished", "cancelled"}:
        raise Refusal(f"{quoted(campaign.charter.name)} is {campaign.status}.")


async def live_battles(tx: Transaction, campaign: Campaign) -> list[Battle]:
    numbers = [each.battle for each in campaign.of_round() if each.battle and not each.points]
    return await battles.live_among(tx, numbers)


async def drop(sitting: Sitting, campaign: Campaign, entrant: Entrant, by: MemberId | None) -> None:
    """Results so far stand. A battle under way is resigned, and the rest are walkovers."""
    if campaign.status == "signup":
        await campaigns.remove_entrant(sitting.tx, campaign, entrant)
        await sitting.announce(campaign, SignUp(campaign=campaign.id))
    else:
        await campaigns.save_entrant(sitting.tx, campaign, replace(entrant, status="dropped"))
        for battle in await live_battles(sitting.tx, campaign):
            if entrant.player and battle.seats_of(entrant.player):
                leaver = Asker(entrant.player, entrant.name, battle.place.channel, campaign.server)
                await orders.resign(sitting, leaver, battle.id)
        await rounds.set_clock(sitting, campaign, "tally", sitting.now)
    if by or campaign.status != "signup":
        act = Decree(campaign=campaign.id, by=by, act="dropped", names=(entrant.name,))
        await sitting.announce(campaign, act)


def _check_may_join(campaign: Campaign, asker: Asker) -> None:
    name = quoted(campaign.charter.name)
    check_unfinished(campaign)
    if campaign.entrant_of(asker.user) and campaign.status == "signup":
        raise Refusal(f"You have already joined {name}. To change your roster, leave and rejoin.")
    if campaign.status != "signup":
        raise Refusal(f"{name} has already started. Its game master can bring in a substitute.")
    if len(campaign.entrants) >= (most := campaign.format.most_entrants):
        raise Refusal(f"{name} is full, with {most} players.")


def _check_roster(campaign: Campaign, designs: Sequence[Design]) -> None:
    if len(designs) > (most := campaign.quartermaster.logistics.most_designs):
        raise Refusal(f"That is too many for one roster: the most is {most}.")
    if overspent := _over_budget(campaign, designs):
        raise Refusal(f"{overspent} Bring fewer, or cheaper ones.")


def _over_budget(campaign: Campaign, designs: Sequence[Design]) -> str | None:
    total, budget = sum(map(campaign.charter.terms.rating, designs)), campaign.charter.budget
    if budget is None or total <= budget:
        return None
    return f"Your roster comes to {total:,}, which is over the budget of {budget:,}."


async def _mustering(
    tx: Transaction, asker: Asker, which: Which, number: int | None
) -> tuple[Campaign, Entrant]:
    campaign = await find(tx, asker, which)
    entrant = entrant_in(campaign, asker.user, "You are")
    fixture = campaign.fixture_of(entrant)
    is_this_round = number in {None, campaign.progress.round}
    if not (is_this_round and fixture and fixture.is_mustering):
        raise Refusal("You have nothing to choose at the moment. See /campaign board.")
    return campaign, entrant
