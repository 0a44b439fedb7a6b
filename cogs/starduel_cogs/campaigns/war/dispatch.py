"""What a war posts in its channel. Most of it draws a map, so call it off the event loop."""

from collections.abc import Sequence

from starduel_cogs.campaigns.naming import name_of
from starduel_cogs.campaigns.roster import roster_button
from starduel_cogs.campaigns.signup import join_buttons
from starduel_cogs.campaigns.tables import table_button
from starduel_cogs.campaigns.war.naming import (
    faction_name,
    score_lines,
    ship_and_commander,
    ship_name,
    ships_and_captains,
    world_name,
)
from starduel_cogs.campaigns.war.orders import orders_button
from starduel_cogs.campaigns.war.pictures import history_picture, map_picture
from starduel_cogs.kit.card import GOLD, Card, embed
from starduel_cogs.kit.text import as_many_as_fit, bold, counted, mentions, moment
from starduel_rules.core.ids import FactionId, PieceId
from starduel_rules.core.pieces import SIDES, Side
from starduel_rules.referee.public import WarCampaign, notices
from starduel_rules.war import annals
from starduel_rules.war.names import FACTIONS
from starduel_rules.war.state import DOUBLED_ROUNDS, Chapter, Clash
from starduel_rules.war.turn import COST_OF_A_LOSS, POINTS_FOR_A_KILL

_LONGEST_STORY = 2600
_HOW_TO_PLAY = (
    "Press **Orders**, and secretly move each {noun} along one lane. Where factions meet, they "
    f"fight. Each round you score the worth of your worlds, doubled in the last {DOUBLED_ROUNDS}. "
    f"A {{noun}} that you destroy earns {POINTS_FOR_A_KILL}, and one that you lose costs "
    f"{COST_OF_A_LOSS}, so know when to flee."
)


def round_card(
    campaign: WarCampaign, chapters: Sequence[Chapter], notice: notices.RoundOpens
) -> Card:
    last = chapters[notice.round - 2] if notice.round > 1 else None
    war = chapters[notice.round - 1].before if chapters[notice.round - 1 :] else campaign.war
    is_open = campaign.war.round == notice.round and not campaign.state.is_fighting
    notes = ["**Worlds score double this round.**"] if war.multiplier > 1 else []
    if is_open and campaign.muster_ends:
        notes.append(f"Give orders by {moment(campaign.muster_ends)}, or the computer does.")
    if is_open and (warned := [name_of(campaign, each.number) for each in campaign.warned()]):
        notes.append(f"⚠️ {', '.join(warned)} gave no orders. Whoever misses these too is dropped.")
    how_to_play = _HOW_TO_PLAY.format(noun=campaign.charter.terms.rules.design_noun)
    shown = embed(
        f"Round {notice.round} of {war.last_round}",
        bold(campaign.charter.name),
        _story(campaign, chapters, last) if last else how_to_play,
        "\n".join(score_lines(campaign, war, last.before if last else None)),
        "\n".join(notes),
    )
    if last is None:
        shown.set_footer(text=f"Dice seed's SHA-256: {campaign.state.seal}")
    buttons = [orders_button(campaign), table_button(campaign, "board"), roster_button(campaign)]
    pings = notice.pings if is_open else []
    card = Card(mentions(pings), shown, [buttons + join_buttons(campaign)], pings=pings)
    return card.showing(map_picture(campaign, war, last))


def fighting_card(campaign: WarCampaign, chapters: Sequence[Chapter], number: int) -> Card:
    lines = [
        f"⚔️ **{annals.title(chapters, number, clash.world, campaign.state.seal)}**: "
        + " against ".join(_side_now(campaign, clash, side) for side in SIDES)
        for clash in chapters[number - 1].front.clashes
    ]
    lines += _held_up(campaign, chapters[number - 1])
    ends = campaign.round_ends if campaign.war.round == number else None
    shown = embed(
        f"Round {number}: the moves are in",
        bold(campaign.charter.name),
        as_many_as_fit(lines, _LONGEST_STORY),
        f"The computer finishes any battle still going on {moment(ends)}." if ends else "",
    )
    return Card(embed=shown, rows=[[table_button(campaign, "board")]])


def chronicle_card(campaign: WarCampaign, chapters: Sequence[Chapter]) -> Card:
    fought, ranking = [each for each in chapters if each.after], campaign.ranking()
    best = max(ranking.values())
    winners = [faction for faction, points in ranking.items() if points == best]
    if not fought:
        return Card(
            embed=embed("Chronicle", bold(campaign.charter.name), "It ended with no round scored.")
        )
    title = f"🏆 **{' and '.join(map(faction_name, winners))}**, on {counted(best, 'point')}."
    shown = embed(
        "Chronicle",
        f"{bold(campaign.charter.name)}\n{title}",
        "" if campaign.war.is_over else f"It was ended early, after round {len(fought)}.",
        "\n".join(score_lines(campaign, campaign.war)),
        _story(campaign, fought, fought[-1], _LONGEST_STORY // 2),
        _turning_point(campaign, fought, winners[0]) if len(winners) == 1 else "",
        "\n".join(_honours(campaign, fought)),
        colour=GOLD,
    )
    shown.set_footer(text="/campaign export gives its record, which starduel verify replays.")
    picture = history_picture(campaign, fought)
    return Card(embed=shown, rows=[[table_button(campaign, "board")]]).showing(picture)


def _side_now(campaign: WarCampaign, clash: Clash, side: Side) -> str:
    ships = " and ".join(ship_and_commander(campaign, piece) for piece in clash.pieces[side])
    return f"{faction_name(clash.factions[side])} ({ships})"


def _story(
    campaign: WarCampaign, chapters: Sequence[Chapter], chapter: Chapter, room: int = _LONGEST_STORY
) -> str:
    lines = [f"**Dispatch from round {chapter.before.round}**"]
    lines += [_battle(campaign, chapters, chapter, clash) for clash in chapter.front.clashes]
    lines += _held_up(campaign, chapter)
    for faction in chapter.before.factions:
        seized = [
            world_name(campaign, world)
            for world in chapter.taken_by(faction)
            if world not in chapter.results
        ]
        if seized:
            lines.append(f"🚩 {faction_name(faction)} took {' and '.join(seized)} unopposed.")
    return as_many_as_fit(lines if lines[1:] else [*lines, "All was quiet."], room)


def _held_up(campaign: WarCampaign, chapter: Chapter) -> list[str]:
    """Those who did not get where they were sent."""
    front, pieces = chapter.front, chapter.before.pieces
    reasons = (
        (front.stopped, chapter.moves, "met a stronger enemy in the lane to {}, and stayed put"),
        (front.turned_back, front.arrivals, "was turned back from {}, where two others fought"),
    )
    lines = (
        f"↩️ {faction_name(pieces[n].faction)} {words.format(world_name(campaign, worlds[n]))}."
        for held, worlds, words in reasons
        for n in held
    )
    return list(dict.fromkeys(lines))


def _battle(
    campaign: WarCampaign, chapters: Sequence[Chapter], chapter: Chapter, clash: Clash
) -> str:
    result, holder = chapter.results[clash.world], chapter.before.holders[clash.world]
    title = annals.title(chapters, chapter.before.round, clash.world, campaign.state.seal)
    flown = campaign.flown_by(clash, chapter.before.round)

    def ships(pieces: Sequence[PieceId]) -> str:
        return ships_and_captains(campaign, {piece: flown[piece] for piece in pieces})

    if (winner := result.outcome.winner) is None:
        ending = "drew" if result.outcome.is_scored else "left it undecided"
        words = f"{' and '.join(map(faction_name, clash.factions))} {ending}"
    else:
        verbs = {
            clash.factions[winner]: "held it against",
            clash.factions[1 - winner]: "took it from",
        }
        verb = "won it against" if holder is None or holder not in verbs else verbs[holder]
        victor = f"{faction_name(clash.factions[winner])} ({ships(clash.pieces[winner])})"
        words = f"{victor} {verb} {faction_name(clash.factions[1 - winner])}"
        words += ", against the odds" if annals.was_against_the_odds(chapter, clash) else ""
    fates = dict(zip(clash.seats, result.fates, strict=True))
    for faction, pieces in zip(clash.factions, clash.pieces, strict=True):
        if lost := [piece for piece in pieces if fates[piece].destroyed]:
            words += f". {FACTIONS[faction].name} lost {ships(lost)}"
        if fled := [piece for piece in pieces if fates[piece].fled and piece not in lost]:
            words += f". {ships(fled)} fled"
    return f"⚔️ **{title}.** {words}."


def _turning_point(campaign: WarCampaign, chapters: Sequence[Chapter], winner: FactionId) -> str:
    chapter = annals.turning_point(chapters, winner)
    gained = [world_name(campaign, world) for world in chapter.taken_by(winner)]
    how = f", by taking {' and '.join(gained)}" if gained else ""
    ahead = f"the {FACTIONS[winner].name} went ahead for good{how}"
    return f"**The turning point** was round {chapter.before.round}, when {ahead}."


def _honours(campaign: WarCampaign, chapters: Sequence[Chapter]) -> list[str]:
    pieces, lines = campaign.war.pieces, []
    best = max(campaign.war.piece_ids, key=lambda n: (pieces[n].victories, -pieces[n].battles))
    if pieces[best].victories > 1:
        record = f"{pieces[best].victories} of {counted(pieces[best].battles, 'battle')}"
        lines.append(f"🎖️ {ship_and_commander(campaign, best)} won {record}.")
    unluckiest = max(campaign.war.piece_ids, key=lambda n: pieces[n].times_lost)
    if (times := pieces[unluckiest].times_lost) > 1:
        lines.append(f"🔧 {ship_name(campaign, unluckiest)} was lost {times} times.")
    for world, battles in annals.battles_by_world(chapters).most_common(1):
        if battles > 1:
            lines.append(f"🔥 {world_name(campaign, world)} saw {counted(battles, 'battle')}.")
    return lines
