"""A campaign's standings, its board and its export."""

from collections.abc import Sequence

from pydantic_core import to_json

from starduel_cogs.cards.battle import waiting_on
from starduel_cogs.cards.card import Attachment, Card
from starduel_cogs.cards.log import heading
from starduel_cogs.cards.paging import PAGE, paged
from starduel_cogs.cards.text import bold, moment, pages, plain
from starduel_cogs.controls.campaign import CampaignPage
from starduel_rules.campaign.standings import TIE_BREAKS
from starduel_rules.core.sheets import Form, write_csv
from starduel_rules.store.battle import Battle
from starduel_rules.store.campaign import Campaign, Entrant, Fixture


def stage(campaign: Campaign) -> str:
    progress, name = campaign.progress, bold(campaign.charter.name)
    if campaign.status in {"running", "paused"}:
        paused = " · paused" * (campaign.status == "paused")
        return f"{name} · round {progress.round} of {progress.rounds}{paused}"
    return f"{name} · {'open for sign-up' if campaign.status == 'signup' else campaign.status}"


def name_of(campaign: Campaign, number: int) -> str:
    return plain(campaign.entrants[number].name)


def standing_lines(campaign: Campaign, through: int | None = None) -> list[str]:
    return [
        f"`{row.place:>2}` {name_of(campaign, row.entrant)} **{row.points}** "
        f"({row.won}–{row.drawn}–{row.lost})"
        + " · out"
        * (campaign.entrants[row.entrant].status == "dropped")
        for row in campaign.standings(through)
    ]


def fixture_line(campaign: Campaign, fixture: Fixture) -> str:
    first = name_of(campaign, fixture.first)
    if fixture.second is None:
        return f"{first} has a bye"
    score = "**{}–{}**".format(*fixture.points) if fixture.points else "vs"
    walkover = " (walkover)" * bool(fixture.points and not fixture.battle)
    return f"{first} {score} {name_of(campaign, fixture.second)}{walkover}"


def standings_card(campaign: Campaign, page: int) -> Card:
    lines = standing_lines(campaign) or ["Nobody has joined yet."]
    notes = f"\nPoints (won–drawn–lost). {TIE_BREAKS}"
    return _paged(campaign, "standings", [*lines, notes], page)


def board_card(campaign: Campaign, live: Sequence[Battle], page: int) -> Card:
    lines = []
    if campaign.progress.channel_lost:
        lines.append("⚠️ I cannot post in its channel. Its game master can use `/campaign move`.")
    if campaign.status == "signup":
        rosters = [roster_line(campaign, each) for each in campaign.entrants.values()]
        return _paged(campaign, "board", lines + (rosters or ["Nobody has joined yet."]), page)
    if campaign.round_ends:
        lines.append(f"The round ends {moment(campaign.round_ends)} at the latest.")
    battles, choosing = {battle.id: battle for battle in live}, campaign.choosing()
    for fixture in sorted(campaign.of_round(), key=lambda each: each.points is not None):
        line, until = f"\n{fixture_line(campaign, fixture)}", None
        if battle := battles.get(fixture.battle or 0):
            state = "paused" if battle.paused else f"waiting on {waiting_on(battle)}"
            line, until = (
                f"{line}\n{heading(battle)}, turn {battle.view.turn}, {state}",
                battle.deadline,
            )
        elif late := [plain(each.name) for each in choosing if each.number in fixture.sides]:
            line, until = (
                f"{line}\nWaiting on {', '.join(late)} to pick ships",
                campaign.muster_ends,
            )
        lines.append(line + (f" until {moment(until)}" if until else ""))
    return _paged(campaign, "board", lines, page)


def export(campaign: Campaign, form: Form) -> list[Attachment]:
    names = {number: entrant.name for number, entrant in campaign.entrants.items()}
    columns = ("points", "won", "drawn", "lost", "opponents_points")
    table = [
        {"place": row.place, "player": names[row.entrant]}
        | {column: getattr(row, column) for column in columns}
        | {"status": campaign.entrants[row.entrant].status}
        for row in campaign.standings()
    ]
    headings = ("round", "first", "second", "first_points", "second_points", "battle")
    results = [
        dict(zip(headings, cells, strict=True))
        for f in campaign.fixtures
        for cells in [
            (
                f.round,
                names[f.first],
                names.get(f.second or 0),
                *(f.points or (None, None)),
                f.battle,
            )
        ]
    ]
    stem = f"campaign-{campaign.id}"
    if form == "csv":
        return [
            Attachment(
                f"{stem}-standings.csv", write_csv(table, ("place", "player", *columns, "status"))
            ),
            Attachment(f"{stem}-results.csv", write_csv(results, headings)),
        ]
    whole = {"version": 1, "rules": campaign.charter, "status": campaign.status}
    return [
        Attachment(
            f"{stem}.json", to_json(whole | {"standings": table, "results": results}, indent=1)
        )
    ]


def roster_line(campaign: Campaign, entrant: Entrant) -> str:
    quartermaster, berths = campaign.quartermaster, entrant.holdings.berths
    ships = "; ".join(plain(quartermaster.logistics.label(quartermaster.ship(b))) for b in berths)
    waiting = " · **awaiting approval**" * (entrant.status == "pending")
    return (
        f"{bold(entrant.name)}: {ships} (worth {sum(map(quartermaster.price, berths)):,}){waiting}"
    )


def _paged(campaign: Campaign, part: str, lines: list[str], page: int) -> Card:
    return paged(
        part.title(),
        pages([stage(campaign), *lines], PAGE, "\n"),
        page,
        lambda other: CampaignPage.checked(campaign=campaign.id, part=part, page=other),
    )
