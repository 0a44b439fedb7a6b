"""Leaving a place in a campaign, and handing one over. Each person keeps their own results."""

from dataclasses import replace

from starduel_rules.core import endings
from starduel_rules.core.ids import MemberId
from starduel_rules.core.language import tr
from starduel_rules.core.pieces import SIDES
from starduel_rules.core.refusal import Refusal
from starduel_rules.referee.battles import play, rulings
from starduel_rules.referee.campaigns import schedule
from starduel_rules.referee.campaigns.lookup import live_battles
from starduel_rules.referee.campaigns.sign_up import AlreadyIn
from starduel_rules.referee.campaigns.tournament import fixtures
from starduel_rules.referee.desk import Asker, Sitting
from starduel_rules.store import battles, campaigns, tournaments
from starduel_rules.store.battle import Battle
from starduel_rules.store.campaign import Entrant
from starduel_rules.store.notices import Decree, SignUp
from starduel_rules.store.tournament import Tournament


async def drop(
    sitting: Sitting, campaign: Tournament, entrant: Entrant, by: MemberId | None
) -> None:
    """Results so far stand. A battle under way is resigned, and the rest are walkovers."""
    # A substitute who never played is not to be left with the loss.
    leaver = await _hand_back(sitting, campaign, entrant) if entrant.may_refuse else entrant
    await vacate(sitting, campaign, leaver, is_forced=by is not None)
    act = Decree(campaign=campaign.id, by=by, act="dropped", names=(entrant.name,))
    await sitting.announce(campaign, act)


async def refuse(sitting: Sitting, campaign: Tournament, entrant: Entrant) -> None:
    """The place goes back to whoever was replaced. If they had left, it falls free."""
    predecessor = _predecessor(campaign, entrant)
    holder = await _hand_back(sitting, campaign, entrant)
    names: tuple[str, ...] = (entrant.name, holder.name)
    if predecessor is None or predecessor.status == "dropped":
        await vacate(sitting, campaign, holder, is_forced=True)
        names = (entrant.name,)
    await sitting.announce(
        campaign, Decree(campaign=campaign.id, by=None, act="refused", names=names)
    )


async def substitute(sitting: Sitting, campaign: Tournament, old: Entrant, new: Asker) -> None:
    """The newcomer takes over the ships and any unfinished fixture, even of one who has left."""
    known = campaign.entrant_of(new.user)
    if known and not (known.is_out and known.place == old.place):
        raise AlreadyIn
    in_that_place = [each for each in campaign.entrants.values() if each.place == old.place]
    if old.is_out and not all(each.is_out for each in in_that_place):
        raise Refusal(tr("Somebody else has that player's place now. Name them instead."))
    holder = campaign.holders()[old.place]
    if fell := campaign.knocked_out().get(holder.number):
        raise Refusal(
            tr(
                "That player was knocked out in round {round}, and has no place to hand on.",
                round=fell,
            )
        )
    heir = known or Entrant(
        campaign.next_number,
        new.user,
        new.name,
        "in",
        ready=False,
        holdings=holder.holdings,
        inherited_place=holder.place,
        succeeds=holder.number,
        untried=True,
    )
    await _hand_over(sitting, campaign, holder, heir)
    await sitting.announce(campaign, SignUp(campaign=campaign.id))


async def vacate(
    sitting: Sitting, campaign: Tournament, entrant: Entrant, *, is_forced: bool
) -> None:
    await campaigns.save_entrant(sitting.tx, campaign, replace(entrant, status="dropped"))
    fixture = campaign.fixture_of(entrant)
    if fixture and (battle := await _battle_of(sitting, campaign, entrant)):
        side = SIDES[fixture.sides.index(entrant.number)]
        if is_forced:
            battle = await battles.note_act(sitting.tx, battle, "dropped")
        await play.end(sitting, battle, endings.lost_by(side, "resigned"))
    await schedule.set_clock(sitting, campaign, "tally", sitting.now)
    await sitting.announce(campaign, SignUp(campaign=campaign.id))


async def _hand_back(sitting: Sitting, campaign: Tournament, entrant: Entrant) -> Entrant:
    """Returns who now holds the place: still the substitute, if nobody can take it back."""
    if (predecessor := _predecessor(campaign, entrant)) is None:
        return entrant
    await _hand_over(sitting, campaign, entrant, predecessor)
    await sitting.announce(campaign, SignUp(campaign=campaign.id))
    return campaign.entrants[predecessor.number]


async def _hand_over(sitting: Sitting, campaign: Tournament, old: Entrant, heir: Entrant) -> None:
    assert heir.player is not None
    tx, was_untried = sitting.tx, old.may_refuse
    battle, current = await _battle_of(sitting, campaign, old), campaign.fixture_of(old)
    side = current.sides.index(old.number) if current else None
    # A battle that has just ended is the old holder's result, and changes the ships.
    await fixtures.score_if_over(sitting, campaign, campaign.fixture_of(old))
    old = campaign.entrants[old.number]
    if not old.is_out:
        await campaigns.save_entrant(tx, campaign, replace(old, status="replaced"))
    await campaigns.save_entrant(tx, campaign, _with_ships_of(campaign, heir, old))
    await campaigns.save_plan(tx, campaign, heir, None)
    if (fixture := campaign.fixture_of(old)) and fixture.points is None:
        await tournaments.hand_fixture_over(tx, campaign, fixture, old, heir)
    if was_untried and old.number != heir.number and not campaign.has_played(old):
        await _forget(sitting, campaign, old)
    # A battle between computers has no cards, and is over in a moment.
    if battle and battle.captains:
        seats = [seat for seat in battle.seats if seat.side == side]
        await rulings.hand_seats(sitting, battle, seats, heir.player, heir.name)
    await schedule.call(sitting, campaign, heir.player)
    await schedule.set_clock(sitting, campaign, "tally", sitting.now)


def _with_ships_of(campaign: Tournament, heir: Entrant, old: Entrant) -> Entrant:
    """A latecomer brought their own roster, which does not pass to one who comes back."""
    is_latecomers = old.inherited_place and not old.succeeds and heir.succeeds != old.number
    owner = heir if is_latecomers and old.is_out else old
    author = owner.author or owner.player
    return replace(
        heir,
        status="in",
        holdings=owner.holdings,
        author=None if author == heir.player else author,
        ready=not campaign.quartermaster.has_choice(owner.holdings),
        absences=0,
    )


async def _forget(sitting: Sitting, campaign: Tournament, bystander: Entrant) -> None:
    """One who was put in and taken out again, with no result, has no line in the table."""
    for each in list(campaign.entrants.values()):
        if each.succeeds == bystander.number:
            passed_on = replace(each, succeeds=bystander.succeeds)
            await campaigns.save_entrant(sitting.tx, campaign, passed_on)
    await campaigns.remove_entrant(sitting.tx, campaign, bystander)


def _predecessor(campaign: Tournament, entrant: Entrant) -> Entrant | None:
    """Unless they have been erased."""
    predecessor = campaign.entrants[entrant.succeeds] if entrant.succeeds else None
    return predecessor if predecessor and predecessor.player else None


async def _battle_of(sitting: Sitting, campaign: Tournament, entrant: Entrant) -> Battle | None:
    fixture = campaign.fixture_of(entrant)
    live = await live_battles(sitting.tx, campaign)
    return next((each for each in live if fixture and each.id == fixture.battle), None)
