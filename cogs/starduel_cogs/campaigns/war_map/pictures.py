"""The star map, as files to attach."""

from collections.abc import Sequence
from functools import partial

from PIL import Image

from starduel_cogs.campaigns.war_map.margins import Caption
from starduel_cogs.campaigns.war_map.scene import Scene
from starduel_cogs.kit.animation import Frame, gif
from starduel_cogs.kit.palette import png
from starduel_cogs.kit.pictures import drawn_once
from starduel_rules.core.pauses import IN_HASTE
from starduel_rules.war.names import Atlas
from starduel_rules.war.state import Chapter, Moves, War

_GIF_SCALE = 0.7
_HASTY_SCALE = 0.75
"""It halves the work, and is still wider than a phone."""
_ROUND_MS, _ENDING_MS = 1400, 4000


@drawn_once
def war_map(
    war: War,
    atlas: Atlas,
    caption: Caption,
    *,
    chapter: Chapter | None = None,
    plan: Moves | None = None,
    scores: Sequence[int] | None = None,
) -> bytes:
    """A PNG. With a chapter, `war` is its `after` if it has one, and otherwise its `before`.

    A map has a chapter or a plan, and never both. A plan is the caption's reader's.
    """
    scene = Scene(war, chapter, plan, atlas, caption, _HASTY_SCALE if IN_HASTE.get() else 1)
    return png(scene.drawn(war.scores if scores is None else scores))


@drawn_once
def history(chapters: Sequence[Chapter], atlas: Atlas, caption: Caption) -> bytes:
    """A GIF of the ending, the opening and each of one or more chapters.

    The ending comes first, because a phone may show no more than the first frame.
    """
    scenes = [(chapters[0].before, None), *((each.after or each.before, each) for each in chapters)]
    if chapters[-1].after:
        scenes.insert(0, (chapters[-1].after, None))
    frames = [Frame(partial(_frame, *scene, atlas, caption), _ROUND_MS) for scene in scenes]
    frames[0] = frames[0]._replace(milliseconds=_ENDING_MS)
    return gif(frames, typical=[frames[len(frames) // 2], frames[-1]])


def _frame(war: War, chapter: Chapter | None, atlas: Atlas, caption: Caption) -> Image.Image:
    return Scene(war, chapter, None, atlas, caption, _GIF_SCALE).drawn(war.scores)
