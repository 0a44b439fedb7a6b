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
from starduel_rules.core.ids import FactionId, MemberId
from starduel_rules.core.language import tr, tr_count, translatable
from starduel_rules.core.phrases import in_series
from starduel_rules.core.pieces import SIDES, Side
from starduel_rules.referee.public import WarCampaign
from starduel_rules.war import annals
from starduel_rules.war.pacts import FIRST_ROUND_FOR_PACTS
from starduel_rules.war.state import DOUBLED_ROUNDS, Chapter, Clash, War
from starduel_rules.war.turn import COST_OF_A_LOSS, POINTS_FOR_A_KILL

_LONGEST_STORY = 2800
_HOW_TO_PLAY = {
    "ship": translatable(
        "Press **Orders**, and secretly move each ship along one lane. Where factions meet, they "
        "fight. Each round you score the worth of your worlds, doubled in the last {rounds}. "
        "A ship that you destroy earns {gain}, and one that you lose costs {loss}."
    ),
    "fleet": translatable(
        "Press **Orders**, and secretly move each fleet along one lane. Where factions meet, they "
        "fight. Each round you score the worth of your worlds, doubled in the last {rounds}. "
        "A fleet that you destroy earns {gain}, and one that you lose costs {loss}."
    ),
}
_BLOCKED = translatable("{faction} met a stronger enemy in the lane to {world}, and stayed put.")
_TURNED_BACK = translatable("{faction} was turned back from {world}, where two others fought.")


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
        heading = tr("**Dispatch from round {round}**", round=number - 1)
        news = f"{heading}\n{told(history, number - 1)}"
    else:
        news = tr(
            _HOW_TO_PLAY[campaign.rules.design_noun],
            rounds=DOUBLED_ROUNDS,
            gain=POINTS_FOR_A_KILL,
            loss=COST_OF_A_LOSS,
        )
    shown = embed(
        tr("Round {round} of {rounds}", round=number, rounds=war.last_round),
        bold(campaign.charter.name),
        news,
        "\n".join(
            [*score_lines(campaign, war, last.before if last else None), *pact_lines(campaign, war)]
        ),
        "\n".join(_notes(campaign)) if is_open else "",
    )
    if last is None:
        shown.set_footer(text=tr("Dice seed's SHA-256: {seal}", seal=campaign.state.seal))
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
    notes = [tr("**Worlds score double this round.**")] if war.multiplier > 1 else []
    if war.has_pacts and war.round == FIRST_ROUND_FOR_PACTS:
        notes.append(tr("**Pacts** can now be offered, from your orders."))
    if campaign.muster_ends:
        time = moment(campaign.muster_ends)
        notes.append(tr("Give orders by {time}, or the computer does.", time=time))
    warned = [name_of(campaign, each.number) for each in campaign.warned()]
    if warned and war.round < war.last_round:
        warning = tr_count(
            "{players} gave no orders. Whoever misses these too is dropped.",
            "{players} gave no orders. Whoever misses these too is dropped.",
            len(warned),
            players=in_series(warned),
        )
        notes.append(f"⚠️ {warning}")
    return notes


def fighting_card(campaign: WarCampaign, chapters: Sequence[Chapter], number: int) -> Card:
    lines = [
        _betrayal_line(campaign, traitor, pact.partner_of(traitor))
        for pact in chapters[number - 1].before.pacts_just_broken
        for traitor in pact.traitors
    ]
    names = [world_name(campaign, world) for world in campaign.war.galaxy.worlds]
    lines += [
        f"⚔️ **{annals.title_at(chapters, number, clash.world, names[clash.world])}**: "
        + _sides_now(campaign, clash)
        for clash in chapters[number - 1].front.clashes
    ]
    lines += _held_up(campaign, chapters[number - 1])
    ends = campaign.round_ends if campaign.war.round == number else None
    shown = embed(
        tr("Round {round}: the moves are in", round=number),
        bold(campaign.charter.name),
        as_many_as_fit(lines, _LONGEST_STORY),
        tr("The computer finishes any battle still going on {time}.", time=moment(ends))
        if ends
        else "",
    )
    return Card(embed=shown, rows=[[table_button(campaign, "board")]])


def _betrayal_line(campaign: WarCampaign, traitor: FactionId, victim: FactionId) -> str:
    heading = tr("Betrayal!")
    words = tr(
        "{traitor} broke their pact with {victim}.",
        traitor=faction_name(campaign, traitor),
        victim=faction_name(campaign, victim),
    )
    return f"🗡️ **{heading}** {words}"


def _sides_now(campaign: WarCampaign, clash: Clash) -> str:
    first, second = (_side_now(campaign, clash, side) for side in SIDES)
    return tr("{first} against {second}", first=first, second=second)


def _side_now(campaign: WarCampaign, clash: Clash, side: Side) -> str:
    ships = in_series(ship_and_commander(campaign, piece) for piece in clash.pieces[side])
    factions = campaign.war.factions_in(clash.pieces[side])
    return f"{in_series(faction_name(campaign, each) for each in factions)} ({ships})"


def _held_up(campaign: WarCampaign, chapter: Chapter) -> list[str]:
    """Those who did not get where they were sent."""
    front, pieces = chapter.front, chapter.before.pieces
    reasons = (
        (front.stopped, chapter.moves, _BLOCKED),
        (front.turned_back, front.arrivals, _TURNED_BACK),
    )
    lines = (
        tr(
            words,
            faction=faction_name(campaign, pieces[n].faction),
            world=world_name(campaign, worlds[n]),
        )
        for held, worlds, words in reasons
        for n in held
    )
    return [f"↩️ {line}" for line in dict.fromkeys(lines)]
