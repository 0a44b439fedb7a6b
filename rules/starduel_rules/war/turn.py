"""A round of a war: the moves, and then what follows from its battles."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from itertools import combinations

from starduel_rules.core.dice import Dice
from starduel_rules.core.ids import FactionId, PieceId, WorldId
from starduel_rules.core.numbers import divided_up
from starduel_rules.core.refusal import Refusal
from starduel_rules.war.galaxy import colonies_of, galaxy_of, home_of, kind_of, worth_of
from starduel_rules.war.state import RULES_VERSION, Clash, ClashResult, Front, Moves, Piece, War

Hulls = tuple[int, ...]

POINTS_FOR_A_KILL, COST_OF_A_LOSS, ROUNDS_TO_REBUILD = 1, 2, 1
ROUNDS_TO_MEND = 2
"""For a whole hull, away from home."""


def begin(
    forces: Sequence[Sequence[tuple[int, Hulls]]],
    rounds: int,
    most_in_battle: int,
    rules_version: int = RULES_VERSION,
) -> War:
    """`forces` has, for each faction, each of its pieces' rating and hulls."""
    galaxy = galaxy_of(len(forces))
    holders: list[FactionId | None] = [None] * len(galaxy.worlds)
    pieces = []
    for faction, force in zip(galaxy.factions, forces, strict=True):
        worlds = (*colonies_of(faction), home_of(faction))
        for world in worlds:
            holders[world] = faction
        for at, (rating, hulls) in zip(worlds, force, strict=False):
            unhurt = (0,) * len(hulls)
            pieces.append(Piece(faction=faction, at=at, rating=rating, hulls=hulls, damage=unhurt))
    return War(
        round=1,
        last_round=rounds,
        holders=tuple(holders),
        scores=(0,) * len(forces),
        pieces=tuple(pieces),
        most_in_battle=most_in_battle,
        rules_version=rules_version,
    )


def check(war: War, moves: Moves) -> None:
    """For some or all of the pieces."""
    for number, world in moves.items():
        if number not in war.active():
            raise Refusal("That ship is being rebuilt, and takes no order this round.")
        piece = war.pieces[number]
        if world not in war.galaxy.open_to(piece.faction, piece.at):
            raise Refusal("A ship moves along one lane at most, and never to an enemy's home.")
        if world != piece.at and is_crowded(war, moves, piece.faction, world):
            raise Refusal("Only one of a faction's fleets may end a move on a world.")


def is_crowded(war: War, moves: Moves, faction: FactionId, world: WorldId) -> bool:
    there = sum(to == world and war.pieces[n].faction == faction for n, to in moves.items())
    return there > war.most_in_battle and kind_of(world) != "home"


def depart(war: War, moves: Moves, dice: Dice) -> Front:
    """Given a move for every active piece."""
    # Rolled for every faction before anything is looked at, so no order of giving moves matters.
    luck = [dice.roll(2**32) for _ in war.factions]
    stopped = _stopped_in_lanes(war, moves, luck)
    arrivals = {n: war.pieces[n].at if n in stopped else moves[n] for n in war.active()}

    clashes, turned_back = [], []
    for world, groups in sorted(_groups(war, arrivals).items()):
        if not _is_contested(war, groups):
            continue
        claims = {f: (f == war.holders[world], _might(war, groups[f], luck)) for f in groups}
        first, *others = sorted(groups, key=lambda faction: claims[faction], reverse=True)
        second = next(faction for faction in others if war.are_enemies(first, faction))
        sides = _strongest(war, groups[first]), _strongest(war, groups[second])
        clash = Clash(world=world, factions=(first, second), pieces=sides)
        clashes.append(clash)
        turned_back += [n for group in groups.values() for n in group if n not in clash.seats]
    return Front(
        arrivals=arrivals,
        stopped=tuple(sorted(stopped)),
        turned_back=tuple(sorted(turned_back)),
        clashes=tuple(clashes),
    )


def settle(war: War, front: Front, results: Mapping[WorldId, ClashResult]) -> War:
    """Control, retreats, the yards and the score, given each clash's result by its world."""
    pieces, holders, scores = list(war.pieces), list(war.holders), list(war.scores)
    for world, groups in _groups(war, front.arrivals).items():
        if len(groups) == 1:
            [holders[world]] = groups
    retreating, destroyed = set(front.turned_back), set()
    for clash in front.clashes:
        winner = results[clash.world].outcome.winner
        if winner is not None:
            holders[clash.world] = clash.factions[winner]
        for number, fate in zip(clash.seats, results[clash.world].fates, strict=True):
            piece, side = pieces[number], 0 if number in clash.pieces[0] else 1
            pieces[number] = piece.but(
                damage=fate.damage,
                battles=piece.battles + 1,
                victories=piece.victories + (side == winner),
                times_lost=piece.times_lost + fate.destroyed,
            )
            if fate.destroyed:
                destroyed.add(number)
                scores[clash.factions[1 - side]] += POINTS_FOR_A_KILL
                scores[clash.factions[side]] -= COST_OF_A_LOSS
            elif fate.fled or side != winner:
                retreating.add(number)

    after = war.but(round=war.round + 1, holders=tuple(holders))
    ends = _end_places(after, front, retreating, destroyed)
    for number in war.piece_ids:
        piece = pieces[number]
        rounds_out = ROUNDS_TO_REBUILD if number in destroyed else max(0, piece.rounds_out - 1)
        pieces[number] = _mended(piece.but(at=ends[number], rounds_out=rounds_out))
    for faction in war.factions:
        scores[faction] += sum(map(worth_of, after.worlds_of(faction))) * war.multiplier
    return after.but(scores=tuple(scores), pieces=tuple(pieces))


def _might(war: War, group: Sequence[PieceId], luck: Sequence[int]) -> tuple[float, int]:
    """Of one faction's pieces: their strength, and then what breaks a tie."""
    pieces = [war.pieces[number] for number in group]
    return sum(piece.strength for piece in pieces), luck[pieces[0].faction]


def _stopped_in_lanes(war: War, moves: Moves, luck: Sequence[int]) -> list[PieceId]:
    """Of two enemy groups that would pass each other, the weaker."""
    voyages: dict[tuple[WorldId, WorldId], list[PieceId]] = defaultdict(list)
    for number in war.active():
        if moves[number] != war.pieces[number].at:
            voyages[war.pieces[number].at, moves[number]].append(number)
    stopped = []
    for (start, end), group in voyages.items():
        enemies = war.enemies_of(war.pieces[group[0]].faction)
        oncoming = [number for number in voyages.get((end, start), []) if number in enemies]
        if oncoming and _might(war, group, luck) < _might(war, oncoming, luck):
            stopped += group
    return stopped


def _groups(war: War, arrivals: Moves) -> dict[WorldId, dict[FactionId, list[PieceId]]]:
    """By world and then by faction, the pieces that are there."""
    groups: dict[WorldId, dict[FactionId, list[PieceId]]] = defaultdict(lambda: defaultdict(list))
    for number, world in sorted(arrivals.items()):
        groups[world][war.pieces[number].faction].append(number)
    return groups


def _is_contested(war: War, present: Iterable[FactionId]) -> bool:
    return any(war.are_enemies(one, other) for one, other in combinations(present, 2))


def _strongest(war: War, pieces: Iterable[PieceId]) -> tuple[PieceId, ...]:
    best_first = sorted(pieces, key=lambda number: -war.pieces[number].strength)
    return tuple(sorted(best_first[: war.most_in_battle]))


def _end_places(war: War, front: Front, retreating: set[PieceId], destroyed: set[PieceId]) -> Moves:
    """`war` has the worlds' new holders, and the pieces where they began the round."""
    ends: Moves = {}
    # Those that fall back go last, to wherever there is still room.
    for number in sorted(war.piece_ids, key=lambda number: number in retreating):
        piece = war.pieces[number]
        reached = front.arrivals.get(number, piece.at)
        roomy = [w for w in war.worlds_of(piece.faction) if _has_room(war, ends, number, w)]
        if number in destroyed:
            ends[number] = home_of(piece.faction)
        elif number in retreating:
            ends[number] = _refuge(war, piece, reached, roomy)
        else:
            ends[number] = reached
    return ends


def _has_room(war: War, ends: Moves, number: PieceId, world: WorldId) -> bool:
    faction = war.pieces[number].faction
    return war.rules_version == 1 or not is_crowded(war, ends | {number: world}, faction, world)


def _refuge(war: War, piece: Piece, leaving: WorldId, held: Sequence[WorldId]) -> WorldId:
    """There always is one, since a faction never loses its home, and never fills it."""
    if piece.at in held:
        return piece.at
    return war.galaxy.nearest(piece.faction, leaving, [w for w in held if w != leaving])


def _mended(piece: Piece) -> Piece:
    rounds = 1 if piece.at == home_of(piece.faction) else ROUNDS_TO_MEND
    pairs = zip(piece.damage, piece.hulls, strict=True)
    return piece.but(damage=tuple(max(0, d - divided_up(hull, rounds)) for d, hull in pairs))
