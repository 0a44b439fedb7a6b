"""Whole wars between computer players."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from statistics import fmean
from typing import Literal

from starduel_rules.campaign.formats.war import USUAL_ROUNDS
from starduel_rules.core.dice import Dice, SeededDice, secret_dice
from starduel_rules.core.frozen import Frozen
from starduel_rules.core.ids import FactionId
from starduel_rules.core.pieces import Level
from starduel_rules.core.ruleset import Game
from starduel_rules.war import staff, turn
from starduel_rules.war.battles import WarSetup
from starduel_rules.war.state import Chapter, Moves, War

PlayerName = Literal["admiral", "commander", "cadet", "random"]


@dataclass(frozen=True)
class Player:
    moves: Callable[[War, FactionId, Dice], Moves]
    plan: Frozen
    """Its standing orders in battle."""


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
    level: Level = "Cadet" if name == "cadet" else "Commander" if name == "commander" else "Admiral"
    return Player(lambda war, f, dice: staff.moves(war, f, level, dice), rules.war_caretaker(level))


def simulate(
    rules: Game, players: Sequence[Player], seed: str, rounds: int = USUAL_ROUNDS
) -> list[Chapter]:
    """With the game's first built-in designs, dealt out by the seed."""
    dice, stock = SeededDice(f"{seed} ships", 0), rules.stock()[:6]
    count = len(players) * rules.logistics.pieces_in_a_faction
    options = rules.options_with(dict.fromkeys(rules.logistics.usual_in_war, True))
    setup = WarSetup(rules, options, [stock[dice.roll(len(stock)) - 1] for _ in range(count)])
    war, chapters = setup.begin(rounds), []
    while not war.is_over:
        moves: Moves = {}
        for faction, each in zip(war.factions, players, strict=True):
            moves |= each.moves(war, faction, secret_dice(seed, war.round, faction))
        front = turn.depart(war, moves, SeededDice(seed, war.round))
        results = {
            clash.world: setup.fight(war, clash, [players[f].plan for f in clash.factions], seed)
            for clash in front.clashes
        }
        after = turn.settle(war, front, results)
        chapters.append(Chapter(before=war, moves=moves, front=front, results=results, after=after))
        war = after
    return chapters


def tally(
    rules: Game, players: Sequence[Player], seeds: Iterable[str], rounds: int = USUAL_ROUNDS
) -> Tally:
    wins, held_on, battles = [0] * len(players), [], []
    for seed in seeds:
        chapters = simulate(rules, players, seed, rounds)
        winner, early = _leader(chapters[-1].after), _leader(chapters[rounds // 2].before)
        if winner is not None:
            wins[winner] += 1
        if early is not None:
            held_on.append(early == winner)
        battles += [2 * len(each.front.clashes) / len(players) for each in chapters]
    return Tally(wins, fmean(held_on or [0]), fmean(battles))


def _leader(war: War | None) -> int | None:
    assert war is not None
    best = max(war.scores)
    return war.scores.index(best) if war.scores.count(best) == 1 else None
