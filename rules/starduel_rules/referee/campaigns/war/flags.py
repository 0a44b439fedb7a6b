"""What is chosen before a war starts: each player's faction, and whether it has a Gallery."""

from collections import Counter
from dataclasses import dataclass

from starduel_rules.core.language import tr
from starduel_rules.core.names import check_legible, name_key, undirected
from starduel_rules.core.pieces import Design
from starduel_rules.core.refusal import Refusal, quoted
from starduel_rules.core.spelling import TooLong, tidy
from starduel_rules.referee.campaigns.authority import check_master
from starduel_rules.referee.campaigns.lookup import Which, entrant_in, find
from starduel_rules.referee.campaigns.war.arsenal import Arsenal, arsenal_of
from starduel_rules.referee.desk import Asker, Sitting, Subject
from starduel_rules.store import campaigns, war_names
from starduel_rules.store.notices import SignUp
from starduel_rules.store.transactions import Transaction
from starduel_rules.store.war import Flag, WarCampaign
from starduel_rules.war.names import FACTIONS, GALLERY

FACTION_NAME_LENGTH = 24


@dataclass(frozen=True)
class FlagChoice:
    campaign: WarCampaign
    own: Flag | None
    offered: dict[Flag, Design]
    """The library's factions, each with its best ship."""


class Flags(Subject):
    async def look(self, asker: Asker, which: Which) -> FlagChoice:
        async with self._desk.reading() as tx:
            campaign = await _signing_up(tx, asker, which)
            return _choice(asker, campaign, await arsenal_of(tx, campaign))

    async def choose(self, asker: Asker, which: Which, name: str | None) -> FlagChoice:
        """One of the library's factions, or None to be dealt one."""
        async with self._desk.sitting() as sitting:
            campaign = await _signing_up(sitting.tx, asker, which)
            arsenal = await arsenal_of(sitting.tx, campaign)
            flag = arsenal.flag_named(name) if name else None
            if name and flag is None:
                raise Refusal(tr("That faction is no longer in the library, so nothing changed."))
            await _fly(sitting, asker, campaign, flag)
            return _choice(asker, campaign, arsenal)

    async def rename(self, asker: Asker, which: Which, typed: str) -> FlagChoice:
        """They will have a built-in faction, under this name."""
        try:
            name = tidy(undirected(typed), FACTION_NAME_LENGTH)
        except TooLong as error:
            raise Refusal(
                tr(
                    "That name has {length} characters; the most is {most}.",
                    length=error.length,
                    most=error.most,
                )
            ) from None
        except ValueError:
            raise Refusal(tr("That name cannot hold control characters.")) from None
        check_legible(name)
        async with self._desk.sitting() as sitting:
            campaign = await _signing_up(sitting.tx, asker, which)
            own = entrant_in(campaign, asker.user, is_asker=True).number
            arsenal = await arsenal_of(sitting.tx, campaign)
            taken = [
                GALLERY,
                *(each.name for each in FACTIONS),
                *(flag.name for flag in arsenal.factions()),
                *(flag.name for number, flag in campaign.flags.items() if number != own),
            ]
            if name_key(name) in map(name_key, taken):
                raise Refusal(
                    tr("Another faction is called {name}. Choose another name.", name=quoted(name))
                )
            await _fly(sitting, asker, campaign, Flag(name, False, asker.user))
            return _choice(asker, campaign, arsenal)

    async def set_gallery(self, asker: Asker, which: Which, *, is_wanted: bool) -> WarCampaign:
        async with self._desk.sitting() as sitting:
            campaign = await _signing_up(sitting.tx, asker, which)
            await check_master(sitting.tx, asker, campaign)
            if campaign.progress.has_gallery != is_wanted:
                await campaigns.update(sitting.tx, campaign, has_gallery=is_wanted)
                _check_room(campaign)
                await sitting.announce(campaign, SignUp(campaign=campaign.id))
            return campaign


async def _signing_up(tx: Transaction, asker: Asker, which: Which) -> WarCampaign:
    campaign = await find(tx, asker, which)
    if not (isinstance(campaign, WarCampaign) and campaign.status == "signup"):
        raise Refusal(
            tr(
                "{campaign} is not a war that has yet to start.",
                campaign=quoted(campaign.charter.name),
            )
        )
    return campaign


def _check_room(campaign: WarCampaign) -> None:
    flown = Counter(name_key(flag.name) for flag in campaign.flags.values())
    if (
        len(campaign.entrants) > campaign.most_entrants
        or len(flown) > campaign.most_players_factions
    ):
        raise Refusal(tr("This war has no faction to spare, so nothing changed."))
    if max(flown.values(), default=0) > campaign.quartermaster.logistics.pieces_in_a_faction:
        raise Refusal(tr("That faction already has a player for each of its ships."))


async def _fly(sitting: Sitting, asker: Asker, campaign: WarCampaign, flag: Flag | None) -> None:
    number = entrant_in(campaign, asker.user, is_asker=True).number
    if campaign.flags.get(number) != flag:
        await war_names.set_flag(sitting.tx, campaign.id, number, flag)
        campaign.flags = await war_names.flags_of(sitting.tx, campaign.id)
        _check_room(campaign)
        await sitting.announce(campaign, SignUp(campaign=campaign.id))


def _choice(asker: Asker, campaign: WarCampaign, arsenal: Arsenal) -> FlagChoice:
    if (entrant := campaign.entrant_of(asker.user)) is None:
        raise Refusal(tr("First press Join. Then you can choose your faction."))
    ships = sorted(arsenal.lender.within_cap(), key=campaign.charter.terms.rating)
    best = {name_key(each.faction): each for each in ships if arsenal.author_of(each)}
    offered = {flag: best[name_key(flag.name)] for flag in arsenal.factions()}
    return FlagChoice(campaign, campaign.flags.get(entrant.number), offered)
