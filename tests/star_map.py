"""Wars set out by hand, with three factions."""

from starduel_rules.core.dice import SeededDice
from starduel_rules.core.pieces import Outcome
from starduel_rules.war import turn
from starduel_rules.war.state import Chapter, ClashResult, PieceFate

# As the first faction sees them. Its pieces 0, 1 and 2 start on LEFT, RIGHT and HOME.
CORE, HOME, LEFT, RIGHT, FRONTIER = range(5)
NEXT_HOME, NEXT_LEFT, NEXT_RIGHT = 5, 6, 7
LAST_HOME, LAST_LEFT, LAST_RIGHT, LAST_FRONTIER = 9, 10, 11, 12


def war_of(holders=(), most=3, **changes):
    """Nine pieces rated 100, with 90 hull. `changes` are to those, as in p3={"at": CORE}."""
    war = turn.begin([[(100, (90,))] * 3] * 3, 8, most)
    return war.but(
        pieces=tuple(piece.but(**changes.get(f"p{n}", {})) for n, piece in enumerate(war.pieces)),
        holders=tuple((dict(enumerate(war.holders)) | dict(holders)).values()),
    )


def depart(war, seed="", **moves):
    """Pieces hold unless they are moved, as in p3=CORE."""
    every = {number: moves.get(f"p{number}", war.pieces[number].at) for number in war.active()}
    return turn.depart(war, every, SeededDice(seed, war.round))


def fought(war, points=2, fled=(), destroyed=(), **moves):
    """The round's chapter. Side A scores `points` in every battle, and all end with 60 damage."""
    front = depart(war, **moves)
    results = {
        clash.world: ClashResult(
            outcome=Outcome(kind="", points=(points, 4 - points)),
            fates=tuple(
                PieceFate(damage=(60,), fled=number in fled, destroyed=number in destroyed)
                for number in clash.seats
            ),
        )
        for clash in front.clashes
    }
    after = turn.settle(war, front, results)
    return Chapter(before=war, moves=front.arrivals, front=front, results=results, after=after)
