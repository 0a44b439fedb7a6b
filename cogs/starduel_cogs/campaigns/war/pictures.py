"""A war's maps, each with an alt text that says what it shows.

The words are terse and name no player or ship, so that six factions fit Discord's limit.
"""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

from starduel_cogs.campaigns.war.naming import player_name
from starduel_cogs.campaigns.war_map.margins import Caption
from starduel_cogs.campaigns.war_map.movements import Voyage, places, voyages, voyages_in
from starduel_cogs.campaigns.war_map.pictures import history, war_map
from starduel_cogs.campaigns.war_map.poster import poster
from starduel_cogs.kit.card import Attachment
from starduel_cogs.kit.text import pages
from starduel_rules.core.ids import WorldId
from starduel_rules.core.language import tr
from starduel_rules.referee.campaigns.war.plans import FactionOrders
from starduel_rules.referee.public import WarCampaign
from starduel_rules.war.names import GALLERY, Atlas
from starduel_rules.war.state import Chapter, Moves, War

_LONGEST_ALT_TEXT = 1024


def map_picture(campaign: WarCampaign, war: War, chapter: Chapter | None) -> Attachment:
    atlas = campaign.atlas
    drawn = war_map(war, atlas, _caption(campaign), chapter=chapter, scores=campaign.scores(war))
    words = in_words(tr("Star map."), war, atlas, chapter)
    return Attachment(f"war-{campaign.id}.png", drawn, words)


def plan_picture(orders: FactionOrders) -> Attachment:
    """Both the picture and its words are secret."""
    campaign, war, plan = orders.campaign, orders.war, orders.moves
    caption = _caption(campaign)._replace(reader=orders.faction)
    drawn = war_map(war, campaign.atlas, caption, plan=plan, scores=campaign.scores())
    words = in_words(tr("Star map of your plan."), war, campaign.atlas, plan=plan)
    return Attachment("orders.png", drawn, words)


def history_picture(campaign: WarCampaign, fought: Sequence[Chapter]) -> Attachment:
    atlas, last = campaign.atlas, fought[-1]
    lead = tr("Animated star map, ending with round {round}.", round=last.before.round)
    words = in_words(lead, last.after or last.before, atlas, last)
    return Attachment(f"war-{campaign.id}.gif", history(fought, atlas, _caption(campaign)), words)


def poster_picture(campaign: WarCampaign) -> Attachment:
    war, atlas = campaign.war, campaign.atlas
    drawn = poster(war, atlas, _caption(campaign), campaign.scores())
    words = in_words(tr("Poster of the war, with its players and its last map."), war, atlas)
    return Attachment(f"war-{campaign.id}-poster.png", drawn, words)


def in_words(
    lead: str, war: War, atlas: Atlas, chapter: Chapter | None = None, plan: Moves | None = None
) -> str:
    """The battles and pacts come last, as the card tells them too, and may find no room."""
    sentences = [lead, *_sentences(war, atlas, chapter, plan or {})]
    return pages(sentences, _LONGEST_ALT_TEXT, " ")[0]


def _caption(campaign: WarCampaign) -> Caption:
    players = [
        [player_name(campaign, each.number) for each in campaign.players_of(faction)]
        for faction in campaign.war.factions
    ]
    if campaign.state.gallery is not None:
        players[campaign.state.gallery] = [tr(GALLERY)]
    return Caption(campaign.charter.name, players)


def _sentences(war: War, atlas: Atlas, chapter: Chapter | None, plan: Moves) -> Iterator[str]:
    names = [atlas.world(world) for world in war.galaxy.worlds]

    def worlds(found: Iterable[WorldId]) -> str:
        counts = Counter(names[world] for world in found)
        return ", ".join(name if n == 1 else f"{name} ({n})" for name, n in counts.items())

    def routes(found: Iterable[Voyage]) -> str:
        return ", ".join(
            # Translators: a route between two worlds, in a map's alt text. Keep all of that terse.
            tr("{start} to {end}", start=names[each.start], end=names[each.end])
            for each in found
        )

    standing, made, planned = places(war, chapter), voyages_in(chapter), voyages(war, plan)
    for faction in war.factions:
        held = worlds(war.worlds_of(faction))
        yield tr("{faction} holds {worlds}.", faction=atlas.faction(faction), worlds=held)
        if ships := worlds(standing[n] for n in war.active(faction)):
            yield tr("Ships at {worlds}.", worlds=ships)
        if lost := worlds(standing[n] for n in war.pieces_of(faction) if war.pieces[n].rebuilding):
            yield tr("Rebuilding at {worlds}.", worlds=lost)
        own = [each for each in made if each.faction == faction]
        if moved := routes(each for each in own if not each.is_stopped):
            # Translators: in a map's alt text, as in "Moved Acre to Vesper, Juno to Lyra."
            yield tr("Moved {routes}.", routes=moved)
        if stopped := routes(each for each in own if each.is_stopped):
            # Translators: moves that an enemy stopped, as in "Blocked Acre to Vesper."
            yield tr("Blocked {routes}.", routes=stopped)
        if ordered := routes(each for each in planned if each.faction == faction):
            # Translators: moves that are planned, as in "Ordered from Acre to Vesper."
            yield tr("Ordered from {routes}.", routes=ordered)
    if chapter and (battles := worlds(clash.world for clash in chapter.front.clashes)):
        if chapter.after is None:
            yield tr("Fighting at {worlds}.", worlds=battles)
        else:
            yield tr("Fought at {worlds}.", worlds=battles)
    for pact in () if war.is_over else war.pacts_in_force:
        first, second = map(atlas.faction, pact.factions)
        yield tr("{first} and {second} are allies.", first=first, second=second)
