"""A captain's last few battles: the points from each as bars, beneath their rating as a line."""

from collections.abc import Sequence

from PIL import Image, ImageDraw

from starduel_cogs.kit import palette
from starduel_cogs.kit.card import Attachment
from starduel_cogs.kit.names import drawable, name_font
from starduel_cogs.kit.palette import font, font_to_fit
from starduel_rules.core.language import number, tr, tr_as, tr_count, translatable_as
from starduel_rules.games import GAMES
from starduel_rules.referee.members.careers import Career
from starduel_rules.referee.public import Bout

# Drawn at twice the size and then reduced, because Pillow does not smooth its lines.
_WIDTH, _LEFT, _RIGHT = 1600, 190, 1540
_NAME_HEIGHT, _LINE_HEIGHT, _BARS_HEIGHT = 100, 460, 480
_FEWEST_COLUMNS = 4
_COLOURS = {"won": palette.SIDE_COLOURS[0], "drawn": palette.FAINT, "lost": palette.SIDE_COLOURS[1]}
_LETTERS = {
    # Translators: one letter for Won. Those for Won, Drawn and Lost must differ.
    "won": translatable_as("result's letter", "W"),
    # Translators: one letter for Drawn.
    "drawn": translatable_as("result's letter", "D"),
    # Translators: one letter for Lost.
    "lost": translatable_as("result's letter", "L"),
}


def form_picture(career: Career, captain: str) -> Attachment:
    bouts, ratings = career.form, _ratings(career)
    top = _NAME_HEIGHT + (_LINE_HEIGHT if ratings else 0)
    image = Image.new("RGB", (_WIDTH, top + _BARS_HEIGHT), palette.BACKGROUND)
    draw, step = ImageDraw.Draw(image), (_RIGHT - _LEFT) / max(len(bouts), _FEWEST_COLUMNS)
    draw.text((40, 24), drawable(captain, 72, _WIDTH - 80), palette.INK, name_font(72))
    points = ", ".join(str(bout.outcome.points[0]) for bout in bouts)
    alt_text = tr_count(
        "Points in the last {count} battle, oldest first: {points}.",
        "Points in the last {count} battles, oldest first: {points}.",
        len(bouts),
        points=points,
    )
    if ratings:
        _draw_ratings(draw, ratings, step)
        first, last = number(ratings[0]), number(ratings[-1])
        alt_text += " " + tr("The rating went from {first} to {last}.", first=first, last=last)
    _draw_points(draw, bouts, step, top)
    return Attachment("form.png", palette.png(image.reduce(2)), alt_text)


def _ratings(career: Career) -> list[int]:
    """Before the first battle and after each, worked back from today's. None, if none counted."""
    if not any(bout.change for bout in career.form):
        return []
    ratings = [career.ratings[career.form[0].game]]
    for bout in reversed(career.form):
        ratings.insert(0, ratings[0] - (bout.change or 0))
    return ratings


def _draw_ratings(draw: ImageDraw.ImageDraw, ratings: Sequence[int], step: float) -> None:
    low, high = min(ratings), max(ratings)

    def height(rating: int) -> float:
        return _NAME_HEIGHT + 400 - 260 * (rating - low) / (high - low)

    _draw_title(draw, _NAME_HEIGHT, tr("Rating, now {rating}", rating=number(ratings[-1])))
    for level in (low, high):
        _draw_level(draw, height(level), number(level))
    # Each rating stands above the battle that led to it, and the first before them all.
    line = [(_LEFT + step * max(0, n - 0.5), height(rating)) for n, rating in enumerate(ratings)]
    draw.line(line, palette.INK, 9, joint="curve")
    for point in line[1:]:
        draw.circle(point, 13, palette.INK)


def _draw_points(draw: ImageDraw.ImageDraw, bouts: Sequence[Bout], step: float, top: int) -> None:
    title = tr_count(
        "{game}: points in the last {count} battle",
        "{game}: points in the last {count} battles",
        len(bouts),
        game=tr(GAMES[bouts[0].game].title),
    )
    _draw_title(draw, top, title)
    floor, a_point = top + 380, 60
    for level in (0, 2, 4):
        _draw_level(draw, floor - a_point * level, str(level))
    for column, bout in enumerate(bouts):
        result, middle = bout.outcome.result_for(0), _LEFT + step * (column + 0.5)
        height, half = max(8, a_point * bout.outcome.points[0]), step * 0.36
        draw.rectangle((middle - half, floor - height, middle + half, floor), _COLOURS[result])
        letter = tr_as("result's letter", _LETTERS[result])
        draw.text((middle, floor + 24), letter, _COLOURS[result], font(52), "mt")


def _draw_title(draw: ImageDraw.ImageDraw, top: int, title: str) -> None:
    draw.text((40, top + 24), title, palette.INK, font_to_fit(title, 58, _WIDTH - 80))


def _draw_level(draw: ImageDraw.ImageDraw, y: float, label: str) -> None:
    draw.line([(_LEFT, y), (_RIGHT, y)], palette.GRID, 3)
    draw.text((_LEFT - 28, y), label, palette.FAINT, font(48), "rm")
