"""What players do in a campaign."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from starduel_rules.campaign.carry_over import Plan
from starduel_rules.campaign.pairings import MOST_ENTRANTS
from starduel_rules.core.refusal import Refusal, quoted
from starduel_rules.core.spelling import nearest
from starduel_rules.referee import eligibility, orders, rounds
from starduel_rules.referee.desk import Asker, Sitting, Subject
from starduel_rules.store import battles, campaigns
from starduel_rules.store.battle import Battle
from starduel_rules.store.campaign import Campaign, Entrant, Stage
from starduel_rules.store.database import Transaction
from starduel_rules.store.notices import Decree, SignUp

Which = int | str | None
"""A button knows a campaign's id, and a player its name. None is the obvious one."""


@dataclass(frozen=True)
class RosterPick:
    campaign: Campaign
    own: list[Any]
    stock: list[Any]
    objections: list[str]


@dataclass(frozen=True)
class Muster:
    """For the entrant's eyes only."""

    campaign: Campaign
    entrant: Entrant
    plan: Plan


class Campaigns(Subject):
    async def listing(self, asker: Asker) -> list[tuple[int, str, Stage]]:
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
            await sitting.announce(campaign, SignUp(campaign=campaign.id))
            return campaign

    async def entry(self, asker: Asker, which: Which) -> Campaign:
        """A campaign that the asker could leave."""
        async with self._desk.reading() as tx:
            campaign = await find(tx, asker, which)
            entrant_in(campaign, asker.user, "You are")
            return campaign

    async def leave(self, asker: Asker, number: int) -> Campaign:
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
            await campaigns.save_entrant(sitting.tx, campaign, entrant, ready=True)
            await rounds.set_clock(sitting, campaign, "tally", sitting.now)


async def find(
    tx: Transaction, asker: Asker, which: Which, likely: Stage | None = None, *, guess: bool = True
) -> Campaign:
    """With `guess`, the one that the asker plays in will do. A game master's act must not guess."""
    number = which if isinstance(which, int) else None
    if isinstance(which, str):
        number = await campaigns.named(tx, asker.server, which)
    listed = await campaigns.listing(tx, asker.server) if number is None else []
    if which is None and listed:
        unfinished = [each for each in listed if each[2] != "finished"]
        meant = [each for each in unfinished if each[2] == likely] or unfinished or listed[:1]
        if len(meant) > 1 and guess:
            own = {each.id for each in await campaigns.entered_by(tx, asker.server, asker.user)}
            meant = [each for each in meant if each[0] in own and not likely] or meant
        if len(meant) > 1:
            names = ", ".join(quoted(name) for _, name, _ in meant)
            raise Refusal(f"Which campaign? Add the campaign option: {names}.")
        number = meant[0][0]
    if number is not None and (campaign := await campaigns.get(tx, asker.server, number)):
        return campaign
    close = nearest(str(which), [name for _, name, _ in listed])
    advice = f"Nearest: {', '.join(close)}." if close else "Make one with /campaign create."
    raise Refusal(f"There is no such campaign here. {advice}")


def entrant_in(campaign: Campaign, player: int, who_is: str = "That player is") -> Entrant:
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
    found = [await battles.get(tx, campaign.server, number) for number in numbers]
    return [battle for battle in found if battle and battle.status == "live"]


async def drop(sitting: Sitting, campaign: Campaign, entrant: Entrant, by: int | None) -> None:
    """Results so far stand. A battle under way is resigned, and the rest are walkovers."""
    if campaign.status == "signup":
        await campaigns.remove_entrant(sitting.tx, campaign, entrant)
        await sitting.announce(campaign, SignUp(campaign=campaign.id))
    else:
        await campaigns.save_entrant(sitting.tx, campaign, entrant, status="dropped")
        for battle in await live_battles(sitting.tx, campaign):
            if entrant.player and battle.seats_of(entrant.player):
                leaver = Asker(entrant.player, entrant.name, 0, campaign.server)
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
    if len(campaign.entrants) >= (most := MOST_ENTRANTS[campaign.charter.format]):
        raise Refusal(f"{name} is full, with {most} players.")


def _check_roster(campaign: Campaign, designs: Sequence[Any]) -> None:
    if len(designs) > (most := campaign.quartermaster.logistics.most_designs):
        raise Refusal(f"That is too many for one roster: the most is {most}.")
    if overspent := _over_budget(campaign, designs):
        raise Refusal(f"{overspent} Bring fewer, or cheaper ones.")


def _over_budget(campaign: Campaign, designs: Sequence[Any]) -> str | None:
    total, budget = sum(map(campaign.charter.terms.rating, designs)), campaign.charter.budget
    if budget is None or total <= budget:
        return None
    return f"Your roster comes to {total:,}, which is over the budget of {budget:,}."


async def _mustering(
    tx: Transaction, asker: Asker, which: Which, number: int | None
) -> tuple[Campaign, Entrant]:
    campaign = await find(tx, asker, which)
    entrant = entrant_in(campaign, asker.user, "You are")
    waiting = [f for f in campaign.of_round() if f.battle is None and f.points is None]
    if number not in {None, campaign.progress.round} or not any(
        entrant.number in f.sides for f in waiting
    ):
        raise Refusal("You have nothing to choose at the moment. See /campaign board.")
    return campaign, entrant
