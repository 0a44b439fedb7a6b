"""What the tactical computer says. Each card works out its odds, so draw it off the event loop."""

from collections.abc import Sequence
from typing import cast

from starduel_cogs.battles.naming import names, verdict
from starduel_cogs.kit.card import GOLD, Attachment, Card, embed
from starduel_cogs.kit.chart import Line, chart
from starduel_cogs.kit.face import NO_TACTICS
from starduel_cogs.kit.text import bold, percent
from starduel_rules.core.names import name_key
from starduel_rules.core.refusal import Refusal
from starduel_rules.duel import DuelState, Options, Ship, narration
from starduel_rules.duel.events import Event
from starduel_rules.duel.rating import rating
from starduel_rules.duel.tactics.best_play import POINTS_ERROR
from starduel_rules.duel.tactics.explain import explain
from starduel_rules.duel.tactics.odds import Odds, odds, odds_from
from starduel_rules.duel.tactics.review import Review, review
from starduel_rules.duel.turn import escape_chance, line_up
from starduel_rules.referee.public import Battle, LogEntry

_MISTAKES_SHOWN = 12
_ALL_BUT_LOST = 0.5


def matchup_card(own: Ship, enemy: Ship, options: Options, lead: str = "") -> Card:
    chances = odds(own, enemy, **options.model_dump())
    ships = [bold(own.name), bold(enemy.name)]
    if name_key(own.name) == name_key(enemy.name):
        ships = [f"{ships[0]} (yours)", f"{ships[1]} (theirs)"]
    first, second = (rating(ship, systems=options.systems) for ship in (own, enemy))
    warning = explain(own, enemy, chances)
    shown = embed(
        "Forecast",
        f"{ships[0]} (rated {first:,}) vs {ships[1]} (rated {second:,})",
        f"⚠️ {warning}" if warning else "",
        *_forecast(chances, ships),
    )
    return Card(lead, shown.set_footer(text=_accuracy(chances)))


def position_card(battle: Battle, seat: int | None) -> Card:
    """With a seat, it is advice for that captain."""
    chances = odds_from(DuelState.of(battle.view))
    advice = "" if seat is None else _advice(chances, seat)
    subject = "Odds" if seat is None else "Advice"
    title = f"Battle {battle.id} · {subject} on turn {battle.position.turn}"
    shown = embed(title, advice, *_forecast(chances, names(battle)))
    return Card(embed=shown.set_footer(text=_accuracy(chances)))


def review_card(battle: Battle, log: Sequence[LogEntry]) -> Card:
    if len(battle.seats) > 2:
        raise Refusal(NO_TACTICS)
    if battle.outcome is None:
        raise Refusal(f"Battle {battle.id} is not over yet. For how it stands, use /battle status.")
    opening = line_up(
        [(seat.side, Ship.of(seat.design)) for seat in battle.seats],
        Options.of(battle.options),
        battle.terms.damage,
    )
    steps = [(cast(Sequence[Event], entry.events), DuelState.of(entry.view)) for entry in log]
    found = review(opening, steps, battle.outcome)
    ships, start = names(battle), found.a_points[0]
    picture = Attachment(
        f"review-{battle.id}.png",
        chart(
            "Expected points, turn by turn",
            [Line(0, [points / 4 for points in found.a_points])],
            ["B 4", "B 3", "Even", "A 3", "A 4"],
            found.decisive.turn if found.decisive else None,
        ),
        f"A's expected points by turn, from {start:z.1f} to {found.a_points[-1]:z.1f}.",
    )
    mistakes = [
        f"Turn {each.turn}: {ships[each.seat]} chose {each.chosen.title()}: −{each.cost:.2f}."
        for each in found.mistakes
    ]
    files = [picture]
    if len(mistakes) > _MISTAKES_SHOWN:
        rows = (
            f"Turn {m.turn}, {names(battle, str)[m.seat]}, {m.chosen}: {m.cost:.2f}\n"
            for m in found.mistakes
        )
        files.append(Attachment(f"review-{battle.id}.txt", "".join(rows).encode()))
        mistakes[_MISTAKES_SHOWN:] = [f"The file lists all {len(mistakes)}."]
    shown = embed(
        f"Battle {battle.id} · Review",
        f"{verdict(battle)}\nBefore the first shot, best play was worth {start:z.2f} points to "
        f"{ships[0]} (A) and {4 - start:z.2f} to {ships[1]} (B).",
        _decisive(found, ships),
        "**Choices that cost points**\n" + ("\n".join(mistakes) or "None. Well played, both."),
        colour=GOLD,
    )
    return Card(embed=shown.set_image(url=f"attachment://{picture.name}"), files=files)


def _advice(chances: Odds, seat: int) -> str:
    worth = chances.worth_of_orders(seat)
    fight, flee = worth["fight"], worth["flee"]
    figures = f"Against best play, Fight is worth {fight:z.2f} points and Flee {flee:z.2f}."
    if abs(flee - fight) >= POINTS_ERROR:
        return f"**{'Flee' if flee > fight else 'Fight'}.** {figures}"
    if max(fight, flee) >= _ALL_BUT_LOST:
        return f"**Either will do.** {figures}"
    if escape_chance(chances.position, seat):
        return f"**Flee.** The fight is all but lost, and running is your one slim hope. {figures}"
    return f"**You cannot get away, and the fight is all but lost.** {figures}"


def _decisive(found: Review, ships: Sequence[str]) -> str:
    if (swing := found.decisive) is None:
        return "**The dice** decided nothing."
    lines = "\n".join(narration.narrate(swing.rolls, ships))
    helped = ships[0] if swing.change >= 0 else ships[1]
    gain = f"That was worth {abs(swing.change):.2f} points to {helped}."
    return f"**The roll that decided it**, on turn {swing.turn}\n{lines}\n{gain}"


def _forecast(chances: Odds, ships: Sequence[str]) -> list[str]:
    lines = [
        f"{ships[0]} wins: {percent(chances.a_wins)}",
        f"{ships[1]} wins: {percent(chances.b_wins)}",
        f"Both destroyed: {percent(chances.both_destroyed)}",
        f"Stalemate: {percent(chances.stalemate)}",
    ]
    return [
        "\n".join(["**If nobody flees**", *lines, f"Expected to end on turn {chances.turns:.1f}"]),
        f"**If both play best**\n{ships[0]} {chances.a_points:z.2f} points, "
        f"{ships[1]} {4 - chances.a_points:z.2f}",
    ]


def _accuracy(chances: Odds) -> str:
    exactness = "estimated, to half a percentage point" if chances.error else "exact"
    return f"Chances are {exactness}. Points are good to {POINTS_ERROR}."
