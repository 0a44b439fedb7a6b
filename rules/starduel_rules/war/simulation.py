"""Whole wars between computer players."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field, replace
from statistics import fmean
from typing import Literal

from starduel_rules.campaign.formats.war import USUAL_ROUNDS
from starduel_rules.core.battle_plan import BattlePlan
from starduel_rules.core.dice import Dice, SeededDice, secret_dice
from starduel_rules.core.frozen import Frozen
from starduel_rules.core.ids import FactionId
from starduel_rules.core.pieces import Level
from starduel_rules.core.ruleset import Game
from starduel_rules.war import staff, stances, turn
from starduel_rules.war.battles import WarSetup
from starduel_rules.war.envoys import Envoy, negotiate
from starduel_rules.war.pacts import betray
from starduel_rules.war.state import Chapter, Moves, War

PlayerName = Literal["admiral", "commander", "cadet", "random", "loner", "default"]


@dataclass(frozen=True)
class Player:
    moves: Callable[[War, FactionId, Dice], Moves]
    plan: Frozen
    """Its standing orders in battle, or its `BattlePlan`."""
    envoy: Envoy = field(default_factory=Envoy)


class Loner(Envoy):
    def wishes(self, war: War, faction: FactionId, seed: str) -> list[FactionId]:
        return []


@dataclass(frozen=True)
class Tally:
    wins: list[int]
    """By seat. A war whose first place is shared is nobody's."""
    half_leader_won: float
    """Of the wars that had one leader at half-time."""
    battles_per_faction_round: float


def player(name: PlayerName, rules: Game) -> Player:
    """One who moves at random fights as well as the Admiral does."""
    if name == "random":
        return Player(staff.at_random, rules.war_caretaker("Admiral"))
    if name == "loner":
        return replace(player("admiral", rules), envoy=Loner())
    if name == "default":
        return Player(lambda war, f, _: stances.modest(war, f), BattlePlan(), Loner())
    level: Level = "Cadet" if name == "cadet" else "Commander" if name == "commander" else "Admiral"
    return Player(lambda war, f, dice: staff.moves(war, f, level, dice), rules.war_caretaker(level))


def simulate(
    rules: Game,
    players: Sequence[Player],
    seed: str,
    rounds: int = USUAL_ROUNDS,
    *,
    pacts: bool = False,
) -> list[Chapter]:
    """With the game's first built-in designs, dealt out by the seed."""
    dice, stock = SeededDice(f"{seed} ships", 0), rules.stock()[:6]
    count = len(players) * rules.logistics.pieces_in_a_faction
    options = rules.options_with(dict.fromkeys(rules.logistics.usual_in_war, True))
    setup = WarSetup(rules, options, [stock[dice.roll(len(stock)) - 1] for _ in range(count)])
    war, chapters = setup.begin(rounds, pacts=pacts), []
    while not war.is_over:
        chapters.append(chapter := _round(setup, war, players, seed))
        assert chapter.after is not None
        war = chapter.after
    return chapters


def _round(setup: WarSetup, war: War, players: Sequence[Player], seed: str) -> Chapter:
    envoys = {faction: players[faction].envoy for faction in war.factions}
    war, _ = negotiate(war, envoys, [], seed)
    traitors = [each for each in war.factions if envoys[each].betrays(war, each, seed)]
    moves: Moves = {}
    for faction in war.factions:
        as_it_knows = betray(war, [faction]) if faction in traitors else war
        moves |= players[faction].moves(as_it_knows, faction, secret_dice(seed, war.round, faction))
    war = betray(war, traitors)
    front, results = turn.depart(war, moves, SeededDice(seed, war.round)), {}
    for clash in front.clashes:
        plans = [players[war.pieces[number].faction].plan for number in clash.seats]
        results[clash.world] = setup.fight_by_seat(war, clash, plans, seed)
    after = turn.settle(war, front, results)
    return Chapter(before=war, moves=moves, front=front, results=results, after=after)


def tally(
    rules: Game,
    players: Sequence[Player],
    seeds: Iterable[str],
    rounds: int = USUAL_ROUNDS,
    *,
    pacts: bool = False,
) -> Tally:
    wins, held_on, battles = [0] * len(players), [], []
    for seed in seeds:
        chapters = simulate(rules, players, seed, rounds, pacts=pacts)
        winner, early = _leader(chapters[-1].after), _leader(chapters[rounds // 2].before)
        if winner is not None:
            wins[winner] += 1
        if early is not None:
            held_on.append(early == winner)
        battles += [2 * len(each.front.clashes) / len(players) for each in chapters]
    return Tally(wins, fmean(held_on or [0]), fmean(battles))


def _leader(war: War | None) -> int | None:
    assert war is not None
    return war.sole_leader
