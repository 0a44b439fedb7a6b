"""A captain's record: their results, their rivals and their form."""

from collections.abc import Mapping
from functools import partial
from typing import get_args

import discord

from starduel_cogs.battles.following import Follow
from starduel_cogs.kit.card import Card, embed
from starduel_cogs.kit.client import Interaction, asker, person, study
from starduel_cogs.kit.text import bold, counted, plain
from starduel_cogs.members.form_chart import form_picture
from starduel_cogs.members.honours import laurel_lines
from starduel_rules.core.ids import MemberId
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
        f"{GAMES[game].title}, {level}: {_results(practice[game, level])}"
        for game in GAMES
        for level in get_args(Level)
        if (game, level) in practice
    ]
    paragraphs = [*filter(None, [laurels]), *_games(career)]
    if rivals:
        paragraphs.append("\n".join(["**Head to head**", *rivals]))
    if practised:
        paragraphs.append("\n".join(["**Free practice**, which only you can see", *practised]))
    nothing_yet = "No battles yet. Start one from `/play`."
    return Card(embed=embed("Your record", *paragraphs or [nothing_yet]))


def _other_card(career: Career, captain: Asker, viewer: MemberId, laurels: str) -> Card:
    head_to_head = "You two have not met."
    if met := career.rivals.get(viewer):
        head_to_head = f"**Their results against you**\n{_results(met)}"
    paragraphs = [*_games(career), head_to_head] if career.games else ["No battles yet."]
    follow = Follow(kind="captain", subject=captain.user).button("Follow")
    return Card(embed=embed("Record", bold(captain.name), laurels, *paragraphs), rows=[[follow]])


def _games(career: Career) -> list[str]:
    paragraphs = []
    for game, record in career.games.items():
        lines = [f"**{GAMES[game].title}**"]
        if game in career.ratings:
            lines[0] += f" · rated {career.ratings[game]:,}"
        lines.append(f"{_results(record)} · {counted(record['points'], 'point')}")
        if record["unscored"]:
            lines.append(f"{record['unscored']} without a result")
        paragraphs.append("\n".join(lines))
    return paragraphs


def _results(record: Record) -> str:
    return f"{record['won']} won · {record['drawn']} drawn · {record['lost']} lost"


def _battles(record: Record) -> int:
    return record["won"] + record["drawn"] + record["lost"]
