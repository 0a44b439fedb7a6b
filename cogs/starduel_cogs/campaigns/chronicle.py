"""A campaign's last post, with its table drawn as bars."""

from collections.abc import Sequence

from PIL import Image, ImageDraw

from starduel_cogs.campaigns.naming import PLACES_SHOWN, name_of, standing_lines
from starduel_cogs.campaigns.tables import table_button
from starduel_cogs.kit import palette
from starduel_cogs.kit.card import GOLD, Attachment, Card, embed
from starduel_cogs.kit.palette import font
from starduel_cogs.kit.text import as_many_as_fit, bold, counted
from starduel_rules.referee.public import Campaign

_WIDTH, _ROW, _TOP, _LEFT, _RIGHT = 800, 52, 70, 84, 720
_OTHERS, _WINNERS = palette.SIDE_COLOURS


def chronicle_card(campaign: Campaign) -> Card:
    top, rounds = campaign.standings()[:PLACES_SHOWN], range(1, campaign.progress.round + 1)
    picture = Attachment(
        f"campaign-{campaign.id}.png",
        _race([(row.place, [row.by_round.get(number, 0) for number in rounds]) for row in top]),
        "Bars of each leading place's points, split by round: "
        + ", ".join(str(row.points) for row in top),
    )
    story = [_champions(campaign), _battles(campaign), _climber(campaign)]
    shown = embed(
        "Chronicle",
        bold(campaign.charter.name),
        "\n".join(filter(None, story)),
        "\n".join(standing_lines(campaign)[:PLACES_SHOWN]),
        colour=GOLD,
    )
    shown.set_image(url=f"attachment://{picture.name}")
    return Card(embed=shown, rows=[[table_button(campaign, "standings")]], files=[picture])


def _champions(campaign: Campaign) -> str:
    if not (champions := campaign.champions()):
        return "Nobody takes the title."
    names = as_many_as_fit([name_of(campaign, row.entrant) for row in champions], 300, " and ")
    return f"🏆 **{names}** on {counted(champions[0].points, 'point')}."


def _battles(campaign: Campaign) -> str:
    scores = [each.points for each in campaign.fixtures if each.battle and each.points]
    length = f"{counted(len(scores), 'battle')} in {counted(campaign.progress.round, 'round')}"
    return f"{length}, {sum(4 in score for score in scores)} of them won outright."


def _climber(campaign: Campaign) -> str | None:
    halfway = campaign.progress.round // 2
    if not halfway:
        return None
    was = {row.entrant: row.place for row in campaign.standings(halfway)}
    climber = max(campaign.standings(), key=lambda row: was[row.entrant] - row.place)
    if (climb := was[climber.entrant] - climber.place) <= 0:
        return None
    name = name_of(campaign, climber.entrant)
    return f"{name} climbed {counted(climb, 'place')} after round {halfway}."


def _race(rows: Sequence[tuple[int, Sequence[int]]]) -> bytes:
    """Each row is a place, and its points by round."""
    image = Image.new("RGB", (_WIDTH, _TOP + _ROW * len(rows) + 14), palette.BACKGROUND)
    draw = ImageDraw.Draw(image)
    draw.text((20, 16), "Points, round by round", palette.INK, font(30))
    scale = (_RIGHT - _LEFT) / max(1, *(sum(points) for _, points in rows))
    for index, (place, by_round) in enumerate(rows):
        middle, left = _TOP + _ROW * (index + 0.5), float(_LEFT)
        draw.text((_LEFT - 16, middle), f"#{place}", palette.FAINT, font(28), "rm")
        for points in filter(None, by_round):
            box = (left, middle - 19, left + max(1, points * scale - 3), middle + 19)
            draw.rounded_rectangle(box, 5, _WINNERS if place == 1 else _OTHERS)
            if points * scale > 26:
                centre = (box[0] + box[2]) / 2, middle
                draw.text(centre, str(points), palette.BACKGROUND, font(24), "mm")
            left += points * scale
        draw.text((left + 12, middle), str(sum(by_round)), palette.INK, font(28), "lm")
    return palette.png(image)
