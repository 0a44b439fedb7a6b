"""A tournament as it stands, for whoever asks: this round's fixtures, and their own place."""

from collections.abc import Sequence

from starduel_cogs.campaigns.naming import name_of
from starduel_cogs.campaigns.tables import holdup
from starduel_cogs.campaigns.tournament.naming import fixture_line
from starduel_cogs.kit.text import moment
from starduel_rules.core.ids import BattleId
from starduel_rules.core.language import tr, tr_count
from starduel_rules.referee.public import Battle, Entrant, Fixture, Tournament


def board_lines(campaign: Tournament, live: Sequence[Battle]) -> list[str]:
    lines = []
    if campaign.round_ends:
        lines.append(tr("The round ends {time} at the latest.", time=moment(campaign.round_ends)))
    battles: dict[BattleId | None, Battle] = {battle.id: battle for battle in live}
    for fixture in sorted(campaign.of_round(), key=lambda each: each.points is not None):
        battle = battles.get(fixture.battle)
        delay = holdup(battle) if battle else _still_choosing(campaign, fixture)
        lines.append(f"\n{fixture_line(campaign, fixture)}\n{delay}".rstrip())
    return lines


def own_place(campaign: Tournament, entrant: Entrant) -> str:
    row = next(each for each in campaign.standings() if each.entrant == entrant.number)
    if row.has_left:
        return tr_count(
            "You are out, on {count} point.", "You are out, on {count} points.", row.points
        )
    if row.last_round:
        return tr(
            "You were knocked out in round {round}, and are in place {place}.",
            round=row.last_round,
            place=row.place,
        )
    words = tr_count(
        "You are in place {place}, on {count} point.",
        "You are in place {place}, on {count} points.",
        row.points,
        place=row.place,
    )
    if entrant in campaign.choosing():
        words += " " + tr("Choose this round's ships from `/play`.")
    if entrant in campaign.warned() and campaign.status != "finished":
        words += "\n⚠️ " + tr(
            "You gave no order in your last battle. Miss the next, and you are dropped."
        )
    return words


def _still_choosing(campaign: Tournament, fixture: Fixture) -> str:
    late = [name_of(campaign, e.number) for e in campaign.choosing() if e.number in fixture.sides]
    if not late:
        return ""
    players = ", ".join(late)
    if not campaign.muster_ends:
        return tr("Waiting on {players} to pick ships", players=players)
    time = moment(campaign.muster_ends)
    return tr("Waiting on {players} to pick ships until {time}", players=players, time=time)
