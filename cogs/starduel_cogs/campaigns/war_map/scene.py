"""One moment of a war, put together from the back to the front."""

from collections.abc import Sequence

from PIL import Image

from starduel_cogs.campaigns.war_map import margins, sky, symbols
from starduel_cogs.campaigns.war_map.layout import SIDE, Traffic, layout_of
from starduel_cogs.campaigns.war_map.movements import Voyage, places, voyages, voyages_in
from starduel_cogs.kit.canvas import Canvas
from starduel_rules.core.language import tr, tr_as
from starduel_rules.war.galaxy import CORE, home_of, kind_of, worth_of
from starduel_rules.war.names import Atlas
from starduel_rules.war.state import Chapter, Moves, War

_LANE = "#b4c4ee80"
_OWN_SHIP_SIZE = 1.25


class Scene:
    def __init__(
        self,
        war: War,
        chapter: Chapter | None,
        plan: Moves | None,
        atlas: Atlas,
        caption: margins.Caption,
        scale: float = 1,
    ) -> None:
        self._war, self._chapter, self._plan = war, chapter, plan or {}
        self._atlas, self._caption = atlas, caption
        self._is_raging = chapter is not None and chapter.after is None
        self._battles = [clash.world for clash in chapter.front.clashes] if chapter else []
        self._before = chapter.before if chapter else war
        self._taken = [w for w in war.galaxy.worlds if war.holders[w] != self._before.holders[w]]
        own = [] if caption.reader is None else war.pieces_of(caption.reader)
        self._numbers = {n: place for place, n in enumerate(own, 1)}

        layout = layout_of(len(war.factions))
        self._zoom, self._sites = layout
        self._traffic = Traffic(layout)
        height = margins.height_for(war, caption)
        backdrop = sky.backdrop(layout, war.holders, height)
        self._canvas = Canvas(SIDE, height, backdrop, lettering=symbols.LETTERING, scale=scale)

    def drawn(self, scores: Sequence[int], *, has_heading: bool = True) -> Image.Image:
        self._lanes()
        self._worlds()
        for voyage in [*voyages_in(self._chapter), *voyages(self._war, self._plan)]:
            self._arrow(voyage)
        self._names()
        self._ships()
        self._tags()
        if has_heading:
            margins.heading(self._canvas, self._before, self._phase())
        self._margins(scores)
        return self._canvas.finished()

    def _lanes(self) -> None:
        symbols.halo(self._canvas, self._sites[CORE])
        for lane in self._war.galaxy.lanes:
            self._canvas.line([self._sites[world].at for world in lane], _LANE, 2 * self._zoom)

    def _worlds(self) -> None:
        for world, site in zip(self._war.galaxy.worlds, self._sites, strict=True):
            if world in self._battles:
                symbols.battle(self._canvas, site.at, site.radius, is_raging=self._is_raging)
            symbols.world(self._canvas, site, kind_of(world), self._war.holders[world])
            if world in self._taken:
                symbols.conquest(self._canvas, site.at, site.radius)

    def _arrow(self, voyage: Voyage) -> None:
        route = self._traffic.route(self._sites[voyage.start], self._sites[voyage.end])
        symbols.arrow(self._canvas, route, voyage.faction, self._zoom, is_stopped=voyage.is_stopped)
        if not self._plan and self._is_treacherous(voyage):
            middle = route[len(route) // 2]
            symbols.tag(self._canvas, middle, tr("Betrayal"), self._zoom, symbols.BLOOD)
        if self._plan:
            numbers = ",".join(str(self._numbers[n]) for n in voyage.pieces)
            symbols.tag(self._canvas, route[len(route) * 2 // 5], numbers, self._zoom)

    def _names(self) -> None:
        names = [self._atlas.world(world) for world in self._war.galaxy.worlds]
        for world, site in zip(self._war.galaxy.worlds, self._sites, strict=True):
            label = symbols.label(names[world], self._zoom, names if self._atlas.worlds else None)
            is_taken = world in self._taken
            symbols.name(
                self._canvas, site.name_at, label, worth_of(world), self._zoom, is_taken=is_taken
            )

    def _tags(self) -> None:
        """On the homes, where no enemy comes to crowd them."""
        for faction in self._war.factions:
            home = self._sites[home_of(faction)]
            if (ally := self._war.ally_of(faction)) is not None and not self._war.is_over:
                symbols.ally(self._canvas, home, ally, self._zoom)
            if faction == self._caption.reader:
                # Translators: a small tag on the reader's home world.
                symbols.tag(self._canvas, home.at, tr_as("map", "You"), self._zoom)

    def _is_treacherous(self, voyage: Voyage) -> bool:
        """Whether it makes for a world or a ship of the ally that it has just betrayed."""
        war = self._before
        met = [
            n
            for n, at in (self._chapter.front.arrivals if self._chapter else {}).items()
            if at == voyage.end
        ]
        wronged = [war.holders[voyage.end], *war.factions_in(met)]
        return any(
            voyage.faction in pact.traitors and pact.partner_of(voyage.faction) in wronged
            for pact in war.pacts_just_broken
        )

    def _ships(self) -> None:
        for n, world in places(self._war, self._chapter).items():
            piece = self._war.pieces[n]
            size = _OWN_SHIP_SIZE if n in self._numbers else 1
            at = self._traffic.berth(self._sites[world], size)
            symbols.ship(self._canvas, at, piece, self._zoom * size, self._numbers.get(n))

    def _margins(self, scores: Sequence[int]) -> None:
        if self._battles:
            margins.key_to_battles(self._canvas, is_raging=self._is_raging)
        if self._taken:
            margins.key_to_conquests(self._canvas)
        margins.title(self._canvas, self._caption)
        margins.pacts(self._canvas, self._before.pacts_just_broken, self._war)
        margins.scoreboard(self._canvas, self._war, scores, self._atlas, self._caption)

    def _phase(self) -> str:
        if self._caption.reader is not None:
            return tr("Your plan")
        if self._chapter:
            # Translators: in a corner of the map, during a round's battles and after them.
            return tr_as("map", "Under way") if self._is_raging else tr_as("map", "Aftermath")
        return tr("Final map") if self._war.is_over else tr("Orders due")
