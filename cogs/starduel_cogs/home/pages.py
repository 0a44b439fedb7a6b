"""The pages that list things to start, join, watch or manage."""

from collections.abc import Mapping, Sequence

from starduel_cogs.battles.listing import ListPage
from starduel_cogs.battles.naming import matchup
from starduel_cogs.battles.practice import Practise
from starduel_cogs.battles.quick import ChallengeMember, OpenChallenge, quick_duel_button
from starduel_cogs.campaigns.war.solo import solo_war_button
from starduel_cogs.home.controls import Open, Page
from starduel_cogs.kit.card import Card, embed
from starduel_cogs.kit.control import MENU_SIZE, Item, Labels, menus_of
from starduel_cogs.kit.face import Face
from starduel_cogs.kit.home import home_button
from starduel_rules.core.language import tr, tr_as, translatable_as
from starduel_rules.games import MAIN_GAME
from starduel_rules.referee.members.home import Listed, Overview
from starduel_rules.referee.public import Battle

_STAGES = {
    "signup": translatable_as("campaign", "open to join"),
    "running": translatable_as("campaign", "under way"),
    "paused": translatable_as("campaign", "paused"),
    "finished": translatable_as("campaign", "over"),
}


def games_card(faces: Mapping[str, Face], *, in_server: bool) -> Card:
    others = [game for game in faces if game != MAIN_GAME.name]
    bluffing = Practise(game=MAIN_GAME.name, level="Commander", rule="gambits")
    alone = [
        bluffing.button(tr("Practice with Gambits")),
        *(
            Practise(game=each, level="Commander").button(tr(faces[each].practice_label))
            for each in others
        ),
    ]
    words = tr("**Gambits** add a bluff to a duel. A **fleet** fights on a map of hexes.")
    if not in_server:
        return Card(embed=embed(tr("More games"), words), rows=[alone, [home_button()]])
    war = tr("A **short war** is four rounds against the computer.")
    shown = embed(tr("More games"), f"{words} {war}")
    rows = [
        [ChallengeMember().member_menu(tr("Challenge a member to a duel"))],
        [*alone, solo_war_button()],
        [*(OpenChallenge(game=each).button(tr(faces[each].challenge_label)) for each in others)],
        [home_button()],
    ]
    return Card(embed=shown, rows=rows)


def join_card(challenges: Sequence[Battle], overview: Overview) -> Card:
    offers = {
        int(each.id): tr(
            "{captain}: {game}, challenge {number}",
            captain=each.captain_names[0],
            game=tr(each.rules.title),
            number=each.id,
        )
        for each in challenges[:MENU_SIZE]
    }
    rows = [
        *_menu(offers, tr("Open challenges"), Open(what="challenge")),
        *_menu(_labels(overview.signing_up), tr("Campaigns to join"), Open(what="campaign")),
    ]
    if not rows:
        starters = [
            quick_duel_button(),
            Page(name="host").button(tr_as("button", "Host")),
            home_button(),
        ]
        words = tr("Nobody is looking for players now. You can be the first.")
        return Card(embed=embed(tr("Join a game"), words), rows=[starters])
    return Card(
        embed=embed(tr("Join a game"), tr("Choose one to see it.")), rows=[*rows, [home_button()]]
    )


def campaigns_card(overview: Overview) -> Card:
    rows = _menu(_labels(overview.own), tr("Your campaigns"), Open(what="campaign"))
    words = tr("Choose one to see it.") if rows else tr("You are in no campaign yet.")
    buttons = [
        Page(name="join").button(tr_as("button", "Join")),
        Page(name="host").button(tr_as("button", "Host")),
        home_button(),
    ]
    return Card(embed=embed(tr("Your campaigns"), words), rows=[*rows, buttons])


def watch_card(live: Sequence[Battle], campaigns: Listed) -> Card:
    rows = [
        *_menu(_battles(live), tr("Battles under way"), Open(what="battle")),
        *_menu(_labels(campaigns), tr("Campaigns"), Open(what="campaign")),
    ]
    words = tr("Choose one to see how it stands.") if rows else tr("Nothing is being played now.")
    finished = ListPage(status="ended", page=0).button(tr("Finished battles"))
    return Card(
        embed=embed(tr_as("button", "Watch"), words), rows=[*rows, [finished, home_button()]]
    )


def manage_card(live: Sequence[Battle], overview: Overview) -> Card:
    rows = [
        *_menu(_labels(overview.managed), tr("Campaigns"), Open(what="managed-campaign")),
        *_menu(_battles(live), tr("Battles"), Open(what="managed-battle")),
    ]
    words = (
        tr("Choose one. All that you do to it is public.")
        if rows
        else tr("There is nothing to manage.")
    )
    return Card(embed=embed(tr_as("button", "Manage"), words), rows=[*rows, [home_button()]])


def _menu(labels: Labels, prompt: str, control: Open) -> list[list[Item]]:
    return menus_of(labels, prompt, lambda row: control.but(row=row))


def _labels(listed: Listed) -> dict[int, str]:
    stages = {stage: tr_as("campaign", words) for stage, words in _STAGES.items()}
    return {number: f"{name} ({stages[stage]})" for number, (name, stage) in listed.items()}


def _battles(battles: Sequence[Battle]) -> dict[int, str]:
    return {
        each.id: tr("Battle {number}: {matchup}", number=each.id, matchup=matchup(each, str))
        for each in battles
    }
