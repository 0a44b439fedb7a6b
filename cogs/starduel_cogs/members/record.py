"""A captain's record: their results, their rivals and their form."""

from collections.abc import Mapping
from functools import partial
from typing import get_args

import discord

from starduel_cogs.battles.following import Follow
from starduel_cogs.kit.card import Card, embed
from starduel_cogs.kit.client import Interaction, asker, person, study
from starduel_cogs.kit.text import bold, plain
from starduel_cogs.members.form_chart import form_picture
from starduel_cogs.members.honours import laurel_lines
from starduel_rules.core.ids import MemberId
from starduel_rules.core.language import number, tr, tr_as, tr_count
from starduel_rules.core.pieces import Level
from starduel_rules.games import GAMES
from starduel_rules.referee.desk import Asker
from starduel_rules.referee.members.careers import Career, Record

_RIVALS_SHOWN = 5


async def record_card(interaction: Interaction, member: discord.User | None) -> Card:
    return await study(interaction, partial(_record_card, interaction, member))


async def _record_card(interaction: Interaction, member: discord.User | None) -> Card:
    careers, viewer = interaction.client.referee.careers, asker(interaction)
    honours = interaction.client.referee.honours
    if member and member.id != viewer.user:
        captain = person(interaction, member)
        career = await careers.of(viewer, captain.user)
        laurels = laurel_lines(await honours.of(viewer, captain.user))
        card = _other_card(career, captain, viewer.user, laurels)
    else:
        captain = viewer
        career = await careers.of(viewer, viewer.user) if interaction.guild_id else Career()
        laurels = laurel_lines(await honours.of(viewer, viewer.user))
        card = _own_card(career, await careers.practice(viewer), laurels)
    if len(career.form) < 2:
        return card
    return card.showing(form_picture(career, captain.name))


def _own_card(career: Career, practice: Mapping[tuple[str, Level], Record], laurels: str) -> Card:
    most_met = sorted(career.rivals, key=lambda rival: -_battles(career.rivals[rival]))
    rivals = [
        f"{plain(career.rivals_names[rival])}: {_results(career.rivals[rival])}"
        for rival in most_met[:_RIVALS_SHOWN]
    ]
    practised = [
        ", ".join([tr(GAMES[game].title), tr_as("level", level)])
        + f": {_results(practice[game, level])}"
        for game in GAMES
        for level in get_args(Level)
        if (game, level) in practice
    ]
    paragraphs = [*filter(None, [laurels]), *_games(career)]
    if rivals:
        paragraphs.append("\n".join([tr("**Head to head**"), *rivals]))
    if practised:
        paragraphs.append("\n".join([tr("**Free practice**, which only you can see"), *practised]))
    nothing_yet = tr("No battles yet. Start one from `/play`.")
    return Card(embed=embed(tr("Your record"), *paragraphs or [nothing_yet]))


def _other_card(career: Career, captain: Asker, viewer: MemberId, laurels: str) -> Card:
    head_to_head = tr("You two have not met.")
    if met := career.rivals.get(viewer):
        head_to_head = tr("**Their results against you**") + f"\n{_results(met)}"
    paragraphs = [*_games(career), head_to_head] if career.games else [tr("No battles yet.")]
    follow = Follow(kind="captain", subject=captain.user).button(tr_as("button", "Follow"))
    return Card(
        embed=embed(tr_as("button", "Record"), bold(captain.name), laurels, *paragraphs),
        rows=[[follow]],
    )


def _games(career: Career) -> list[str]:
    paragraphs = []
    for game, record in career.games.items():
        lines = [f"**{tr(GAMES[game].title)}**"]
        if game in career.ratings:
            lines[0] += " · " + tr("rated {rating}", rating=number(career.ratings[game]))
        points = tr_count("{count} point", "{count} points", record["points"])
        lines.append(f"{_results(record)} · {points}")
        if unscored := record["unscored"]:
            lines.append(tr_count("{count} without a result", "{count} without a result", unscored))
        paragraphs.append("\n".join(lines))
    return paragraphs


def _results(record: Record) -> str:
    counts = [
        # Translators: this, "drawn" and "lost" count a captain's battles.
        tr_count("{count} won", "{count} won", record["won"]),
        tr_count("{count} drawn", "{count} drawn", record["drawn"]),
        tr_count("{count} lost", "{count} lost", record["lost"]),
    ]
    return " · ".join(counts)


def _battles(record: Record) -> int:
    return record["won"] + record["drawn"] + record["lost"]
