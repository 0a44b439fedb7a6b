"""What a war posts in its channel. Most of it draws a map, so call it off the event loop."""

from collections.abc import Sequence

from starduel_cogs.campaigns.backing import back_button
from starduel_cogs.campaigns.naming import name_of
from starduel_cogs.campaigns.roster import roster_button
from starduel_cogs.campaigns.signup import join_buttons
from starduel_cogs.campaigns.tables import table_button
from starduel_cogs.campaigns.war.controls import orders_button
from starduel_cogs.campaigns.war.gallery import vote_button
from starduel_cogs.campaigns.war.logs import logs_menu
from starduel_cogs.campaigns.war.naming import (
    faction_name,
    pact_lines,
    score_lines,
    ship_and_commander,
    world_name,
)
from starduel_cogs.campaigns.war.pictures import map_picture
from starduel_cogs.campaigns.war.story import History, Storyteller
from starduel_cogs.kit.card import Card, embed
from starduel_cogs.kit.text import as_many_as_fit, bold, mentions, moment
from starduel_rules.core.ids import MemberId
from starduel_rules.core.phrases import in_series
from starduel_rules.core.pieces import SIDES, Side
from starduel_rules.referee.public import WarCampaign
from starduel_rules.war import annals
from starduel_rules.war.pacts import FIRST_ROUND_FOR_PACTS
from starduel_rules.war.state import DOUBLED_ROUNDS, Chapter, Clash, War
from starduel_rules.war.turn import COST_OF_A_LOSS, POINTS_FOR_A_KILL

_LONGEST_STORY = 2800
_HOW_TO_PLAY = (
    "Press **Orders**, and secretly move each {noun} along one lane. Where factions meet, they "
    f"fight. Each round you score the worth of your worlds, doubled in the last {DOUBLED_ROUNDS}. "
    f"A {{noun}} that you destroy earns {POINTS_FOR_A_KILL}, and one that you lose costs "
    f"{COST_OF_A_LOSS}."
)


def round_card(history: History, number: int, pings: Sequence[MemberId] = ()) -> Card:
    """It opens round `number`, and tells the one before."""
    campaign, chapters, _ = history
    last = chapters[number - 2] if number > 1 else None
    is_open = campaign.war.round == number and not campaign.state.is_fighting
    is_open &= campaign.status != "finished"
    war = (
        campaign.war
        if is_open or not chapters[number - 1 :]
        else _as_it_opened(chapters[number - 1])
    )
    if last:
        news = f"**Dispatch from round {number - 1}**\n{told(history, number - 1)}"
    else:
        news = _HOW_TO_PLAY.format(noun=campaign.rules.design_noun)
    shown = embed(
        f"Round {number} of {war.last_round}",
        bold(campaign.charter.name),
        news,
        "\n".join(
            [*score_lines(campaign, war, last.before if last else None), *pact_lines(campaign, war)]
        ),
        "\n".join(_notes(campaign)) if is_open else "",
    )
    if last is None:
        shown.set_footer(text=f"Dice seed's SHA-256: {campaign.state.seal}")
    buttons = [orders_button(campaign), table_button(campaign, "board"), roster_button(campaign)]
    for_onlookers = [*vote_button(campaign), *back_button(campaign), *join_buttons(campaign)]
    rows = [buttons, for_onlookers if is_open else [], logs_menu(campaign, last)]
    pings = pings if is_open else []
    return Card(mentions(pings), shown, rows, pings=pings).showing(map_picture(campaign, war, last))


def told(history: History, number: int, room: int = _LONGEST_STORY) -> str:
    """That round's story, and then what its players said, in about so many characters."""
    teller = Storyteller(history, number)
    story = as_many_as_fit(teller.paragraphs(), room * 2 // 3)
    return f"{story}\n{as_many_as_fit(teller.quotes(), room - len(story))}".strip()


def _as_it_opened(chapter: Chapter) -> War:
    """A pact that was broken is left out, as its story is the next post's."""
    war = chapter.before
    return war.but(pacts=tuple(each for each in war.pacts if each not in war.pacts_just_broken))


def _notes(campaign: WarCampaign) -> list[str]:
    war = campaign.war
    notes = ["**Worlds score double this round.**"] if war.multiplier > 1 else []
    if war.has_pacts and war.round == FIRST_ROUND_FOR_PACTS:
        notes.append("**Pacts** can now be offered, from your orders.")
    if campaign.muster_ends:
        notes.append(f"Give orders by {moment(campaign.muster_ends)}, or the computer does.")
    if warned := [name_of(campaign, each.number) for each in campaign.warned()]:
        notes.append(f"⚠️ {', '.join(warned)} gave no orders. Whoever misses these too is dropped.")
    return notes


def fighting_card(campaign: WarCampaign, chapters: Sequence[Chapter], number: int) -> Card:
    lines = [
        f"🗡️ **Betrayal!** {faction_name(campaign, traitor)} broke their pact with "
        f"{faction_name(campaign, pact.partner_of(traitor))}."
        for pact in chapters[number - 1].before.pacts_just_broken
        for traitor in pact.traitors
    ]
    names = [world_name(campaign, world) for world in campaign.war.galaxy.worlds]
    lines += [
        f"⚔️ **{annals.title_at(chapters, number, clash.world, names[clash.world])}**: "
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


def _side_now(campaign: WarCampaign, clash: Clash, side: Side) -> str:
    ships = in_series(ship_and_commander(campaign, piece) for piece in clash.pieces[side])
    factions = campaign.war.factions_in(clash.pieces[side])
    return f"{in_series(faction_name(campaign, each) for each in factions)} ({ships})"


def _held_up(campaign: WarCampaign, chapter: Chapter) -> list[str]:
    """Those who did not get where they were sent."""
    front, pieces = chapter.front, chapter.before.pieces
    reasons = (
        (front.stopped, chapter.moves, "met a stronger enemy in the lane to {}, and stayed put"),
        (front.turned_back, front.arrivals, "was turned back from {}, where two others fought"),
    )
    lines = (
        f"↩️ {faction_name(campaign, pieces[n].faction)} "
        f"{words.format(world_name(campaign, worlds[n]))}."
        for held, worlds, words in reasons
        for n in held
    )
    return list(dict.fromkeys(lines))
