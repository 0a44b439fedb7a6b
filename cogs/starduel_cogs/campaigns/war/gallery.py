"""The Gallery: an onlooker's ballot, and the game master's button that gives them a faction."""

from typing import Literal

import discord
from discord.ext import commands

from starduel_cogs.campaigns.naming import stage
from starduel_cogs.campaigns.war.controls import NOBODY, FactionOrNobody
from starduel_cogs.campaigns.war.naming import faction_label, faction_name
from starduel_cogs.kit.answers import replace
from starduel_cogs.kit.card import Card, embed
from starduel_cogs.kit.client import Interaction, asker
from starduel_cogs.kit.control import CampaignNumber, Control, Item, Number
from starduel_cogs.kit.router import handles
from starduel_cogs.kit.text import soon
from starduel_rules.core.ids import FactionId
from starduel_rules.core.language import tr, tr_as
from starduel_rules.core.phrases import in_series
from starduel_rules.referee.campaigns.war.gallery import BallotView
from starduel_rules.referee.public import WarCampaign
from starduel_rules.war import stances
from starduel_rules.war.state import Stance


class Vote(Control):
    code = "war-vote"
    campaign: CampaignNumber
    round: Number = 0
    wish: Literal["open", "defend", "expand", "attack", "pact"] = "open"
    other: FactionOrNobody = NOBODY


class GalleryCog(commands.Cog):
    @handles(Vote)
    async def vote(self, interaction: Interaction, control: Vote) -> None:
        other = None if control.other == NOBODY else FactionId(control.other)
        changes: dict[str, object] = {}
        if control.wish == "pact":
            changes = {"suitor": other, "wants_no_pact": other is None}
        elif control.wish != "open":
            changes = {"stance": Stance(kind=control.wish, target=other)}
        view = await interaction.client.referee.gallery.vote(
            asker(interaction), control.campaign, control.round or None, **changes
        )
        await replace(interaction, _ballot_card(view))


def vote_button(campaign: WarCampaign) -> list[Item]:
    """None, unless it has a Gallery."""
    if campaign.state.gallery is None:
        return []
    return [Vote(campaign=campaign.id).button(tr_as("button", "Vote"), discord.ButtonStyle.primary)]


def _ballot_card(view: BallotView) -> Card:
    campaign, ballot = view.campaign, view.ballot
    vote = Vote(campaign=campaign.id, round=campaign.war.round)

    def button(label: str, is_chosen: bool, wish: str, other: FactionId | None = None) -> Item:
        control = vote.but(wish=wish, other=NOBODY if other is None else other)
        style = discord.ButtonStyle.success if is_chosen else discord.ButtonStyle.secondary
        return control.button(f"✓ {label}" if is_chosen else label, style)

    def for_stance(label: str, stance: Stance) -> Item:
        return button(label, ballot.stance == stance, stance.kind, stance.target)

    rows = [
        [
            for_stance(tr_as("button", "Defend"), Stance(kind="defend")),
            for_stance(tr_as("button", "Expand"), Stance(kind="expand")),
        ],
        [
            for_stance(
                tr("Attack {faction}", faction=faction_label(campaign, each)),
                Stance(kind="attack", target=each),
            )
            for each in stances.targets(campaign.war, view.faction)
        ],
        [
            button(
                tr("Ally with {faction}", faction=faction_label(campaign, each)),
                ballot.suitor == each,
                "pact",
                each,
            )
            for each in view.suitors
        ],
        [button(tr("No pact"), ballot.wants_no_pact, "pact")] if view.suitors else [],
    ]
    return Card(embed=embed(tr("The Gallery"), stage(campaign), *_question(view)), rows=rows)


def _question(view: BallotView) -> list[str]:
    campaign = view.campaign
    faction = faction_name(campaign, view.faction)
    lines = [tr("What should {faction} do this round? Your vote is secret.", faction=faction)]
    if campaign.charter.is_daily and campaign.muster_ends:
        # Translators: "it" is the reader's vote, and the time reads like "in 3 hours".
        lines[0] += " " + tr("It is counted {time}.", time=soon(campaign.muster_ends))
    if view.suitors:
        suitors = in_series(faction_name(campaign, each) for each in view.suitors)
        offer = tr("**A pact is offered** by {factions}. Vote on that too.", factions=suitors)
        lines.append(f"✉️ {offer}")
    return lines
