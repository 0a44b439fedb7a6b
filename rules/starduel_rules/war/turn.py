"""A round of a war: the moves, and then what follows from its battles."""

from collections import defaultdict
from collections.abc import Mapping, Sequence

from starduel_rules.core.dice import Dice
from starduel_rules.core.ids import FactionId, PieceId, WorldId
from starduel_rules.core.language import tr
from starduel_rules.core.numbers import divided_up
from starduel_rules.core.refusal import Refusal
from starduel_rules.war.galaxy import colonies_of, galaxy_of, home_of, kind_of, worth_of
from starduel_rules.war.state import RULES_VERSION, Clash, ClashResult, Front, Moves, Piece, War

Hulls = tuple[int, ...]

POINTS_FOR_A_KILL, COST_OF_A_LOSS, ROUNDS_TO_REBUILD = 1, 2, 1
ROUNDS_TO_MEND = 2
"""For a whole hull, away from home."""
_LUCK = 2**32


def begin(
    forces: Sequence[Sequence[tuple[int, Hulls]]],
    rounds: int,
    most_in_battle: int,
    rules_version: int = RULES_VERSION,
    most_allied_in_battle: int = 0,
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
        most_allied_in_battle=most_allied_in_battle,
    )


def check(war: War, moves: Moves) -> None:
    """For some or all of the pieces."""
    for number, world in moves.items():
        if number not in war.active():
            raise Refusal(tr("That ship is being rebuilt, and takes no order this round."))
        piece = war.pieces[number]
        if world not in war.galaxy.open_to(piece.faction, piece.at):
            raise Refusal(tr("A ship moves along one lane at most, and never to an enemy's home."))
        if world != piece.at and is_crowded(war, moves, piece.faction, world):
            raise Refusal(tr("Only one of a faction's fleets may end a move on a world."))


def is_crowded(war: War, moves: Moves, faction: FactionId, world: WorldId) -> bool:
    there = sum(to == world and war.pieces[n].faction == faction for n, to in moves.items())
    return there > war.most_in_battle and kind_of(world) != "home"


def depart(war: War, moves: Moves, dice: Dice) -> Front:
    """Given a move for every active piece."""
    # Rolled for every faction before anything is looked at, so no order of giving moves matters.
    luck = [dice.roll(_LUCK) for _ in war.factions]
    stopped = _stopped_in_lanes(war, moves, luck)
    arrivals = {n: war.pieces[n].at if n in stopped else moves[n] for n in war.active()}

    clashes, turned_back, shared = [], [], {}
    for world, present in sorted(_by_world(arrivals).items()):
        forces = _forces(war, present)
        if len(forces) > 1:
            clash = _clash(war, world, forces, luck)
            clashes.append(clash)
            turned_back += [number for number in present if number not in clash.seats]
        elif len(war.factions_in(present)) > 1:
            shared[world] = _stronger_faction(war, present, luck)
    return Front(
        arrivals=arrivals,
        stopped=tuple(sorted(stopped)),
        turned_back=tuple(sorted(turned_back)),
        clashes=tuple(clashes),
        shared=shared,
    )


def settle(war: War, front: Front, results: Mapping[WorldId, ClashResult]) -> War:
    """Control, retreats, the yards and the score, given each clash's result by its world."""
    pieces, holders, scores = list(war.pieces), list(war.holders), list(war.scores)
    for world, present in _by_world(front.arrivals).items():
        if len(_forces(war, present)) == 1:
            comer = front.shared.get(world, war.pieces[present[0]].faction)
            holders[world] = _holder_after(war, world, comer)
    retreating, destroyed = set(front.turned_back), set()
    for clash in front.clashes:
        winner = results[clash.world].outcome.winner
        if winner is not None:
            holders[clash.world] = _holder_after(war, clash.world, clash.factions[winner])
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
                scores[piece.faction] -= COST_OF_A_LOSS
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


def is_friendly(war: War, world: WorldId, faction: FactionId) -> bool:
    """Whether the world is that faction's, or its ally's."""
    holder = war.holders[world]
    return holder is not None and not war.are_enemies(faction, holder)


def _holder_after(war: War, world: WorldId, victor: FactionId) -> FactionId | None:
    return war.holders[world] if is_friendly(war, world, victor) else victor


def _might(war: War, group: Sequence[PieceId], luck: Sequence[int]) -> tuple[float, int]:
    """Their strength, and then what breaks a tie. Two allies get no second chance at that."""
    return war.strength_of(group), sum(luck[each] for each in war.factions_in(group)) % _LUCK


def _stopped_in_lanes(war: War, moves: Moves, luck: Sequence[int]) -> list[PieceId]:
    """Of two enemy forces that would pass each other, the weaker."""
    voyages: dict[tuple[WorldId, WorldId], list[PieceId]] = defaultdict(list)
    for number in war.active():
        if moves[number] != war.pieces[number].at:
            voyages[war.pieces[number].at, moves[number]].append(number)
    stopped = []
    for (start, end), travellers in voyages.items():
        for force in _forces(war, travellers):
            enemies = war.enemies_of(war.pieces[force[0]].faction)
            oncoming = _forces(war, [n for n in voyages.get((end, start), []) if n in enemies])
            if any(_might(war, force, luck) < _might(war, each, luck) for each in oncoming):
                stopped += force
    return stopped


def _by_world(arrivals: Moves) -> dict[WorldId, list[PieceId]]:
    present = defaultdict(list)
    for number, world in sorted(arrivals.items()):
        present[world].append(number)
    return present


def _forces(war: War, pieces: Sequence[PieceId]) -> list[list[PieceId]]:
    """Sorted into those that would fight side by side."""
    forces: dict[frozenset[FactionId], list[PieceId]] = defaultdict(list)
    for number in pieces:
        own = war.pieces[number].faction
        friends = frozenset(each for each in war.factions if not war.are_enemies(own, each))
        forces[friends].append(number)
    return list(forces.values())


def _clash(war: War, world: WorldId, forces: list[list[PieceId]], luck: Sequence[int]) -> Clash:
    """The holder's force meets the strongest other, or else the two strongest meet."""

    def claim(force: list[PieceId]) -> tuple[bool, tuple[float, int]]:
        return is_friendly(war, world, war.pieces[force[0]].faction), _might(war, force, luck)

    first, second = (
        _strongest(war, force, luck) for force in sorted(forces, key=claim, reverse=True)[:2]
    )
    leaders = _stronger_faction(war, first, luck), _stronger_faction(war, second, luck)
    return Clash(world=world, factions=leaders, pieces=(first, second))


def _strongest(war: War, force: Sequence[PieceId], luck: Sequence[int]) -> tuple[PieceId, ...]:
    """As many as can fight together."""
    is_allied = len(war.factions_in(force)) > 1
    room = war.most_allied_in_battle if is_allied else war.most_in_battle
    best_first = sorted(force, key=lambda number: _might(war, [number], luck), reverse=True)
    return tuple(sorted(best_first[:room]))


def _stronger_faction(war: War, force: Sequence[PieceId], luck: Sequence[int]) -> FactionId:
    def might(faction: FactionId) -> tuple[float, int]:
        return _might(war, [n for n in force if war.pieces[n].faction == faction], luck)

    return max(war.factions_in(force), key=might)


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
