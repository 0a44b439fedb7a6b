"""What the server's feed is told: each battle's headlines, and a digest of them."""

from collections.abc import Sequence

from starduel_cogs.battles import turn
from starduel_cogs.battles.listing import heading
from starduel_cogs.battles.naming import (
    billing,
    captain,
    verdict_with_captains,
    with_captain,
)
from starduel_cogs.battles.predictions import predict_button
from starduel_cogs.battles.status import homeless_card
from starduel_cogs.kit.card import GOLD, Card, embed
from starduel_cogs.kit.links import go_to
from starduel_cogs.kit.text import as_many_as_fit, percent, plain, signed
from starduel_rules.core.durations import DAY
from starduel_rules.core.language import number, tr, tr_count, translatable
from starduel_rules.referee.members.highlights import MOST_CAMPAIGNS_READ, Highlights
from starduel_rules.referee.public import Battle, Prediction, notices

_RESULTS_SHOWN, _LIVE_SHOWN, _MOVES_SHOWN = 5, 3, 3
_CAMPAIGNS_SHOWN = MOST_CAMPAIGNS_READ - 1
_LINE = 280
"""Characters to a battle, with its link."""
_MORE = translatable("…and more, in `/battle list`.")


def headline_card(battle: Battle, headline: notices.Headline, crowd: Sequence[Prediction]) -> Card:
    if headline.news == "ended":
        return turn.result_card(battle, crowd)
    if headline.news == "homeless":
        return homeless_card(battle)
    shown = embed(tr("Battle {battle} has begun", battle=battle.id), billing(battle))
    return Card(embed=shown, rows=[[*predict_button(battle), *go_to(battle)]])


def digest_card(digest: notices.Digest, highlights: Highlights) -> Card:
    days = max(1, round((digest.until - digest.since) / DAY))
    results = [f"{heading(each)} · {verdict_with_captains(each)}" for each in highlights.ended]
    live = [f"{heading(each)} · {billing(each)}" for each in highlights.live]
    # Each part has its share of the card, so that long names in one cannot push out the next.
    shown = embed(
        _period(days),
        _section(tr("Results"), results, _RESULTS_SHOWN),
        "\n".join(filter(None, [_upset(highlights), _escape(highlights), _moves(highlights)])),
        _section(tr("Live now"), live, _LIVE_SHOWN),
        _campaigns(highlights),
        colour=GOLD,
    )
    return Card(embed=shown)


def _period(days: int) -> str:
    if days == 1:
        return tr("The day's battles")
    if days == 7:
        return tr("The week's battles")
    return tr_count("{count} day of battles", "{count} days of battles", days)


def _section(title: str, lines: Sequence[str], most: int) -> str:
    if not lines:
        return ""
    shown = [f"**{title}**", *lines[:most]]
    if len(lines) > most:
        shown.append(tr(_MORE))
    return as_many_as_fit(shown, _LINE * most, more=tr(_MORE))


def _campaigns(highlights: Highlights) -> str:
    lines = []
    for campaign in highlights.campaigns[:_CAMPAIGNS_SHOWN]:
        progress = campaign.progress
        state = (
            tr("round {round} of {rounds}", round=progress.round, rounds=progress.rounds)
            if progress.round
            else tr("open to join")
        )
        lines.append(f"{plain(campaign.charter.name)} · {state} · <#{progress.channel}>")
    if len(highlights.campaigns) > _CAMPAIGNS_SHOWN:
        lines.append(tr("There are more. `/campaign board` suggests them all."))
    return "\n".join(["**" + tr("Campaigns") + "**", *lines]) if lines else ""


def _upset(highlights: Highlights) -> str:
    if (upset := highlights.biggest_upset()) is None:
        return ""
    return "⚡ " + tr(
        "**Biggest upset:** {side} won {battle_link}, with only {points} of 4 points expected.",
        side=with_captain(upset.battle, upset.winner),
        battle_link=heading(upset.battle),
        points=number(upset.expected, 1),
    )


def _escape(highlights: Highlights) -> str:
    if (escape := highlights.narrowest_escape()) is None:
        return ""
    return "💨 " + tr(
        "**Narrowest escape:** {captain} got a ship out of {battle_link} with {percent} left.",
        captain=captain(escape.battle, escape.seat),
        battle_link=heading(escape.battle),
        percent=percent(escape.health),
    )


def _moves(highlights: Highlights) -> str:
    """The biggest rises, and the biggest fall."""
    moves = list(highlights.ladder_moves().items())
    shown = dict(moves[:_MOVES_SHOWN] + moves[-1:])
    changes = " · ".join(f"{plain(name)} **{signed(change)}**" for name, change in shown.items())
    return "📈 " + tr("**Ladder:** {changes}", changes=changes) if shown else ""
