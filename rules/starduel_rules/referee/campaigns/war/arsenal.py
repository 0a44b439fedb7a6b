"""What a war that has yet to start could lend, and the library's factions that it could have."""

from dataclasses import dataclass

from starduel_rules.core.ids import MemberId
from starduel_rules.core.names import name_key
from starduel_rules.core.pieces import Design
from starduel_rules.referee.designs import eligibility, hangar
from starduel_rules.referee.upkeep.slow_work import SlowWork
from starduel_rules.store import library
from starduel_rules.store.transactions import Transaction
from starduel_rules.store.war import Flag, WarCampaign
from starduel_rules.war.lending import Lender, Odds


@dataclass(frozen=True)
class Arsenal:
    lender: Lender
    shelved: list[Design]
    authors: dict[str, MemberId]

    def odds(self, campaign: WarCampaign, slow_work: SlowWork | None) -> Odds:
        lender = self.lender
        if slow_work is None or not lender.brought:
            return lender.odds()
        figures = [
            [each.figures().model_dump() for each in some]
            for some in (lender.shared, lender.brought)
        ]
        question = "lending", lender.rules.name, lender.options.model_dump(), figures
        return slow_work.answer(campaign.server, question, lender.odds)

    def factions(self) -> list[Flag]:
        """Those of the library that have a ship within the cap."""
        flags: dict[str, Flag] = {}
        for design in self.lender.within_cap():
            if design.faction and (author := self.author_of(design)):
                flags.setdefault(name_key(design.faction), Flag(design.faction, True, author))
        return list(flags.values())

    def flag_named(self, name: str) -> Flag | None:
        return next(
            (each for each in self.factions() if name_key(each.name) == name_key(name)), None
        )

    def even_factions(self, odds: Odds) -> list[Flag]:
        """Those that can be given to somebody unasked, as their ships are as good as any."""
        usual = self.usual_ships(odds)[0]
        return [
            flag
            for flag in self.factions()
            if self.lender.are_alike(self.ships_of(flag, odds)[0], usual, odds)
        ]

    def usual_ships(self, odds: Odds) -> list[Design]:
        """For a built-in faction. It does not fly another faction's ships if it can help it."""
        best = self.lender.best_of(self.lender.lendable(odds), odds)
        alike = [
            each
            for each in self.lender.lendable(odds)
            if self.lender.are_alike(each, best[0], odds)
        ]
        unclaimed = [each for each in alike if not (each.faction and self.author_of(each))]
        return self.lender.best_of(unclaimed, odds) if unclaimed else best

    def ships_of(self, flag: Flag | None, odds: Odds) -> list[Design]:
        """None, unless it is one of the library's factions."""
        own = [
            design
            for design in self.lender.lendable(odds)
            if flag and flag.is_from_library and self.author_of(design)
            if name_key(design.faction) == name_key(flag.name)
        ]
        return self.lender.best_of(own, odds) if own else []

    def author_of(self, design: Design) -> MemberId | None:
        """None for one that is built in."""
        return self.authors[design.name] if design in self.shelved else None


async def arsenal_of(tx: Transaction, campaign: WarCampaign) -> Arsenal:
    server, terms = campaign.server, campaign.charter.terms
    # This refuses a war that has nothing to lend within its cap.
    await eligibility.lendable(tx, server, terms)
    shared = await eligibility.lendable(tx, server, terms.but(cap=None))
    rosters = (
        campaign.quartermaster.enrolled(each.holdings) for each in campaign.entrants.values()
    )
    brought = [design for roster in rosters for design in roster]
    shelved = await hangar.in_library(tx, server, terms.rules)
    trusted = {design.figures_key() for design in (*shelved, *terms.rules.stock())}
    if all(design.figures_key() in trusted for design in brought):
        brought = []
    lender = Lender(terms.rules, terms.chosen, shared, terms.cap, brought)
    return Arsenal(lender, shelved, await library.authors(tx, server, terms.game))
