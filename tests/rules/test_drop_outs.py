"""The manual's promises about pairings and standings, whoever leaves, joins or is replaced."""

import random
from collections import Counter
from contextlib import suppress
from itertools import combinations, count

import pytest

from starduel_rules.core.refusal import Refusal
from starduel_rules.store.battle import Terms
from tests.club import club_at

TERMS = Terms(game="duel", options={})


class Stormy:
    """A campaign in which, between any two results, somebody may come or go."""

    def __init__(self, club, generator):
        self.club, self.referee, self.generator = club, club.referee, generator
        self.master = club.member(1)
        self.newcomers = map(club.member, count(2))

    async def play(self, form):
        size, master = self.generator.randint(2, 7), self.referee.game_master
        rounds = 4 if form == "swiss" else None
        charter = await self.referee.charters.draw_up(
            self.master, TERMS, name="Cup", format=form, rounds=rounds
        )
        self.number = (await master.create(self.master, charter)).id
        for _ in range(size):
            await self.referee.campaigns.join(next(self.newcomers), self.number, ["Harrier"])
        await master.start(self.master, self.number)
        while True:
            await self.club.wait()
            campaign, live = await self.referee.campaigns.board(self.master, self.number)
            if campaign.status == "finished":
                return campaign
            if self.generator.random() < 0.35:
                with suppress(Refusal):
                    await self.upset(campaign)
            else:
                loser = self.club.member(self.generator.choice(live[0].captains))
                await self.referee.orders.resign(loser, live[0].id)

    async def upset(self, campaign):
        anyone = [self.club.member(each.player) for each in campaign.entrants.values()]
        who, other = self.generator.choice(anyone), self.generator.choice(anyone)
        players, master = self.referee.campaigns, self.referee.game_master
        match self.generator.choice(["leave", "drop", "new", "back", "refuse", "late"]):
            case "leave":
                await players.leave(who, self.number)
            case "drop":
                await master.drop(self.master, self.number, who.user)
            case "new":
                await master.substitute(self.master, self.number, who.user, next(self.newcomers))
            case "back":
                await master.substitute(self.master, self.number, who.user, other)
            case "refuse":
                await players.refuse(anyone[-1], self.number)
            case "late":
                await players.join(next(self.newcomers), self.number, ["Harrier"])


def check_pairings(campaign, form):
    entrants, fixtures = campaign.entrants, campaign.fixtures
    for number in {each.round for each in fixtures}:
        places = [entrants[n].place for each in campaign.of_round(number) for n in each.sides]
        assert len(places) == len(set(places))
    pairs = [each.sides for each in fixtures if each.second]
    assert max(Counter(map(frozenset, pairs)).values()) == 1
    byes = Counter(each.first for each in fixtures if each.second is None)
    assert max(byes.values(), default=1) == 1
    if form == "league" and campaign.field().points:
        met = {frozenset(entrants[n].place for n in pair) for pair in pairs}
        assert met == set(map(frozenset, combinations(campaign.holders(), 2)))


def check_standings(campaign):
    table, entrants, scored = campaign.standings(), campaign.entrants, Counter()
    for fixture in campaign.fixtures:
        scored.update(dict(zip(fixture.sides, fixture.points, strict=False)))
        assert sum(fixture.points) in {0, 4}
    assert {row.entrant: row.points for row in table} == {n: scored[n] for n in entrants}
    ranks = [(entrants[row.entrant].is_out, -row.points) for row in table]
    assert ranks == sorted(ranks)
    leaders = [r for r in table if r.place == 1 and r.points and not entrants[r.entrant].is_out]
    assert campaign.champions() == leaders
    playing = [each.place for each in entrants.values() if not each.is_out]
    assert len(playing) == len(set(playing))


@pytest.mark.parametrize("form", ["league", "swiss"])
async def test_the_promises_hold_under_any_pattern_of_drop_outs(tmp_path, errors, form):
    fates = set()
    async with club_at(tmp_path / "club.db") as club:
        for seed in range(15):
            club.server += 1
            campaign = await Stormy(club, random.Random(seed)).play(form)
            check_pairings(campaign, form)
            check_standings(campaign)
            fates |= {(e.status, bool(e.inherited_place)) for e in campaign.entrants.values()}
    assert fates >= {("dropped", False), ("replaced", False), ("in", True)}
