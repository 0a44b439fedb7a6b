"""`starduel selftest`: what a simulated Discord cannot show, tried on the real one.

It opens neither the database nor the gateway, so it can run beside the bot.
"""

from collections.abc import Awaitable, Callable
from secrets import token_hex
from typing import cast

import discord

from starduel_bot.bot import Connection
from starduel_bot.counting import counted
from starduel_bot.portal import check_installation
from starduel_bot.serve import logged_in, token_of
from starduel_bot.settings import Settings
from starduel_cogs.courier.wire import Wire
from starduel_cogs.features import COGS
from starduel_cogs.games.fleet.pictures import replay, turn_map
from starduel_cogs.kit import permissions
from starduel_cogs.kit.card import Attachment, Card, embed
from starduel_cogs.kit.confirm import Dismiss
from starduel_cogs.kit.faults import DISCORD_FAULTS, Code
from starduel_cogs.kit.installation import invite
from starduel_cogs.kit.text import mention
from starduel_rules.core.ids import ChannelId, MemberId, MessageId
from starduel_rules.core.refusal import Refusal
from starduel_rules.core.remembered import Remembered
from starduel_rules.fleet import FLEET, FleetOptions
from starduel_rules.fleet.fleetfile import write_fleets
from starduel_rules.fleet.simulation import PLAYERS, simulate

_ADVICE: dict[int, str] = {
    Code.MISSING_ACCESS: "Let the bot's role view that channel.",
    Code.MISSING_PERMISSIONS: "Grant the invite's permissions there, under Edit Channel.",
    Code.USER_TAKES_NO_DMS: "Allow direct messages from the server, in its Privacy Settings.",
    Code.NO_SHARED_SERVER: "The application's owner must be in a server that the bot is in.",
    Code.AUTOMOD_MESSAGE: "Exempt the bot's role from the server's AutoMod rules.",
    Code.AUTOMOD_TITLE: "Exempt the bot's role from the server's AutoMod rules.",
}
_NO_FILE = (
    "it went without its file. Grant Attach Files and Embed Links. If the bot has "
    "them, Discord is limiting this server's uploads, as it may in a new one."
)


class Skipped(Exception):
    """A check that needs what an earlier one failed to make."""


async def run_selftest(settings: Settings, channel: ChannelId) -> None:
    client = Connection(shards=1)
    async with logged_in(client, token_of(settings)):
        print(f"ok    Token: logged in as {client.user}.", flush=True)
        test = Selftest(client, await _find(client, channel))
        try:
            passed = [await _report(name, check) for name, check in test.checks().items()]
        finally:
            cleaned = await _report("Cleaning up", test.clean_up)
    # Logging in was the first.
    passed = [True, *passed, cleaned]
    if not all(passed):
        raise Refusal(f"{passed.count(False)} of {len(passed)} checks did not pass.")
    print("All is well. The hosting page lists the few things that only a person can check.")


class Selftest:
    """Each check returns what it saw, or raises a Refusal that says what to do."""

    def __init__(self, client: Connection, channel: discord.TextChannel) -> None:
        self._client, self._channel = client, channel
        self._wire = Wire(client, None)
        self._sent: list[tuple[ChannelId, MessageId]] = []
        self._card: discord.Message | None = None
        self._threads: list[discord.Thread] = []
        stock = FLEET.stock()
        steps = simulate(stock[:2], [PLAYERS["admiral"]] * 2, FleetOptions(), "selftest")
        self._turns = [(step.events, step.state) for step in steps]

    def checks(self) -> dict[str, Callable[[], Awaitable[str]]]:
        return {
            "Installation": self.installation,
            "Commands": self.commands,
            "Permissions": self.permissions,
            "A card with a picture": self.picture,
            "An animation": self.animation,
            "An edit": self.edit,
            "A new picture": self.new_picture,
            "Mentions": self.mentions,
            "A repeated post": self.repeated_post,
            "A thread": self.thread,
            "A second thread": self.second_thread,
            "A map in a thread": self.map_in_thread,
            "An animation in a thread": self.animation_in_thread,
            "An export in a thread": self.export_in_thread,
            "Joining a thread": self.joining,
            "Archiving and reopening": self.archiving,
            "A DM to the owner": self.direct_message,
        }

    async def installation(self) -> str:
        return check_installation(await self._client.application_info())

    async def commands(self) -> str:
        """Registers them just as a start does, so there is nothing to undo."""
        for kind in COGS:
            await self._client.add_cog(kind())
        await self._client.tree.sync()
        ours = {command.name for command in self._client.tree.get_commands()}
        theirs = {command.name for command in await self._client.tree.fetch_commands()}
        if ours != theirs:
            raise Refusal(
                f"Discord's list differs in {', '.join(sorted(ours ^ theirs))}. "
                "Stop any other program that uses this token."
            )
        return f"Discord has all {len(ours)}."

    async def permissions(self) -> str:
        me = await self._channel.guild.fetch_member(self._me)
        if lacking := permissions.missing(permissions.NEEDED, self._channel.permissions_for(me)):
            raise Refusal(
                f"the bot lacks {', '.join(lacking)}. Grant them under Edit Channel, Permissions."
            )
        return f"the bot has all that it needs in #{self._channel.name}."

    async def picture(self) -> str:
        self._card = await self._show(self._channel, self._map(1))
        return "posted, with its buttons."

    async def animation(self) -> str:
        await self._show(self._channel, self._replay)
        return f"posted, at {len(self._replay.data) // 1024} KiB."

    async def edit(self) -> str:
        if self._card is None:
            raise Skipped
        words = "Starduel's self-test has edited this."
        channel, message = ChannelId(self._channel.id), MessageId(self._card.id)
        await self._wire.edit(channel, message, Card(words).to_reword)
        edited = await self._channel.fetch_message(message)
        if edited.content != words or edited.components or not _has_picture(edited):
            raise Refusal("the card did not come back as it was edited. Please report this.")
        return "the words and buttons changed, and the picture stayed."

    async def new_picture(self) -> str:
        if self._card is None:
            raise Skipped
        picture, message = self._map(2), MessageId(self._card.id)
        await self._wire.replace(ChannelId(self._channel.id), message, _card_showing(picture))
        edited = await self._channel.fetch_message(message)
        if not any(picture.name in (each.image.url or "") for each in edited.embeds):
            raise Refusal("the card did not take its new picture. Please report this.")
        return "an edit replaced the picture."

    async def mentions(self) -> str:
        """The bot mentions itself, so as to disturb nobody."""
        card = Card(f"Starduel's self-test mentions {mention(self._me)}.", pings=[self._me])
        message = await self._send(self._channel.id, card)
        again = Card(f"{card.content} And again.", pings=card.pings)
        await self._wire.edit(ChannelId(self._channel.id), message, again.to_reword)
        mentioned = (await self._channel.fetch_message(message)).mentions
        if [user.id for user in mentioned] != [self._me]:
            raise Refusal("the mention was lost, so players may miss turns. Please report this.")
        return "a mention is made, and outlasts an edit."

    async def repeated_post(self) -> str:
        card, nonce = Card("Starduel's self-test sends this twice."), token_hex(8)
        if len({await self._send(self._channel.id, card, nonce) for _ in range(2)}) > 1:
            raise Refusal("it appeared twice, as a card may after a crash. Please report this.")
        return "it appeared only once."

    async def thread(self) -> str:
        start = await self._send(self._channel.id, Card("Starduel's self-test opens a thread."))
        thread = await self._channel.get_partial_message(start).create_thread(
            name=f"Starduel self-test {len(self._threads) + 1}"
        )
        self._threads.append(thread)
        await self._send(thread.id, Card("A card in the thread."))
        return "made, and posted in."

    async def second_thread(self) -> str:
        """A round opens its threads together, and the first answer says what the limit is."""
        if not self._threads:
            raise Skipped
        await self.thread()
        return "made straight after the first."

    async def map_in_thread(self) -> str:
        await self._show(self._thread, self._map(1))
        return "posted."

    async def animation_in_thread(self) -> str:
        await self._show(self._thread, self._replay)
        return "posted."

    async def export_in_thread(self) -> str:
        export = Attachment("fleets.json", write_fleets(FLEET.stock(), "json"))
        sent = await self._send(self._thread.id, Card("An export in the thread.", files=[export]))
        kept = (await self._thread.fetch_message(sent)).attachments
        if not kept:
            raise Refusal(_NO_FILE)
        if [(each.filename, each.size) for each in kept] != [(export.name, len(export.data))]:
            raise Refusal("the file came back with another name or size. Please report this.")
        return f"all {len(export.data):,} bytes arrived."

    async def joining(self) -> str:
        """The bot adds itself, so as to disturb nobody."""
        await self._wire.add_to_thread(ChannelId(self._thread.id), self._me)
        return "a member was added, as a battle's followers are."

    async def archiving(self) -> str:
        await self._wire.archive(ChannelId(self._thread.id))
        archived = await self._client.fetch_channel(self._thread.id)
        if not (isinstance(archived, discord.Thread) and archived.archived):
            raise Refusal("the thread stayed open. Grant Manage Threads, and please report this.")
        await self._send(self._thread.id, Card("A card that reopens the thread."))
        return "the thread was archived, and then took another card."

    async def direct_message(self) -> str:
        application = await self._client.application_info()
        owner = (application.team and application.team.owner_id) or application.owner.id
        inbox = await self._wire.dm_channel(MemberId(owner))
        await self._send(inbox, Card("Starduel's self-test can reach you."))
        return "delivered."

    async def clean_up(self) -> str:
        left = 0
        # Newest first, so that the thread is still there when its own messages go.
        for channel, message in reversed(self._sent):
            try:
                place = self._client.get_partial_messageable(channel)
                await place.get_partial_message(message).delete()
            except DISCORD_FAULTS:
                left += 1
        words = f"deleted {counted(len(self._sent) - left, 'message')}."
        if not all([await self._delete(thread) for thread in self._threads]):
            words += " Its empty threads are archived: to delete them takes Manage Threads."
        if left:
            raise Refusal(f"{words} Please delete the other {left} by hand.")
        return words

    @property
    def _me(self) -> MemberId:
        assert self._client.user is not None
        return MemberId(self._client.user.id)

    @property
    def _thread(self) -> discord.Thread:
        if not self._threads:
            raise Skipped
        return self._threads[0]

    @Remembered
    def _replay(self) -> Attachment:
        return Attachment("replay.gif", replay(self._turns), "A battle on a hex map.")

    def _map(self, turn: int) -> Attachment:
        drawn = turn_map(*self._turns[turn], "Self-test")
        return Attachment(f"map-{turn}.png", drawn, "A hex map.")

    async def _send(self, channel: int, card: Card, nonce: str = "") -> MessageId:
        message = await self._wire.send(ChannelId(channel), card, nonce or token_hex(8))
        if (channel, message) not in self._sent:
            self._sent.append((ChannelId(channel), message))
        return message

    async def _show(
        self, place: discord.TextChannel | discord.Thread, picture: Attachment
    ) -> discord.Message:
        message = await place.fetch_message(await self._send(place.id, _card_showing(picture)))
        if not _has_picture(message):
            raise Refusal(_NO_FILE)
        return message

    async def _delete(self, thread: discord.Thread) -> bool:
        """False if it could only be archived."""
        try:
            await thread.delete()
        except discord.Forbidden:
            await self._wire.archive(ChannelId(thread.id))
            return False
        return True


def _card_showing(picture: Attachment) -> Card:
    shown = embed("Starduel self-test", "This will be deleted in a moment.")
    return Card(embed=shown, rows=[[Dismiss().button("Self-test", disabled=True)]]).showing(picture)


def _has_picture(message: discord.Message) -> bool:
    return any(each.image.url for each in message.embeds)


async def _find(client: Connection, number: ChannelId) -> discord.TextChannel:
    try:
        found = await client.fetch_channel(number)
    except (discord.NotFound, discord.Forbidden):
        raise Refusal(
            f"The bot cannot see a channel with id {number}. Check the id, let the bot view the "
            f"channel, and if it is not in that server yet, invite it: {invite(client)}"
        ) from None
    if not isinstance(found, discord.TextChannel):
        raise Refusal("Give a server's ordinary text channel, not a thread, forum or voice one.")
    # Fetched through its server, it comes with the roles from which permissions follow.
    server = await client.fetch_guild(found.guild.id)
    return cast(discord.TextChannel, await server.fetch_channel(number))


async def _report(name: str, check: Callable[[], Awaitable[str]]) -> bool:
    try:
        print(f"ok    {name}: {await check()}", flush=True)
    except Skipped:
        print(f"skip  {name}: it needs what failed above.", flush=True)
    except Refusal as problem:
        print(f"FAIL  {name}: {problem}", flush=True)
    except DISCORD_FAULTS as fault:
        advice = _ADVICE.get(getattr(fault, "code", 0), "Try again in a few minutes.")
        print(f"FAIL  {name}: {fault}. {advice}", flush=True)
    else:
        return True
    return False
