"""A campaign's rules: filling in the usual ones, and refusing those that cannot work."""

from typing import Literal

from starduel_rules.campaign.formats import FORMATS
from starduel_rules.campaign.formats.war import WarFormat
from starduel_rules.core.durations import DAY, HOUR, MINUTE, write_duration
from starduel_rules.core.language import tr
from starduel_rules.core.names import check_legible
from starduel_rules.core.numbers import divided_up
from starduel_rules.core.refusal import Refusal
from starduel_rules.games import MAIN_GAME
from starduel_rules.referee.battles import challenges
from starduel_rules.referee.designs import eligibility
from starduel_rules.referee.desk import Asker, Subject
from starduel_rules.store.battle import Terms
from starduel_rules.store.campaign import TURNS_A_ROUND, Charter
from starduel_rules.store.database import Transaction
from starduel_rules.war.galaxy import MOST_FACTIONS
from starduel_rules.war.pacts import FEWEST_FACTIONS_FOR_PACTS

Preset = Literal["daily", "cup", "league", "war"]

_EVENING_PACE, _EVENING_ROUND = 5 * MINUTE, 45 * MINUTE
_SHIPS_IN_A_LEAGUE = 3
USUAL_HOUR = 20 * 60


class Charters(Subject):
    async def preset(
        self, asker: Asker, preset: Preset, name: str, daily_at: int = USUAL_HOUR
    ) -> Charter:
        """A Duel campaign with Gambits that is fair among strangers, and needs only a name."""
        options = MAIN_GAME.options_with({"gambits": True}).model_dump()
        terms = Terms(game=MAIN_GAME.name, options=options, limit="shared")
        async with self._desk.reading() as tx:
            cap = await _starters_cap(tx, asker, terms)
        terms = terms.but(cap=cap)
        match preset:
            case "cup":
                return await self.draw_up(
                    asker,
                    terms.but(pace=_EVENING_PACE),
                    name=name,
                    format="knockout",
                    budget=cap,
                    round_length=_EVENING_ROUND,
                    carry_over=False,
                )
            case "league":
                budget = _SHIPS_IN_A_LEAGUE * cap
                return await self.draw_up(asker, terms, name=name, format="league", budget=budget)
            case "war":
                return await self.draw_up(
                    asker, terms, name=name, format=WarFormat.name, pacts=True
                )
            case "daily":
                return await self.draw_up(
                    asker, terms, name=name, format=WarFormat.name, pacts=True, daily_at=daily_at
                )

    async def draw_up(
        self,
        asker: Asker,
        terms: Terms,
        *,
        budget: int | None = None,
        round_length: int | None = None,
        **choices: object,
    ) -> Charter:
        """From what a game master chose, with the usual in place of what they left out."""
        terms.rules.check_seats(terms.seats_a_side)
        async with self._desk.reading() as tx:
            terms = await challenges.with_servers_rules(tx, asker.server, terms)
            logistics = terms.rules.logistics
            if budget and terms.cap is None:
                terms = terms.but(cap=logistics.usual_cap(budget, terms.seats_a_side, terms.chosen))
            if choices.get("format") == WarFormat.name and terms.cap is None:
                terms = terms.but(cap=budget or await _starters_cap(tx, asker, terms))
        if choices.get("daily_at") is not None:
            # It has no turns. Its pace is only how long it waits for a post that is stuck.
            terms, round_length = terms.but(pace=HOUR), DAY
        return Charter.checked(
            terms=terms,
            budget=budget or logistics.usual_budget,
            round_length=round_length or TURNS_A_ROUND * terms.pace,
            **choices,
        )


def check(charter: Charter) -> None:
    check_legible(charter.name)
    if objection := FORMATS[charter.format].objection_to(charter.rounds):
        raise Refusal(objection)
    _check_suits_format(charter)
    if charter.round_length < 2 * charter.terms.pace:
        raise Refusal(
            tr(
                "A round must be long enough for two turns, which is {time} at this pace. "
                "Give a longer round_length, or a shorter pace.",
                time=write_duration(2 * charter.terms.pace),
            )
        )


def _check_suits_format(charter: Charter) -> None:
    if charter.format != WarFormat.name:
        if charter.factions:
            raise Refusal(tr("Only a war has factions. Leave that out."))
        if charter.pacts or charter.is_daily:
            raise Refusal(tr("Only a war has pacts, or a round a day. Leave that out."))
    elif charter.pacts and (charter.factions or MOST_FACTIONS) < FEWEST_FACTIONS_FOR_PACTS:
        raise Refusal(tr("Pacts need {fewest} factions or more.", fewest=FEWEST_FACTIONS_FOR_PACTS))
    elif charter.missions:
        raise Refusal(tr("In a war, the world's worth picks the mission. Leave that out."))
    elif charter.terms.seats_a_side > 1:
        raise Refusal(tr("In a war, the moves decide how many ships meet. Leave out ships."))
    elif not charter.carry_over:
        raise Refusal(tr("In a war, ships always carry their damage. Leave out carry_over."))


async def _starters_cap(tx: Transaction, asker: Asker, terms: Terms) -> int:
    """A round figure that admits the first few shared designs, so that a lent one is a match."""
    starters = eligibility.starters(await eligibility.lendable(tx, asker.server, terms), terms)
    return 50 * divided_up(max(map(terms.rating, starters)), 50)
