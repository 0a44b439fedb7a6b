"""`/settings`."""

from collections.abc import Mapping, Sequence

import discord
from discord import app_commands
from discord.app_commands import Transform
from discord.ext import commands

from starduel_cogs.battles.options import LIMITS
from starduel_cogs.kit import permissions
from starduel_cogs.kit.answers import answer
from starduel_cogs.kit.card import Card, embed
from starduel_cogs.kit.client import Interaction, asker
from starduel_cogs.kit.languages import LANGUAGE_CHOICES, LANGUAGES
from starduel_cogs.kit.options import GAME_CHOICES, Duration, ListOf, Rating, choices
from starduel_cogs.kit.text import role_mention
from starduel_rules.core.durations import DAY, write_duration
from starduel_rules.core.ids import ChannelId
from starduel_rules.core.language import number, tr, tr_as, translatable
from starduel_rules.core.refusal import Refusal
from starduel_rules.games import GAMES, MAIN_GAME
from starduel_rules.referee.public import Limit, ServerSettings
from starduel_rules.referee.servers import check_manages

_DIGESTS = {"daily": DAY, "weekly": 7 * DAY, "off": None}
_FEEDS = {
    _DIGESTS["daily"]: translatable("{channel}, with a daily digest"),
    _DIGESTS["weekly"]: translatable("{channel}, with a weekly digest"),
    _DIGESTS["off"]: translatable("{channel}, with no digest"),
}
BannedWeapons = Transform[str, ListOf(MAIN_GAME.bannable)]
BannedDefenses = Transform[str, ListOf(MAIN_GAME.bannable_defenses)]


@app_commands.guild_only()
@app_commands.default_permissions(manage_guild=True)
class SettingsCog(
    commands.GroupCog, name="settings", description="Set Starduel up for this server"
):
    @app_commands.command(description="This server's settings")
    async def show(self, interaction: Interaction) -> None:
        settings = await interaction.client.referee.servers.settings(asker(interaction).server)
        await answer(interaction, settings_card(settings))

    @app_commands.command(description="Give each battle a thread, or play in the channel itself")
    @app_commands.describe(enabled="True for a thread to each battle")
    async def threads(self, interaction: Interaction, enabled: bool) -> None:
        await _change(interaction, threads=enabled)

    @app_commands.command(description="The usual time for a turn")
    @app_commands.describe(time="Such as 10m, 6h or 2 days")
    async def pace(self, interaction: Interaction, time: Duration) -> None:
        await _change(interaction, pace=time)

    @app_commands.command(description="Who may pause, extend and end other people's battles")
    @app_commands.describe(role="Leave this out for no role")
    async def referee(self, interaction: Interaction, role: discord.Role | None = None) -> None:
        await _change(interaction, referee_role=role.id if role else None)

    @app_commands.command(description="One channel for the start and result of every battle")
    @app_commands.describe(
        channel="Leave all the options out for no feed",
        puzzle="True for a post about each day's puzzle, at about this time of day",
        digest="A few lines that sum up the battles, at about this time of day",
    )
    @app_commands.choices(digest=choices(_DIGESTS))
    async def feed(
        self,
        interaction: Interaction,
        channel: discord.TextChannel | None = None,
        digest: str | None = None,
        puzzle: bool | None = None,
    ) -> None:
        changes: dict[str, object] = {}
        if channel:
            if lacking := _lacking_to_post(channel):
                raise Refusal(
                    tr(
                        "I cannot post there without these permissions: {permissions}.",
                        permissions=", ".join(lacking),
                    )
                )
            changes["feed"] = channel.id
        if digest:
            changes["digest"] = _DIGESTS[digest]
        if puzzle is not None:
            changes["posts_puzzle"] = puzzle
        await _change(
            interaction, **changes or {"feed": None, "digest": None, "posts_puzzle": False}
        )

    @app_commands.command(description="Whether the ladder has a champion every three months")
    @app_commands.describe(enabled="False for no seasons. No rating or earlier title is lost")
    async def seasons(self, interaction: Interaction, enabled: bool) -> None:
        check_manages(admin := asker(interaction))
        settings = await interaction.client.referee.servers.set_seasons(
            admin.server, are_on=enabled
        )
        await answer(interaction, settings_card(settings, tr("Saved.")))

    @app_commands.command(description="The language of the cards that everybody sees")
    @app_commands.describe(language="Private answers are in each member's own")
    @app_commands.choices(language=LANGUAGE_CHOICES)
    async def language(self, interaction: Interaction, language: str) -> None:
        await _change(interaction, language=language)

    @app_commands.command(description="A role for open challenges to mention, at most once an hour")
    @app_commands.describe(role="One that members take if they want games. Leave this out for none")
    async def call(self, interaction: Interaction, role: discord.Role | None = None) -> None:
        if role and role.is_default():
            raise Refusal(tr("Choose a role that members take only if they want to be called."))
        if role and not (role.mentionable or interaction.app_permissions.mention_everyone):
            raise Refusal(
                tr(
                    "I cannot mention that role. In its settings, turn on "
                    "“Allow anyone to mention this role”."
                )
            )
        await _change(interaction, call_role=role.id if role else None)

    @app_commands.command(description="Where the ships and fleets in new battles must come from")
    @app_commands.describe(to="This server's library, the built-in stock, or anywhere")
    async def limit(self, interaction: Interaction, to: Limit) -> None:
        await _change(interaction, limit=to)

    @app_commands.command(description="The highest rating that a duel's ship may have")
    @app_commands.describe(rating="Leave this out for no cap")
    async def cap(self, interaction: Interaction, rating: Rating | None = None) -> None:
        await _change(interaction, caps={MAIN_GAME.name: rating} if rating else {})

    @app_commands.command(description="Weapons and defenses that no ship may bring to a new battle")
    @app_commands.describe(
        weapons="The whole list, such as OcPara, PH-17. Leave out both options to lift every ban",
        defenses="The whole list, such as Temporal Shields",
    )
    async def ban(
        self,
        interaction: Interaction,
        weapons: BannedWeapons | None = None,
        defenses: BannedDefenses | None = None,
    ) -> None:
        check_manages(admin := asker(interaction))
        servers = interaction.client.referee.servers
        settings = await servers.ban(admin.server, MAIN_GAME, weapons, defenses)
        await answer(interaction, settings_card(settings, tr("Saved.")))

    @app_commands.command(
        description="Whether captains may ask for Advice in battles against people"
    )
    @app_commands.describe(
        enabled="False to turn it off for battles from now on. Practice keeps it"
    )
    async def advice(self, interaction: Interaction, enabled: bool) -> None:
        await _change(interaction, advice=enabled)

    @app_commands.command(
        description="The optional rules that a new battle has, unless it says not"
    )
    @app_commands.describe(
        optional_rules="The whole list, such as gambits, attrition. Or none",
        game="Usually the Duel",
    )
    @app_commands.choices(game=GAME_CHOICES)
    async def rules(
        self, interaction: Interaction, optional_rules: str, game: str = MAIN_GAME.name
    ) -> None:
        check_manages(asker(interaction))
        settings = await interaction.client.referee.servers.set_usual_rules(
            asker(interaction).server, GAMES[game], optional_rules
        )
        await answer(interaction, settings_card(settings, tr("Saved.")))

    @app_commands.command(description="Name each permission that I lack here, or in the feed")
    async def check(self, interaction: Interaction) -> None:
        who = asker(interaction)
        missing = {
            who.channel: permissions.missing(permissions.NEEDED, interaction.app_permissions)
        }
        feed = (await interaction.client.referee.servers.settings(who.server)).feed
        if feed and feed != who.channel:
            missing[feed] = _lacking_to_post(interaction.client.get_channel(feed))
        await answer(interaction, check_card(missing))


def _lacking_to_post(channel: object) -> list[str]:
    held = discord.Permissions.none()
    if isinstance(channel, discord.TextChannel):
        held = channel.permissions_for(channel.guild.me)
    return permissions.missing(permissions.TO_POST, held)


async def _change(interaction: Interaction, **changes: object) -> None:
    check_manages(asker(interaction))
    settings = await interaction.client.referee.servers.change(asker(interaction).server, **changes)
    await answer(interaction, settings_card(settings, tr("Saved.")))


def settings_card(settings: ServerSettings, lead: str = "") -> Card:
    referees = tr("anyone with Manage Server")
    if settings.referee_role:
        referees = tr(
            "{role}, and anyone with Manage Server", role=role_mention(settings.referee_role)
        )
    usual = [
        f"{', '.join(names).replace('_', ' ')} ({tr(GAMES[game].title)})"
        for game, names in settings.usual_rules.items()
        if names
    ]
    lines = {
        "language": LANGUAGES.get(settings.language or "", "English"),
        "threads": tr("a thread for each battle")
        if settings.threads
        else tr("battles play in the channel"),
        "pace": tr(
            "{time} a turn, unless a challenge says otherwise", time=write_duration(settings.pace)
        ),
        "referee": referees,
        "feed": _feed_in_words(settings),
        "call": role_mention(settings.call_role) if settings.call_role else tr("no role"),
        "limit": tr(LIMITS[settings.limit]),
        "cap": ", ".join(map(number, settings.caps.values())) or tr_as("rating cap", "none"),
        "ban": ", ".join(settings.banned) or tr_as("bans", "none"),
        "rules": "; ".join(usual) or tr("no optional rules"),
        "advice": tr("on, unless a challenge turns it off")
        if settings.advice
        else tr("only in practice"),
        "seasons": tr_as("seasons", "off")
        if settings.seasons_off_since
        else tr("a champion every three months"),
    }
    shown = "\n".join(f"`/settings {name}`: {value}" for name, value in lines.items())
    conflicts = (
        GAMES[game].conflict_in(GAMES[game].options_with(dict.fromkeys(names, True)))
        for game, names in settings.usual_rules.items()
    )
    return Card(lead, embed(tr("Settings"), shown, *conflicts))


def _feed_in_words(settings: ServerSettings) -> str:
    if settings.feed is None:
        return tr_as("feed", "none")
    channel = f"<#{settings.feed}>"
    words = tr(_FEEDS[settings.digest], channel=channel)
    # Translators: {feed} is such as "#news, with a daily digest".
    return tr("{feed}, and the daily puzzle", feed=words) if settings.posts_puzzle else words


def check_card(missing: Mapping[ChannelId, Sequence[str]]) -> Card:
    """Takes the missing permissions by channel."""
    lines = [_check_line(f"<#{channel}>", names) for channel, names in missing.items()]
    if any(missing.values()):
        lines.append(tr("Grant them under Edit Channel, Permissions, or to my role."))
    return Card("\n".join(lines))


def _check_line(channel: str, lacking: Sequence[str]) -> str:
    if not lacking:
        return "✅ " + tr("In {channel} I have all that I need.", channel=channel)
    names = ", ".join(lacking)
    return "❌ " + tr("In {channel} I lack: {permissions}.", channel=channel, permissions=names)
