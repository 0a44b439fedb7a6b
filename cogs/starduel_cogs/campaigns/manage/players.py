"""What a game master does to one player, or to one computer captain."""

from discord.ext import commands

from starduel_cogs.campaigns.manage.controls import ManagePlayer, manage_button
from starduel_cogs.campaigns.naming import name_of, roster_line, stage
from starduel_cogs.kit.answers import replace
from starduel_cogs.kit.card import Card, embed
from starduel_cogs.kit.client import Interaction, asker, person_by_id
from starduel_cogs.kit.confirm import are_you_sure
from starduel_cogs.kit.control import Item, menus_of, options_of
from starduel_cogs.kit.router import handles, picked_number
from starduel_rules.core.ids import EntrantId, MemberId
from starduel_rules.core.refusal import Refusal
from starduel_rules.referee.public import Campaign, Entrant

_STATES = {
    "pending": "This player waits for your approval.",
    "dropped": "This player is out.",
    "replaced": "This player was replaced.",
}
_MOST_RESULTS = 75


class ManagePlayerCog(commands.Cog):
    @handles(ManagePlayer)
    async def press(self, interaction: Interaction, control: ManagePlayer) -> None:
        master = interaction.client.referee.game_master
        campaign = await master.managed(asker(interaction), control.campaign)
        number = picked_number(interaction) if control.act == "choose" else control.entrant
        if (entrant := campaign.entrants.get(EntrantId(number))) is None:
            raise Refusal("That player is no longer in the campaign.")
        match control.act:
            case "choose" | "open":
                card = _player_card(campaign, entrant)
            case "ask-drop":
                question = f"Take {name_of(campaign, entrant.number)} out? Their results stand."
                card = are_you_sure(question, control.but(act="drop"), yes="Drop", no="Keep")
            case "result":
                card = _points_card(campaign, entrant, picked_number(interaction))
            case _:
                changed = await _carry_out(interaction, control, campaign, entrant)
                card = players_card(changed, "Done.")
        await replace(interaction, card)


def players_card(campaign: Campaign, lead: str = "") -> Card:
    """Those who are still in come first, should there be more than the menus hold."""
    entrants = sorted(campaign.entrants.values(), key=lambda each: each.is_out)
    names = campaign.names
    labels = {int(e.number): names[e.number] + (" (out)" if e.is_out else "") for e in entrants}
    choose = ManagePlayer(campaign=campaign.id, act="choose")
    menus = menus_of(labels, "Choose a player", lambda row: choose.but(fixture=row))
    shown = embed("Players", stage(campaign), "Choose one to replace, drop or overrule.")
    return Card(lead, shown, [*menus, [manage_button(campaign, "Back")]])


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
            raise Refusal("That has changed since this panel opened, so nothing was done.")


def _player_card(campaign: Campaign, entrant: Entrant) -> Card:
    act = ManagePlayer(campaign=campaign.id, act="open", entrant=entrant.number)
    rows: list[list[Item]] = []
    buttons = []
    if campaign.status not in {"finished", "cancelled"}:
        rows.append([act.but(act="substitute").member_menu("Give this place to…")])
        if entrant.status == "pending":
            buttons.append(act.but(act="approve").button("Approve"))
        if not entrant.is_out:
            buttons.append(act.but(act="ask-drop").button("Drop"))
    results = _results(campaign, entrant)
    rows += menus_of(results, "Overrule a result", lambda row: act.but(act="result", fixture=row))
    shown = embed("Player", roster_line(campaign, entrant), _STATES.get(entrant.status, ""))
    return Card(embed=shown, rows=[*rows, [*buttons, manage_button(campaign, "Back")]])


def _results(campaign: Campaign, entrant: Entrant) -> dict[int, str]:
    """The latest, by their place among all of the entrant's."""
    labels = [
        f"Round {each.round}, battle {each.battle}" if each.battle else f"Round {each.round}"
        for each in campaign.results_of(entrant)
    ]
    return dict(list(enumerate(labels))[-_MOST_RESULTS:])


def _points_card(campaign: Campaign, entrant: Entrant, fixture: int) -> Card:
    if (result := _results(campaign, entrant).get(fixture)) is None:
        raise Refusal("That result is gone, so nothing was done.")
    act = ManagePlayer(campaign=campaign.id, act="points", entrant=entrant.number, fixture=fixture)
    scores = {points: f"{points}–{4 - points}" for points in range(4, -1, -1)}
    words = f"{result}: what should {name_of(campaign, entrant.number)} score?"
    rows = [[act.menu("New score", options_of(scores, None))], [act.but(act="open").button("Back")]]
    return Card(words, rows=rows)
