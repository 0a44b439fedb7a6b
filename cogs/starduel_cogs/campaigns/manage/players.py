"""What a game master does to one player, or to one computer captain."""

from discord.ext import commands

from starduel_cogs.campaigns.manage.controls import ManagePlayer, manage_button
from starduel_cogs.campaigns.naming import name_of, roster_line, shown_names, stage
from starduel_cogs.kit.answers import replace
from starduel_cogs.kit.card import Card, embed
from starduel_cogs.kit.client import Interaction, asker, person_by_id
from starduel_cogs.kit.confirm import are_you_sure
from starduel_cogs.kit.control import Item, menus_of, options_of
from starduel_cogs.kit.router import handles, picked_number
from starduel_rules.core.ids import EntrantId, MemberId
from starduel_rules.core.language import tr, tr_as, translatable
from starduel_rules.core.refusal import Refusal
from starduel_rules.referee.public import Campaign, Entrant

_STATES = {
    "pending": translatable("This player waits for your approval."),
    "dropped": translatable("This player is out."),
    "replaced": translatable("This player was replaced."),
}
_MOST_RESULTS = 75


class ManagePlayerCog(commands.Cog):
    @handles(ManagePlayer)
    async def press(self, interaction: Interaction, control: ManagePlayer) -> None:
        master = interaction.client.referee.game_master
        campaign = await master.managed(asker(interaction), control.campaign)
        number = picked_number(interaction) if control.act == "choose" else control.entrant
        if (entrant := campaign.entrants.get(EntrantId(number))) is None:
            raise Refusal(tr("That player is no longer in the campaign."))
        match control.act:
            case "choose" | "open":
                card = _player_card(campaign, entrant)
            case "ask-drop":
                question = tr(
                    "Take {player} out? Their results stand.",
                    player=name_of(campaign, entrant.number),
                )
                card = are_you_sure(
                    question,
                    control.but(act="drop"),
                    yes=tr_as("player", "Drop"),
                    no=tr_as("player", "Keep"),
                )
            case "result":
                card = _points_card(campaign, entrant, picked_number(interaction))
            case _:
                changed = await _carry_out(interaction, control, campaign, entrant)
                card = players_card(changed, tr("Done."))
        await replace(interaction, card)


def players_card(campaign: Campaign, lead: str = "") -> Card:
    """Those who are still in come first, should there be more than the menus hold."""
    entrants = sorted(campaign.entrants.values(), key=lambda each: each.is_out)
    names = shown_names(campaign)
    labels = {
        int(e.number): tr("{player} (out)", player=names[e.number]) if e.is_out else names[e.number]
        for e in entrants
    }
    choose = ManagePlayer(campaign=campaign.id, act="choose")
    menus = menus_of(labels, tr("Choose a player"), lambda row: choose.but(fixture=row))
    shown = embed(tr("Players"), stage(campaign), tr("Choose one to replace, drop or overrule."))
    return Card(lead, shown, [*menus, [manage_button(campaign, tr_as("button", "Back"))]])


async def _carry_out(
    interaction: Interaction, control: ManagePlayer, campaign: Campaign, entrant: Entrant
) -> Campaign:
    master, who = interaction.client.referee.game_master, asker(interaction)
    match control.act:
        case "approve" if entrant.player:
            return await master.approve(who, campaign.id, entrant.player)
        case "drop":
            return await master.drop_entrant(who, campaign.id, entrant.number)
        case "substitute":
            new = await person_by_id(interaction, MemberId(picked_number(interaction)))
            return await master.substitute_entrant(who, campaign.id, entrant.number, new)
        case "points" if control.fixture in _results(campaign, entrant):
            fixture = campaign.results_of(entrant)[control.fixture]
            points = min(picked_number(interaction), 4)
            return await master.overrule_entrant(
                who, campaign.id, entrant.number, fixture.round, points, fixture.battle
            )
        case _:
            raise Refusal(tr("That has changed since this panel opened, so nothing was done."))


def _player_card(campaign: Campaign, entrant: Entrant) -> Card:
    act = ManagePlayer(campaign=campaign.id, act="open", entrant=entrant.number)
    rows: list[list[Item]] = []
    buttons = []
    if campaign.status not in {"finished", "cancelled"}:
        rows.append([act.but(act="substitute").member_menu(tr("Give this place to…"))])
        if entrant.status == "pending":
            buttons.append(act.but(act="approve").button(tr("Approve")))
        if not entrant.is_out:
            buttons.append(act.but(act="ask-drop").button(tr_as("player", "Drop")))
    results = _results(campaign, entrant)
    rows += menus_of(
        results, tr("Overrule a result"), lambda row: act.but(act="result", fixture=row)
    )
    shown = embed(tr("Player"), roster_line(campaign, entrant), tr(_STATES.get(entrant.status, "")))
    return Card(
        embed=shown, rows=[*rows, [*buttons, manage_button(campaign, tr_as("button", "Back"))]]
    )


def _results(campaign: Campaign, entrant: Entrant) -> dict[int, str]:
    """The latest, by their place among all of the entrant's."""
    labels = [
        tr("Round {round}, battle {battle}", round=each.round, battle=each.battle)
        if each.battle
        else tr("Round {round}", round=each.round)
        for each in campaign.results_of(entrant)
    ]
    return dict(list(enumerate(labels))[-_MOST_RESULTS:])


def _points_card(campaign: Campaign, entrant: Entrant, fixture: int) -> Card:
    if (result := _results(campaign, entrant).get(fixture)) is None:
        raise Refusal(tr("That result is gone, so nothing was done."))
    act = ManagePlayer(campaign=campaign.id, act="points", entrant=entrant.number, fixture=fixture)
    scores = {points: f"{points}–{4 - points}" for points in range(4, -1, -1)}
    name = name_of(campaign, entrant.number)
    # Translators: {result} is such as "Round 2, battle 14".
    words = tr("{result}: what should {player} score?", result=result, player=name)
    rows = [
        [act.menu(tr("New score"), options_of(scores, None))],
        [act.but(act="open").button(tr_as("button", "Back"))],
    ]
    return Card(words, rows=rows)
