"""One campaign, privately, with the buttons that this member can use."""

from starduel_cogs.campaigns.hosting import again_button
from starduel_cogs.campaigns.looks import look_of
from starduel_cogs.campaigns.manage.controls import manage_button
from starduel_cogs.campaigns.naming import stage
from starduel_cogs.campaigns.roster import roster_button
from starduel_cogs.campaigns.signup import AskToQuit, join_buttons
from starduel_cogs.campaigns.tables import follow_button, table_button
from starduel_cogs.kit.card import Card, embed
from starduel_cogs.kit.home import home_button
from starduel_cogs.kit.links import channel_link
from starduel_rules.core.ids import MemberId
from starduel_rules.core.language import tr, tr_as
from starduel_rules.referee.public import Campaign


def overview_card(campaign: Campaign, viewer: MemberId, *, may_manage: bool) -> Card:
    entrant = campaign.entrant_of(viewer)
    is_in = entrant and not entrant.is_out and campaign.status not in {"finished", "cancelled"}
    own = [look_of(campaign).task_button()] if entrant in campaign.choosing() else []
    if is_in:
        own += [
            roster_button(campaign),
            AskToQuit(campaign=campaign.id).button(tr_as("button", "Leave")),
        ]
    elif campaign.status == "finished":
        own.append(again_button(campaign))
    else:
        own += [*join_buttons(campaign), *follow_button(campaign)]
    tables = [
        table_button(campaign, "board"),
        table_button(campaign, "standings"),
        channel_link(tr("Go to the campaign"), campaign.server, campaign.progress.channel),
    ]
    last = [manage_button(campaign)] if may_manage else []
    shown = embed(tr("Campaign"), stage(campaign), tr(campaign.format.in_words))
    return Card(embed=shown, rows=[own, tables, [*last, home_button()]])
