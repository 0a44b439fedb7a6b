"""A war is told by its map."""

import asyncio
from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from starduel_cogs.campaigns import roster, tables
from starduel_cogs.campaigns.looks.look import Look
from starduel_cogs.campaigns.war import board, dispatch
from starduel_cogs.campaigns.war.export import table_files
from starduel_cogs.campaigns.war.naming import score_lines
from starduel_cogs.campaigns.war.orders import orders_button, orders_card
from starduel_cogs.kit.card import Attachment, Card
from starduel_cogs.kit.client import Interaction, asker, draw
from starduel_cogs.kit.control import Item
from starduel_cogs.kit.face import Face
from starduel_rules.core.sheets import Form
from starduel_rules.referee.public import Battle, Entrant, WarCampaign, notices
from starduel_rules.war.state import Chapter


class WarSignUpLook(Look):
    def ship_rules(self) -> list[str]:
        charter = self._campaign.charter
        factions = charter.factions or "4 to 6"
        return [f"{factions} factions, and the computer plays as the {charter.level}"]

    def roster_card(self, face: Face, entrant: Entrant) -> Card:
        purse = "You are lent any other ships that you need."
        return roster.roster_card(self._campaign, entrant, purse)

    async def send_panel(self, interaction: Interaction) -> Card:
        return await orders_card(interaction, self._campaign.id)


class WarLook(WarSignUpLook):
    task = "give your orders"
    on_leaving = "The computer would take your ships."
    has_roster_picker = False

    @property
    def _war(self) -> WarCampaign:
        return WarCampaign.of(self._campaign)

    def task_button(self) -> Item:
        return orders_button(self._war)

    def round_card(self, opening: notices.RoundOpens, chapters: Sequence[Chapter]) -> Card:
        return dispatch.round_card(self._war, chapters, opening)

    def chronicle_card(self, chapters: Sequence[Chapter]) -> Card:
        return dispatch.chronicle_card(self._war, chapters)

    def standings_card(self, page: int) -> Card:
        lines = score_lines(self._war, self._war.war)
        return tables.table_page(self._war, "standings", lines, page)

    def roster_card(self, face: Face, entrant: Entrant) -> Card:
        card = board.roster_card(face, self._war, entrant)
        return (
            replace(card, rows=[[self.task_button()]]) if entrant in self._war.choosing() else card
        )

    async def board_card(self, interaction: Interaction, live: Sequence[Battle], page: int) -> Card:
        wars = interaction.client.referee.wars
        campaign, chapters = await wars.history(asker(interaction), self._campaign.id)
        card = tables.table_page(
            campaign, "board", board.board_lines(campaign, chapters, live), page
        )
        chapter = chapters[-1] if campaign.state.is_fighting else None
        picture = partial(board.map_picture, campaign, campaign.war, chapter)
        return card.showing(await draw(interaction, picture))

    async def files(self, interaction: Interaction, form: Form) -> list[Attachment]:
        """A finished war's record comes first."""
        wars, player, war = interaction.client.referee.wars, asker(interaction), self._campaign
        found = table_files(*await wars.history(player, war.id), form)
        if war.status != "finished":
            return found
        record = await wars.record(player, war.id)
        written = await asyncio.to_thread(record.model_dump_json)
        return [Attachment(f"war-{war.id}.json", written.encode()), *found]
