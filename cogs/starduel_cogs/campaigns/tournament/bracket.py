"""A knockout's bracket, as a picture."""

from PIL import Image, ImageDraw

from starduel_cogs.campaigns.naming import shown_names
from starduel_cogs.kit import palette
from starduel_cogs.kit.card import Attachment
from starduel_cogs.kit.names import drawable, name_font
from starduel_cogs.kit.palette import font
from starduel_cogs.kit.text import shortened
from starduel_rules.campaign.formats.knockout import Tie, bracket
from starduel_rules.campaign.standings import DoubleForfeit
from starduel_rules.core.ids import EntrantId
from starduel_rules.core.language import tr
from starduel_rules.referee.public import Tournament

_MOST_COLUMNS = 3
"""More would not read on a phone, so a big bracket's early rounds drop off as it goes on."""
_COLUMN, _GAP, _LINE, _TIE, _TOP = 320, 30, 42, 102, 120
_SEED, _POINTS = 54, 32
_THROUGH, _CHAMPION = palette.SIDE_COLOURS


def bracket_picture(campaign: Tournament, opening: int | None = None) -> Attachment:
    """As that round opens, or else as it is now."""
    return _Bracket(campaign, opening).picture()


class _Bracket:
    def __init__(self, campaign: Tournament, opening: int | None) -> None:
        self._campaign = campaign
        self._seeded, results = campaign.draw()
        results = [each for each in results if opening is None or each.round < opening]
        self._rounds = bracket(self._seeded, results)
        self._points = {
            (each.round, entrant): points
            for each in results
            if each.second and not isinstance(each, DoubleForfeit)
            for entrant, points in zip((each.first, each.second), each.points, strict=True)
        }
        self._names = shown_names(campaign) | {
            each.number: each.name.replace("Computer", "CPU")
            for each in campaign.entrants.values()
            if each.is_computer
        }
        self._fallen = campaign.format.knocked_out(self._seeded, results)
        self._now = opening or campaign.progress.round
        first = max(1, min(self._now, len(self._rounds) - _MOST_COLUMNS + 1))
        self._shown = range(first, min(first + _MOST_COLUMNS, len(self._rounds) + 1))
        self._height = _TIE * len(self._rounds[first - 1])

    def picture(self) -> Attachment:
        size = _COLUMN * len(self._shown) + _GAP, _TOP + self._height + 10
        image = Image.new("RGB", size, palette.BACKGROUND)
        draw = ImageDraw.Draw(image)
        title = drawable(self._campaign.charter.name, 36, image.width - 2 * _GAP)
        draw.text((_GAP, 16), title, palette.INK, name_font(36))
        for number in self._shown:
            self._draw_round(draw, number)
        return Attachment(f"bracket-{self._campaign.id}.png", palette.png(image), self._alt_text())

    def _draw_round(self, draw: ImageDraw.ImageDraw, number: int) -> None:
        left, ties = _GAP + _COLUMN * self._shown.index(number), self._rounds[number - 1]
        right, spacing = left + _COLUMN - _GAP, self._height / len(ties)
        title = self._campaign.format.round_name(number, len(self._rounds))
        title = drawable(title or tr("Round {round}", round=number), 32, right - left)
        colour = palette.INK if number == self._now else palette.FAINT
        draw.text((left, 70), title, colour, font(32))
        for index, tie in enumerate(ties):
            middle = _TOP + spacing * (index + 0.5)
            if number != self._shown[-1]:
                joint, bend = _TOP + spacing * (index // 2 * 2 + 1), right + _GAP / 2
                path = [(right, middle), (bend, middle), (bend, joint), (right + _GAP, joint)]
                draw.line(path, palette.FAINT, 3)
            for top, entrant in ((middle - _LINE - 1, tie.upper), (middle + 1, tie.lower)):
                self._draw_entrant(draw, (left, top, right, top + _LINE), number, tie, entrant)

    def _draw_entrant(
        self,
        draw: ImageDraw.ImageDraw,
        box: tuple[float, float, float, float],
        number: int,
        tie: Tie,
        entrant: EntrantId | None,
    ) -> None:
        left, top, right, _ = box
        middle, fill, ink = top + _LINE / 2, palette.GRID, palette.INK
        if entrant and entrant == tie.winner:
            fill = _CHAMPION if number == len(self._rounds) else _THROUGH
            ink = palette.BACKGROUND
        elif not entrant or self._fallen.get(entrant) == number:
            ink = palette.FAINT
        draw.rounded_rectangle(box, 6, fill)
        if entrant:
            seed = f"{self._seeded.index(entrant) + 1}."
            draw.text((left + _SEED - 6, middle), seed, ink, font(28), "rm")
            name = self._names[self._campaign.who_played(entrant, number)]
            name = drawable(name, 28, right - left - _SEED - _POINTS, self._names.values())
            draw.text((left + _SEED, middle), name, ink, name_font(28), "lm")
        elif number <= self._now:
            # Translators: drawn in a bracket where there is no opponent. At most 14 letters.
            bye = drawable(tr("bye"), 28, right - left - _SEED)
            draw.text((left + _SEED, middle), bye, ink, font(28), "lm")
        if entrant and (points := self._points.get((number, entrant))) is not None:
            draw.text((right - 10, middle), str(points), ink, font(28), "rm")

    def _alt_text(self) -> str:
        campaign, ties = self._campaign, []
        names = {
            each: shown_names(campaign)[campaign.who_played(each, self._now)]
            for each in self._seeded
        }
        for tie in self._rounds[self._now - 1]:
            sides = [names[each] for each in (tie.upper, tie.lower) if each]
            if not sides:
                continue
            pair = (
                tr("{first} vs {second}", first=sides[0], second=sides[1])
                if sides[1:]
                else sides[0]
            )
            if tie.winner:
                pair = tr(
                    "{pairing}, and {player} is through", pairing=pair, player=names[tie.winner]
                )
            ties.append(pair)
        words = tr(
            "The bracket. Round {round}: {pairings}.", round=self._now, pairings="; ".join(ties)
        )
        return shortened(words, 1024)
