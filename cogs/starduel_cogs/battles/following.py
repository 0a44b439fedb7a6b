"""Following a battle, a captain or a campaign."""

from typing import Literal

import discord
from discord.ext import commands

from starduel_cogs.kit.answers import replace
from starduel_cogs.kit.card import Card
from starduel_cogs.kit.client import Interaction, asker, person, person_by_id
from starduel_cogs.kit.control import Control, Number
from starduel_cogs.kit.links import go_to
from starduel_cogs.kit.options import given
from starduel_cogs.kit.router import handles
from starduel_cogs.kit.text import bold
from starduel_rules.core.ids import BattleId, CampaignId, MemberId
from starduel_rules.core.language import tr
from starduel_rules.core.refusal import Refusal
from starduel_rules.referee.public import Followed


class Follow(Control):
    code = "follow"
    kind: Literal["captain", "campaign"]
    subject: Number
    on: bool = True


class FollowingCog(commands.Cog):
    @handles(Follow)
    async def press(self, interaction: Interaction, control: Follow) -> None:
        following, fan = interaction.client.referee.following, asker(interaction)
        if control.kind == "captain":
            captain = await person_by_id(interaction, MemberId(control.subject))
            changed = await following.captain(fan, captain, control.on)
        else:
            changed = await following.campaign(fan, CampaignId(control.subject), control.on)
        await replace(interaction, _following_card(*changed))


async def toggle(
    interaction: Interaction,
    battle: BattleId | None,
    captain: discord.User | None,
    campaign: str | None,
) -> Card:
    referee, fan = interaction.client.referee, asker(interaction)
    if len(given(battle=battle, captain=captain, campaign=campaign)) > 1:
        raise Refusal(tr("Name a battle, a captain or a campaign, but only one at a time."))
    if captain:
        return _following_card(
            *await referee.following.captain(fan, person(interaction, captain), None)
        )
    if campaign:
        return _following_card(*await referee.following.campaign(fan, campaign, None))
    found, is_following = await referee.spectating.toggle_following(fan, battle)
    words = tr("You no longer follow battle {battle}.", battle=found.id)
    if is_following:
        words = tr(
            "You are following battle {battle} to its end. The same command stops it.",
            battle=found.id,
        )
    return Card(words, rows=[go_to(found)])


def _following_card(what: Followed, is_following: bool) -> Card:
    switch = Follow(kind=what.kind, subject=what.subject, on=not is_following)
    name = bold(what.name)
    if not is_following:
        words = tr("You no longer follow {name}.", name=name)
        return Card(words, rows=[[switch.button(tr("Follow"))]])
    if what.kind == "campaign":
        words = tr(
            "You follow {campaign}, and will be told when each round opens, and when it is over.",
            campaign=name,
        )
    else:
        words = tr(
            "You follow {captain}, and will be told when each battle of theirs begins and ends.",
            captain=name,
        )
    return Card(words, rows=[[switch.button(tr("Stop following"))]])
