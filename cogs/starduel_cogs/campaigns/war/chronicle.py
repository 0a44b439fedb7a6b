"""How a war ended. It draws pictures, so call it off the event loop."""

from collections.abc import Sequence
from textwrap import fill

from starduel_cogs.campaigns.tables import table_button
from starduel_cogs.campaigns.war.dispatch import told
from starduel_cogs.campaigns.war.logs import logs_menu
from starduel_cogs.campaigns.war.naming import (
    commanders,
    faction_name,
    player_name,
    score_lines,
    ship_and_commander,
    ship_name,
    world_name,
)
from starduel_cogs.campaigns.war.pictures import history_picture, poster_picture
from starduel_cogs.campaigns.war.story import History, Storyteller
from starduel_cogs.kit.card import GOLD, Attachment, Card, embed
from starduel_cogs.kit.text import bold
from starduel_rules.core.ids import FactionId
from starduel_rules.core.language import tr, tr_count
from starduel_rules.core.pauses import pausing
from starduel_rules.core.phrases import in_series
from starduel_rules.referee.public import Remark, WarCampaign
from starduel_rules.war import annals
from starduel_rules.war.state import Chapter

_LAST_ROUNDS_ROOM = 1800
_WIDTH = 78
"""Of the story's lines, which a phone's viewer may not wrap."""


def chronicle_card(history: History) -> Card:
    campaign, fought = history.campaign, _fought(history)
    if not fought:
        words = tr("It ended with no round scored.")
        return Card(embed=embed(tr("Chronicle"), bold(campaign.charter.name), words))
    winners = campaign.winning_factions()
    names = in_series(
        f"**{faction_name(campaign, each)}** ({commanders(campaign, each)})" for each in winners
    )
    points = tr_count("{count} point", "{count} points", max(campaign.scores()))
    # Translators: the plural is for factions that share the victory.
    victory = tr_count(
        "{winners} won, with {points}.",
        "{winners} won, with {points}.",
        len(winners),
        winners=names,
        points=points,
    )
    early = tr("It was ended early, after round {round}.", round=len(fought))
    shown = embed(
        tr("Chronicle"),
        f"{bold(campaign.charter.name)}\n🏆 {victory}",
        "" if campaign.war.is_over else early,
        tr("**The last round**") + "\n" + told(history, len(fought), _LAST_ROUNDS_ROOM),
        "\n".join(score_lines(campaign, campaign.war)),
        _turning_point(campaign, fought, winners[0]) if len(winners) == 1 else "",
        _last_word(history, winners),
        "\n".join(_honours(campaign, fought)),
        colour=GOLD,
    )
    poster = poster_picture(campaign)
    shown.set_image(url=f"attachment://{poster.name}")
    rows = [[table_button(campaign, "board")], logs_menu(campaign, fought[-1])]
    files = [history_picture(campaign, fought), poster, story_file(history)]
    return Card(embed=shown, rows=rows, files=files)


def story_file(history: History) -> Attachment:
    campaign, atlas = history.campaign, history.campaign.atlas
    cast = [
        f"{atlas.faction(each)}: {_all_who_led(history, each)}" for each in campaign.war.factions
    ]
    parts = [[campaign.charter.name, "=" * len(campaign.charter.name)], cast]
    for chapter in pausing(_fought(history)):
        assert chapter.after is not None
        teller = Storyteller(history, chapter.before.round, for_file=True)
        title = tr("Round {round}", round=chapter.before.round)
        scores = (
            f"{atlas.faction(f)} {points}" for f, points in campaign.ranking(chapter.after).items()
        )
        parts += [[title, "-" * len(title)], *([each] for each in teller.paragraphs())]
        parts += [teller.quotes(), [tr("Scores: {scores}.", scores=", ".join(scores))]]
    winners = (
        f"{atlas.faction(f)} ({commanders(campaign, f, str)})" for f in campaign.winning_factions()
    )
    if campaign.winning_factions():
        parts.append([tr("The war was won by {winners}.", winners=in_series(winners))])
    text = "\n\n".join("\n".join(fill(line, _WIDTH) for line in part) for part in parts if part)
    return Attachment(f"war-{campaign.id}-story.txt", f"{text}\n".encode())


def _all_who_led(history: History, faction: FactionId) -> str:
    campaign, last = history.campaign, history.campaign.players_of(faction)
    earlier = dict.fromkeys(
        player_name(campaign, captain)
        for chapter in history.chapters
        for clash in chapter.front.clashes
        for piece, captain in campaign.flown_by(clash, chapter.before.round).items()
        if captain and campaign.entrants[captain] not in last
        if chapter.before.pieces[piece].faction == faction
    )
    at_the_end = commanders(campaign, faction, str)
    if not earlier:
        return at_the_end
    # Translators: who led a faction at first, and who led it at the end.
    return tr("{earlier}, and then {later}", earlier=", ".join(earlier), later=at_the_end)


def _fought(history: History) -> list[Chapter]:
    return [each for each in history.chapters if each.after]


def _last_word(history: History, winners: Sequence[FactionId]) -> str:
    """The best placed of the earlier lines: a traitor's, or a winner's at the turning point."""
    campaign, fought = history.campaign, _fought(history)
    turning_point = annals.turning_point(fought, winners[0]).before.round

    def aptness(remark: Remark) -> tuple[bool, bool, bool, int]:
        faction = campaign.faction_of(campaign.entrants[remark.entrant])
        broken = fought[remark.round - 1].before.pacts_just_broken
        has_won = faction in winners
        is_traitor = any(faction in pact.traitors for pact in broken)
        return is_traitor, has_won and remark.round == turning_point, has_won, remark.round

    earlier = [each for each in history.remarks if each.round < len(fought)]
    if not earlier:
        return ""
    best = max(earlier, key=aptness)
    heading = tr("**Said in round {round}**", round=best.round)
    return f"{heading}\n{Storyteller(history, best.round).quote(best)}"


def _turning_point(campaign: WarCampaign, chapters: Sequence[Chapter], winner: FactionId) -> str:
    chapter = annals.turning_point(chapters, winner)
    gained = [world_name(campaign, world) for world in chapter.taken_by(winner)]
    facts = {"round": chapter.before.round, "faction": faction_name(campaign, winner)}
    if not gained:
        return tr(
            "**The turning point** was round {round}, when {faction} went ahead for good.", **facts
        )
    return tr(
        "**The turning point** was round {round}, when {faction} went ahead for good, "
        "by taking {worlds}.",
        worlds=in_series(gained),
        **facts,
    )


def _honours(campaign: WarCampaign, chapters: Sequence[Chapter]) -> list[str]:
    pieces, lines = campaign.war.pieces, []
    best = max(campaign.war.piece_ids, key=lambda n: (pieces[n].victories, -pieces[n].battles))
    if pieces[best].victories > 1:
        words = tr_count(
            "{ship} won {victories} of {count} battle.",
            "{ship} won {victories} of {count} battles.",
            pieces[best].battles,
            ship=ship_and_commander(campaign, best),
            victories=pieces[best].victories,
        )
        lines.append(f"🎖️ {words}")
    unluckiest = max(campaign.war.piece_ids, key=lambda n: pieces[n].times_lost)
    if (times := pieces[unluckiest].times_lost) > 1:
        words = tr_count(
            "{ship} was destroyed {count} time.",
            "{ship} was destroyed {count} times.",
            times,
            ship=ship_name(campaign, unluckiest),
        )
        lines.append(f"🔧 {words}")
    for world, battles in annals.battles_by_world(chapters).most_common(1):
        if battles > 1:
            words = tr_count(
                "{world} saw {count} battle.",
                "{world} saw {count} battles.",
                battles,
                world=world_name(campaign, world),
            )
            lines.append(f"🔥 {words}")
    return lines
