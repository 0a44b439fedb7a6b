"""A tournament as it stands, for whoever asks: this round's fixtures, and their own place."""

from collections.abc import Sequence

from starduel_cogs.campaigns.naming import name_of
from starduel_cogs.campaigns.tables import holdup, until
from starduel_cogs.campaigns.tournament.naming import fixture_line
from starduel_cogs.kit.text import counted, moment
from starduel_rules.core.ids import BattleId
from starduel_rules.referee.public import Battle, Entrant, Fixture, Tournament


def board_lines(campaign: Tournament, live: Sequence[Battle]) -> list[str]:
    lines = []
    if campaign.round_ends:
        lines.append(f"The round ends {moment(campaign.round_ends)} at the latest.")
    battles: dict[BattleId | None, Battle] = {battle.id: battle for battle in live}
    for fixture in sorted(campaign.of_round(), key=lambda each: each.points is not None):
        battle = battles.get(fixture.battle)
        delay = holdup(battle) if battle else _still_choosing(campaign, fixture)
        lines.append(f"\n{fixture_line(campaign, fixture)}\n{delay}".rstrip())
    return lines


def own_place(campaign: Tournament, entrant: Entrant) -> str:
    row = next(each for each in campaign.standings() if each.entrant == entrant.number)
    points = counted(row.points, "point")
    if row.has_left:
        return f"You are out, on {points}."
    if row.last_round:
        return f"You were knocked out in round {row.last_round}, and are in place {row.place}."
    words = f"You are in place {row.place}, on {points}."
    if entrant in campaign.choosing():
        words += " Choose this round's ships from `/play`."
    if entrant in campaign.warned() and campaign.status != "finished":
        words += "\n⚠️ You gave no order in your last battle. Miss the next, and you are dropped."
    return words


def _still_choosing(campaign: Tournament, fixture: Fixture) -> str:
    late = [name_of(campaign, e.number) for e in campaign.choosing() if e.number in fixture.sides]
    if not late:
        return ""
    return f"Waiting on {', '.join(late)} to pick ships{until(campaign.muster_ends)}"
