"""A finished war as one picture to keep: its name, its winners, its last map and its players."""

from collections.abc import Sequence

from PIL import Image

from starduel_cogs.campaigns.war_map import margins, symbols
from starduel_cogs.campaigns.war_map.heraldry import COLOURS, SPACE, emblem
from starduel_cogs.campaigns.war_map.layout import SIDE
from starduel_cogs.campaigns.war_map.scene import Scene
from starduel_cogs.kit.canvas import Canvas
from starduel_cogs.kit.palette import FAINT, INK, mixed, png
from starduel_cogs.kit.pictures import drawn_once
from starduel_rules.core.language import tr
from starduel_rules.war.names import Atlas
from starduel_rules.war.state import War

_HEAD, _MARGIN = 214, 28


@drawn_once
def poster(war: War, atlas: Atlas, caption: margins.Caption, scores: Sequence[int]) -> bytes:
    chart = Scene(war, None, None, atlas, caption).drawn(scores, has_heading=False)
    table = chart.crop((0, margins.scoreboard_top(war), SIDE, chart.height))
    image = Image.new("RGB", (SIDE, _HEAD + SIDE + table.height))
    image.paste(_head(war, atlas, caption, scores))
    image.paste(chart.crop((0, 0, SIDE, SIDE)), (0, _HEAD))
    image.paste(table, (0, _HEAD + SIDE))
    return png(image)


def _head(war: War, atlas: Atlas, caption: margins.Caption, scores: Sequence[int]) -> Image.Image:
    winners = [each for each in war.factions if scores[each] == max(scores)]
    colour = COLOURS[winners[0]] if len(winners) == 1 else symbols.GOLD
    canvas = Canvas(SIDE, _HEAD, SPACE, lettering=symbols.LETTERING)
    middle, width = SIDE / 2, SIDE - 2 * _MARGIN
    canvas.name(complex(middle, 46), caption.war, INK, 48, width, "mm")
    canvas.box(complex(8, 88), complex(SIDE - 16, _HEAD - 92), mixed(SPACE, colour, 0.16), 12)
    # Translators: on a war's poster, above the name of its winner, or of those who tied for first.
    verdict = tr("WON BY") if len(winners) == 1 else tr("SHARED BY")
    canvas.text(complex(middle, 108), verdict, FAINT, 20)
    names = " & ".join(atlas.faction(each) for each in winners)
    canvas.name(complex(middle, 144), names, colour, 36, width - 180, "mm")
    players = ", ".join(name for each in winners for name in caption.players[each])
    canvas.name(complex(middle, 184), players or tr("Computer"), INK, 28, width - 180, "mm")
    for at, faction in ((70, winners[0]), (SIDE - 70, winners[-1])):
        emblem(canvas, faction, complex(at, 149), 32, COLOURS[faction])
    return canvas.finished()
