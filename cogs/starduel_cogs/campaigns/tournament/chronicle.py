"""A tournament's last post, with its table drawn as bars."""

from collections.abc import Sequence

from PIL import Image, ImageDraw

from starduel_cogs.campaigns.naming import PLACES_SHOWN, name_of, shown_names
from starduel_cogs.campaigns.tables import table_button
from starduel_cogs.campaigns.tournament.naming import standing_lines
from starduel_cogs.kit import palette
from starduel_cogs.kit.card import GOLD, Attachment, Card, embed
from starduel_cogs.kit.names import drawable, name_font
from starduel_cogs.kit.palette import font
from starduel_cogs.kit.text import as_many_as_fit, bold
from starduel_rules.core.language import tr, tr_as, tr_count
from starduel_rules.referee.public import Tournament

_WIDTH, _ROW, _TOP, _LEFT, _RIGHT = 800, 80, 110, 24, 720
_PLACE = 44
_OTHERS, _WINNERS = palette.SIDE_COLOURS


def chronicle_card(campaign: Tournament, story: Sequence[str | None]) -> Card:
    shown = embed(
        tr("Chronicle"),
        bold(campaign.charter.name),
        "\n".join(filter(None, story)),
        "\n".join(standing_lines(campaign)[:PLACES_SHOWN]),
        colour=GOLD,
    )
    return Card(embed=shown, rows=[[table_button(campaign, "standings")]])


def race_picture(campaign: Tournament) -> Attachment:
    top, rounds = campaign.standings()[:PLACES_SHOWN], range(1, campaign.progress.round + 1)
    names = shown_names(campaign)
    rows = [
        (row.place, names[row.entrant], [row.by_round.get(n, 0) for n in rounds]) for row in top
    ]
    scores = ", ".join(f"{names[row.entrant]} {row.points}" for row in top)
    return Attachment(
        f"campaign-{campaign.id}.png",
        _race(campaign.charter.name, rows, len(campaign.champions())),
        tr("Bars of each leader's points, split by round: {scores}", scores=scores),
    )


def champions_line(campaign: Tournament) -> str:
    if not (champions := campaign.champions()):
        return tr("Nobody takes the title.")
    names = [name_of(campaign, row.entrant) for row in champions]
    joiner = tr_as("between names", "and")
    return "🏆 " + tr_count(
        "**{champions}** on {count} point.",
        "**{champions}** on {count} points.",
        champions[0].points,
        champions=as_many_as_fit(names, 300, f" {joiner} "),
    )


def battles_line(campaign: Tournament) -> str | None:
    scores = [each.points for each in campaign.fixtures if each.battle and each.points]
    if not (scores := [score for score in scores if any(score)]):
        return None
    # Translators: {battles} is such as "6 battles", and {rounds} such as "3 rounds".
    return tr_count(
        "{battles} in {rounds}, {count} of them ending 4–0.",
        "{battles} in {rounds}, {count} of them ending 4–0.",
        sum(4 in score for score in scores),
        battles=tr_count("{count} battle", "{count} battles", len(scores)),
        rounds=tr_count("{count} round", "{count} rounds", campaign.progress.round),
    )


def climber_line(campaign: Tournament) -> str | None:
    halfway = campaign.progress.round // 2
    if not halfway:
        return None
    was = {row.entrant: row.place for row in campaign.standings(halfway)}
    climber = max(campaign.standings(), key=lambda row: was[row.entrant] - row.place)
    if (climb := was[climber.entrant] - climber.place) <= 0:
        return None
    return tr_count(
        "{player} climbed {count} place after round {round}.",
        "{player} climbed {count} places after round {round}.",
        climb,
        player=name_of(campaign, climber.entrant),
        round=halfway,
    )


def _race(title: str, rows: Sequence[tuple[int, str, Sequence[int]]], champions: int) -> bytes:
    """Each row is a place, a name, and its points by round."""
    image = Image.new("RGB", (_WIDTH, _TOP + _ROW * len(rows) + 14), palette.BACKGROUND)
    draw = ImageDraw.Draw(image)
    draw.text((_LEFT, 16), drawable(title, 36, _WIDTH - 2 * _LEFT), palette.INK, name_font(36))
    # Translators: drawn above a chart, in at most 50 letters. R is short for round.
    key = drawable(tr("Points by round (R), and in all"), 28, _WIDTH - 2 * _LEFT)
    draw.text((_LEFT, 64), key, palette.FAINT, font(28))
    names = [name for _, name, _ in rows]
    scale = (_RIGHT - _LEFT) / max(1, *(sum(points) for *_, points in rows))
    for index, (place, name, by_round) in enumerate(rows):
        middle, left = _TOP + _ROW * (index + 0.7), float(_LEFT)
        label = drawable(name, 28, _RIGHT - _LEFT - _PLACE, names)
        draw.text((_LEFT, middle - 26), f"{place}.", palette.INK, font(28), "ls")
        draw.text((_LEFT + _PLACE, middle - 26), label, palette.INK, name_font(28), "ls")
        for number, points in enumerate(by_round, start=1):
            if not points:
                continue
            box = (left, middle - 17, left + max(1, points * scale - 3), middle + 17)
            draw.rounded_rectangle(box, 5, _WINNERS if index < champions else _OTHERS)
            # Translators: drawn in a narrow bar. R is short for round.
            texts = [tr("R{round}: {points}", round=number, points=points), str(points), ""]
            fits = next(t for t in texts if font(24).getlength(t) <= max(0, points * scale - 10))
            draw.text(((box[0] + box[2]) / 2, middle), fits, palette.BACKGROUND, font(24), "mm")
            left += points * scale
        draw.text((left + 12, middle), str(sum(by_round)), palette.INK, font(28), "lm")
    return palette.png(image)
