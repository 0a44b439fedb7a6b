"""Whole campaigns between computer players, by the pure rules alone."""

from starduel_rules.campaign.carry_over import Quartermaster, paid
from starduel_rules.campaign.pairings import round_robin
from starduel_rules.core.dice import SeededDice


def league(rules, seed, size=6):
    """Each entrant's points by round, with one starter design each and the usual plans."""
    options, computer = rules.options_type(), rules.caretaker("Commander")
    quartermaster = Quartermaster(rules.logistics, options, 1)
    holdings = {n: quartermaster.enrol([rules.stock()[n % 6]]) for n in range(size)}
    scores = {n: [] for n in holdings}
    for number in range(1, size):
        for pair in round_robin(list(holdings), number):
            sides = [
                quartermaster.carry_out(holdings[n], quartermaster.usual_plan(holdings[n]))
                for n in pair
            ]
            assert all(side.sent and side.credits >= 0 for side in sides)
            sorties = [quartermaster.sortie(side) for side in sides]
            entries = [(side, design) for side in (0, 1) for design in sorties[side][0]]
            dice = SeededDice(f"{seed} {pair}", number)
            step = rules.start(entries, options, dice, sorties[0][1] + sorties[1][1])
            while step.outcome is None:
                state = step.state
                orders = {
                    s: rules.standing_order(state, s, computer) for s in rules.waiting_on(state)
                }
                step = rules.resolve(state, orders, dice)
            home = quartermaster.bring_home(sides, step.state, [])
            for entrant, own, points in zip(pair, home, step.outcome.points, strict=True):
                holdings[entrant] = paid(own, points)
                scores[entrant].append(points)
    return list(scores.values())


def after_round_one(rules, campaigns):
    """For round 1's winners and losers: later points a round, and how often they come first."""
    groups = {"winners": [], "losers": []}
    for seed in range(campaigns):
        table = league(rules, seed)
        for first, *later in table:
            if first != 2:
                topped = first + sum(later) == max(map(sum, table))
                groups["winners" if first > 2 else "losers"].append(
                    (sum(later) / len(later), topped)
                )
    return {
        name: [sum(each) / len(rows) for each in zip(*rows, strict=True)]
        for name, rows in groups.items()
    }
