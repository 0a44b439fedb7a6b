"""A war is told by its map."""

from collections.abc import Sequence
from dataclasses import replace

from starduel_cogs.campaigns import roster, tables
from starduel_cogs.campaigns.look import Look
from starduel_cogs.campaigns.war import board
from starduel_cogs.campaigns.war.chronicle import chronicle_card, story_file
from starduel_cogs.campaigns.war.controls import orders_button
from starduel_cogs.campaigns.war.dispatch import fighting_card, round_card
from starduel_cogs.campaigns.war.export import table_files
from starduel_cogs.campaigns.war.flags import faction_button, gallery_button, unmatched_lines
from starduel_cogs.campaigns.war.lines import strike_button
from starduel_cogs.campaigns.war.naming import score_lines
from starduel_cogs.campaigns.war.orders import orders_card
from starduel_cogs.campaigns.war.pictures import map_picture
from starduel_cogs.campaigns.war.story import History
from starduel_cogs.kit.card import Attachment, Card
from starduel_cogs.kit.client import Interaction, asker
from starduel_cogs.kit.control import Item
from starduel_cogs.kit.face import Face
from starduel_cogs.kit.text import plain
from starduel_rules.core.language import tr, tr_as, tr_count, translatable
from starduel_rules.core.refusal import Refusal
from starduel_rules.core.sheets import Form
from starduel_rules.referee.public import Battle, Entrant, WarCampaign, notices
from starduel_rules.referee.upkeep.dispatch import Dispatch


class WarLook(Look):
    _campaign: WarCampaign
    on_leaving = translatable("The computer would take your ships.")
    retells = True
    on_ending = translatable("This round would count for nothing, even its battles that are over.")

    def __init__(self, campaign: WarCampaign) -> None:
        self._campaign = campaign

    @property
    def has_roster_picker(self) -> bool:
        return not self._campaign.started

    def entry_buttons(self) -> list[Item]:
        return [faction_button(self._campaign)] if self._campaign.status == "signup" else []

    def entry_name(self, entrant: Entrant) -> str:
        name, flag = super().entry_name(entrant), self._campaign.flags.get(entrant.number)
        return f"{name} ({plain(flag.name)})" if flag else name

    @property
    def may_warn(self) -> bool:
        has_own_ships = any(each.holdings.berths for each in self._campaign.entrants.values())
        return self._campaign.status == "signup" and has_own_ships

    async def warnings(self, dispatch: Dispatch) -> list[str]:
        try:
            return unmatched_lines(await dispatch.lender(self._campaign))
        except Refusal as nothing_to_lend:
            return [f"⚠️ {nothing_to_lend}"]

    def manage_buttons(self) -> list[Item]:
        campaign = self._campaign
        if campaign.status == "signup":
            return [gallery_button(campaign)]
        return [strike_button(campaign)] if campaign.started else []

    def task_button(self) -> Item:
        return orders_button(self._campaign)

    def ship_rules(self) -> list[str]:
        campaign, charter = self._campaign, self._campaign.charter
        count = len(campaign.war.factions) if campaign.started else charter.factions
        factions = tr("4 to 6 factions")
        if count:
            factions = tr_count("{count} faction", "{count} factions", count)
        length = campaign.format.round_count(0, charter.rounds)
        rounds = tr_count("{count} round", "{count} rounds", length)
        level = tr_as("level", charter.level)
        # Translators: as in "8 rounds, 4 factions, and the computer plays as the Admiral".
        outline = tr(
            "{rounds}, {factions}, and the computer plays as the {level}",
            rounds=rounds,
            factions=factions,
            level=level,
        )
        rules = [outline]
        if charter.pacts:
            rules.append(tr("Factions can sign pacts, and break them"))
        if campaign.progress.has_gallery:
            rules.append(tr("Onlookers steer one faction by vote: the Gallery"))
        return rules

    async def story(self, notice: notices.Story, dispatch: Dispatch) -> Card:
        campaign, chapters = self._campaign, await dispatch.chapters(self._campaign.id)
        history = History(campaign, chapters, await dispatch.remarks(campaign))
        if isinstance(notice, notices.Chronicle):
            return chronicle_card(history)
        if isinstance(notice, notices.RoundOpens):
            return round_card(history, notice.round, notice.pings)
        return fighting_card(campaign, chapters, notice.round)

    def standings_card(self, page: int) -> Card:
        campaign, lines = self._campaign, [tr("Factions are dealt out when the war starts.")]
        if campaign.started:
            lines = score_lines(campaign, campaign.war)
        return tables.table_page(campaign, "standings", lines, page)

    def roster_card(self, face: Face, entrant: Entrant) -> Card:
        campaign = self._campaign
        if not campaign.started:
            lent = tr("You are lent any other ships that you need.")
            return roster.roster_card(campaign, entrant, roster.entry_line(entrant), lent)
        card = board.roster_card(face, campaign, entrant)
        return (
            replace(card, rows=[[self.task_button()]]) if entrant in campaign.choosing() else card
        )

    async def board_card(self, interaction: Interaction, live: Sequence[Battle], page: int) -> Card:
        wars = interaction.client.referee.wars
        campaign, chapters = await wars.history(asker(interaction), self._campaign.id)
        card = tables.board_page(campaign, board.board_lines(campaign, chapters, live), page)
        chapter = chapters[-1] if campaign.state.is_fighting else None
        return card.showing(map_picture(campaign, campaign.war, chapter))

    async def send_panel(self, interaction: Interaction) -> Card:
        return await orders_card(interaction, self._campaign.id)

    async def files(self, interaction: Interaction, form: Form) -> list[Attachment]:
        """A finished war's record comes first, and its story last."""
        wars, player, war = interaction.client.referee.wars, asker(interaction), self._campaign
        if not war.started:
            return table_files(war, [], form)
        war, chapters = await wars.history(player, war.id)
        found = table_files(war, chapters, form)
        if war.status != "finished":
            return found
        record = await wars.written_record(player, war.id)
        _, remarks = await interaction.client.referee.voices.told(player, war.id)
        story = story_file(History(war, chapters, remarks))
        return [Attachment(f"war-{war.id}.json", record), *found, story]
