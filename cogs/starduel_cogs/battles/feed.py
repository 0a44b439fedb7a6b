"""What the server's feed is told: each battle's headlines, and a digest of them."""

from collections.abc import Sequence

from starduel_cogs.battles import turn
from starduel_cogs.battles.listing import heading
from starduel_cogs.battles.naming import (
    billing,
    captain,
    matchup,
    verdict_with_captains,
    with_captain,
)
from starduel_cogs.battles.predictions import predict_button
from starduel_cogs.battles.status import HOMELESS
from starduel_cogs.kit.card import GOLD, Card, embed
from starduel_cogs.kit.links import go_to
from starduel_cogs.kit.text import as_many_as_fit, percent, plain, signed
from starduel_rules.core.durations import DAY
from starduel_rules.referee.members.highlights import MOST_CAMPAIGNS_READ, Highlights
from starduel_rules.referee.public import Battle, Prediction, notices

_RESULTS_SHOWN, _LIVE_SHOWN, _MOVES_SHOWN = 5, 3, 3
_CAMPAIGNS_SHOWN = MOST_CAMPAIGNS_READ - 1
_LINE = 280
"""Characters to a battle, with its link."""
_MORE = "…and more, in `/battle list`."


def headline_card(battle: Battle, headline: notices.Headline, crowd: Sequence[Prediction]) -> Card:
    if headline.news == "ended":
        return turn.result_card(battle, crowd)
    if headline.news == "homeless":
        return Card(f"Battle {battle.id}, {matchup(battle)}: {HOMELESS}")
    shown = embed(f"Battle {battle.id} has begun", billing(battle))
    return Card(embed=shown, rows=[[*predict_button(battle), *go_to(battle)]])


def digest_card(digest: notices.Digest, highlights: Highlights) -> Card:
    days = max(1, round((digest.until - digest.since) / DAY))
    title = {1: "The day's battles", 7: "The week's battles"}.get(days, f"{days} days of battles")
    results = [f"{heading(each)} · {verdict_with_captains(each)}" for each in highlights.ended]
    live = [f"{heading(each)} · {billing(each)}" for each in highlights.live]
    # Each part has its share of the card, so that long names in one cannot push out the next.
    shown = embed(
        title,
        _section("Results", results, _RESULTS_SHOWN),
        "\n".join(filter(None, [_upset(highlights), _escape(highlights), _moves(highlights)])),
        _section("Live now", live, _LIVE_SHOWN),
        _campaigns(highlights),
        colour=GOLD,
    )
    return Card(embed=shown)


def _section(title: str, lines: Sequence[str], most: int) -> str:
    if not lines:
        return ""
    shown = [f"**{title}**", *lines[:most]]
    if len(lines) > most:
        shown.append(_MORE)
    return as_many_as_fit(shown, _LINE * most, more=_MORE)


def _campaigns(highlights: Highlights) -> str:
    lines = []
    for campaign in highlights.campaigns[:_CAMPAIGNS_SHOWN]:
        progress = campaign.progress
        state = f"round {progress.round} of {progress.rounds}" if progress.round else "open to join"
        lines.append(f"{plain(campaign.charter.name)} · {state} · <#{progress.channel}>")
    if len(highlights.campaigns) > _CAMPAIGNS_SHOWN:
        lines.append("There are more. `/campaign board` suggests them all.")
    return "\n".join(["**Campaigns**", *lines]) if lines else ""


def _upset(highlights: Highlights) -> str:
    if (upset := highlights.biggest_upset()) is None:
        return ""
    return (
        f"⚡ **Biggest upset:** {with_captain(upset.battle, upset.winner)} won "
        f"{heading(upset.battle)}, with only {upset.expected:.1f} of 4 points expected."
    )


def _escape(highlights: Highlights) -> str:
    if (escape := highlights.narrowest_escape()) is None:
        return ""
    return (
        f"💨 **Narrowest escape:** {captain(escape.battle, escape.seat)} got a ship out of "
        f"{heading(escape.battle)} with {percent(escape.health)} left."
    )


def _moves(highlights: Highlights) -> str:
    """The biggest rises, and the biggest fall."""
    moves = list(highlights.ladder_moves().items())
    shown = dict(moves[:_MOVES_SHOWN] + moves[-1:])
    changes = " · ".join(f"{plain(name)} **{signed(change)}**" for name, change in shown.items())
    return f"📈 **Ladder:** {changes}" if shown else ""
