"""Discord's REST API and gateway on loopback, for a real `starduel run` process.

SimCord supplies the state and the people. This adds the sockets, sessions, nonces and rate limits.
To measure the bot without waiting for those limits, set `wire.buckets.on = False` at any time.
"""

import asyncio
import io
import json
import os
import re
import sys
import time
from contextlib import asynccontextmanager, suppress
from datetime import UTC, datetime
from fnmatch import fnmatch
from pathlib import Path

import discord
from aiohttp import web
from simcord.backend import serializers
from simcord.backend.errors import BackendError
from simcord.http.router import dispatch

from tests.wire import cloudflare
from tests.wire.buckets import Buckets, has_own_token, too_many
from tests.world import World, carry_on

TOKEN = "stand-in.token.never-to-be-logged"


class StandIn(World):
    """A World whose bot is another process."""

    def __init__(self, folder):
        super().__init__(folder)
        self.folder = folder
        self.env.bot = discord.Client(intents=discord.Intents.none())
        self.env.backend.clock._epoch = datetime.now(UTC)
        self.process = None
        self.is_killed = False
        self.ahead = 0
        self.socket = None
        self.events = []
        self.logins = self.resumes = 0
        self.nonces = {}
        self.faults = []
        """(method, path pattern, status), each used once. A fourth item adds to the body."""
        self.buckets = Buckets()
        self.blocked = None
        """Arguments for `cloudflare.block`, which answers every request until this is None."""
        self.application = {}
        """What the host has chosen in the Developer Portal, as fields of the application."""
        self.hanging = set()
        """Paths at which a request gets no answer for as long as they are here."""
        self.asked = []
        """The time, method and path of each request that needed the token."""
        self._outgoing = asyncio.Queue()

    async def start(self):
        await super().start()
        await self.serve()

    async def serve(self):
        self.env.backend.subscribers[:] = [self._emit]
        # With no bot here to wait for, several members can act at once.
        self.env._settle_internal = carry_on
        self.owner = self.carol
        app = web.Application(client_max_size=10 * 2**20)
        app.router.add_get("/gateway{slash:/?}", self._gateway)
        app.router.add_route("*", "/api/v10{path:.*}", self._rest)
        self._runner = web.AppRunner(app, shutdown_timeout=0.1)
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", 0).start()
        self.port = self._runner.addresses[0][1]
        self._pump = asyncio.create_task(self._send_events())

    async def stop(self):
        self.hanging.clear()
        await self.kill()
        self._pump.cancel()
        await self._runner.cleanup()
        await self.env.shutdown()

    async def launch(self, token=TOKEN, command=("run",), **environment):
        self.is_killed = False
        with (self.folder / "output.txt").open("ab") as output:
            self.process = await asyncio.create_subprocess_exec(
                *(sys.executable, Path(__file__).with_name("launch.py"), str(self.port), *command),
                env=os.environ
                | {"DISCORD_TOKEN": token, "STARDUEL_DATABASE": str(self.settings.database)}
                | environment,
                cwd=self.folder,
                stdout=output,
                stderr=output,
            )

    async def boot(self, **environment):
        logins = self.logins
        await self.launch(**environment)
        await self.until(lambda: self.logins > logins)

    def step_clock(self, seconds):
        """The bot's clock on the wall, and Discord's. The bot's event loop notices nothing."""
        self.env.backend.advance_clock(seconds)
        self.put_clock_ahead(self.ahead + seconds)

    def put_clock_ahead(self, seconds):
        """The bot's alone, and of this machine's."""
        self.ahead = seconds
        (new := self.folder / "new-offset").write_text(str(seconds))
        new.replace(self.folder / "clock-offset")

    def forget_requests(self):
        """What a long run would otherwise keep for ever."""
        self.env.backend.http_requests.clear()
        self.env.backend.transcript.clear()
        self.asked.clear()
        self.buckets.forget()

    def memory(self):
        """The bot's resident MiB at this moment, and the most that it has been."""
        status = Path(f"/proc/{self.process.pid}/status").read_text()
        return [int(re.search(rf"Vm{each}:\s+(\d+)", status)[1]) // 1024 for each in ("RSS", "HWM")]

    def processor_seconds(self):
        """That the bot has used, on all its threads."""
        fields = Path(f"/proc/{self.process.pid}/stat").read_text().rpartition(")")[2].split()
        return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")

    async def kill(self):
        if self.process and self.process.returncode is None:
            self.is_killed = True
            self.process.kill()
            await self.process.wait()

    @property
    def output(self):
        return (self.folder / "output.txt").read_text()

    def waits(self):
        """The seconds for which each lane that has stepped aside last did so."""
        found = re.findall(r", (.+): retrying in (\d+) s", self.output)
        return {lane: int(seconds) for lane, seconds in found}

    async def answered(self, action):
        result = await action

        def answers():
            shown = [*result.followups, result.response]
            return [m for m in shown if m and m.ephemeral and (m.content or m.embeds)]

        await self.until(answers)
        return answers()[0]

    async def say(self, who, command, where=None, /, **options):
        return await self.answered(who.slash(where or self.channel, command, **options))

    async def press(self, who, message, label):
        return await self.answered(who.click(message, label=label))

    async def finish(self, idle):
        """The bot's tasks are in another process."""

    async def posted(self):
        """Waits until the outbox is empty."""
        await self.until(lambda: not self.sql("SELECT 1 FROM outbox"))

    def posts(self, where=None):
        return [post for post in super().posts(where) if not post.flags.loading]

    def _emit(self, name, data):
        # The bot has only the guilds intent.
        if not name.startswith("MESSAGE_"):
            self.events.append({"op": 0, "t": name, "s": len(self.events) + 1, "d": data})
            self._outgoing.put_nowait((self.socket, self.events[-1]))

    async def _send_events(self):
        while True:
            socket, event = await self._outgoing.get()
            if socket is not None:
                with suppress(ConnectionError):
                    await socket.send_json(event)

    async def _gateway(self, request):
        socket = web.WebSocketResponse()
        await socket.prepare(request)
        await socket.send_json({"op": 10, "d": {"heartbeat_interval": 41250}})
        async for frame in socket:
            if frame.type is not web.WSMsgType.TEXT:
                break
            match frame.json():
                case {"op": 1}:
                    await socket.send_json({"op": 11})
                case {"op": 2, "d": identity}:
                    self.socket, self.intents = socket, identity["intents"]
                    self._identify()
                case {"op": 6, "d": {"seq": seen}}:
                    self.socket, self.resumes = socket, self.resumes + 1
                    for event in self.events[seen:]:
                        self._outgoing.put_nowait((socket, event))
                    self._emit("RESUMED", {})
        return socket

    def _identify(self):
        backend = self.env.backend
        self.events = []
        ready = {
            "v": 10,
            "user": serializers.user_payload(backend.bot_user),
            "guilds": [{"id": str(each), "unavailable": True} for each in backend.guilds],
            "session_id": f"session-{self.logins}",
            "resume_gateway_url": f"ws://127.0.0.1:{self.port}/gateway",
            "shard": [0, 1],
            "application": {"id": str(backend.application_id), "flags": 0},
        }
        self._emit("READY", ready)
        for server in backend.guilds.values():
            self._emit("GUILD_CREATE", serializers.guild_create_payload(backend, server))
        self.logins += 1

    async def _rest(self, request):
        method, path = request.method, request.match_info["path"]
        if not has_own_token(path) and request.headers.get("Authorization") != f"Bot {TOKEN}":
            return _json({"message": "401: Unauthorized", "code": 0}, 401)
        if path == "/gateway/bot":
            limit = {"total": 1000, "remaining": 999, "reset_after": 0, "max_concurrency": 1}
            url = f"ws://127.0.0.1:{self.port}/gateway"
            return _json({"url": url, "shards": 1, "session_start_limit": limit})
        try:
            body, files = await _body(request)
        except (ConnectionError, ValueError):
            return _json({"message": "The request was cut short.", "code": 0}, 400)
        if not has_own_token(path):
            self.asked.append((time.monotonic(), method, path))
        await self.until(lambda: path not in self.hanging)
        if self.blocked:
            return cloudflare.block(*self.blocked)
        headers, refusal = self.buckets.draw(method, path)
        if refusal:
            return _json(refusal, 429, headers)
        if fault := self._fault(method, path, headers):
            return _json(*fault)
        try:
            reply = self._reply(method, path, body, dict(request.query), files)
        except BackendError as error:
            return _json(error.to_json(), error.status, headers)
        return _json(reply, 204 if reply is None else 200, headers)

    def _fault(self, method, path, headers):
        fault = next((f for f in self.faults if f[0] == method and fnmatch(path, f[1])), None)
        if fault is None:
            return None
        self.faults.remove(fault)
        status, added = fault[2], dict(*fault[3:])
        said = {"message": "Not now.", "code": 0}
        if status == 429:
            # The bucket has room, so the limit is either the resource's or the whole bot's.
            scope = "global" if added.get("global") else "shared"
            headers, said = too_many(added.get("retry_after", 0.05), scope, headers)
        return said | added, status, headers

    def _reply(self, method, path, body, query, files):
        if reply := self._as_discord_would(method, path, body):
            return reply
        nonce = body.get("nonce") if isinstance(body, dict) and body.get("enforce_nonce") else None
        if nonce in self.nonces:
            return self.nonces[nonce]
        reply = dispatch(self.env.backend, method, path, json=body, params=query, files=files)
        if nonce:
            self.nonces[nonce] = reply
        if path == "/oauth2/applications/@me":
            reply["owner"] = serializers.user_payload(self.env.backend.users[self.owner.id])
            reply |= self.application
        return reply

    def _as_discord_would(self, method, path, body):
        """Whoever made a thread may archive it, and a post reopens it. SimCord has neither."""
        backend, found = self.env.backend, re.fullmatch(r"/channels/(\d+)(/messages)?", path)
        thread = backend.channels.get(int(found[1])) if found else None
        if thread is None or thread.thread_metadata is None:
            return None
        if method == "POST" and thread.thread_metadata.archived:
            backend.edit_channel(thread.id, {}, thread_metadata={"archived": False})
        if method == "PATCH" and thread.owner_id == backend.bot_user.id and [*body] == ["archived"]:
            backend.edit_channel(thread.id, {}, thread_metadata=body)
            return serializers.channel_payload(backend, thread)
        return None


async def _body(request):
    if request.content_type != "multipart/form-data":
        return (await request.json() if request.can_read_body else None), []
    form = await request.post()
    uploads = [part for part in form.values() if isinstance(part, web.FileField)]
    files = [discord.File(io.BytesIO(part.file.read()), part.filename) for part in uploads]
    return json.loads(form["payload_json"]), files


def _json(value, status=200, headers=()):
    # discord.py wants exactly this content type, and takes a 429 without Via for a ban.
    headers = {"Via": "1.1 google", **dict(headers)}
    if status == 204:
        return web.Response(status=204, headers=headers)
    headers["Content-Type"] = "application/json"
    return web.Response(body=json.dumps(value).encode(), status=status, headers=headers)


@asynccontextmanager
async def stand_in(folder):
    discord_here = StandIn(folder)
    await discord_here.start()
    try:
        yield discord_here
    finally:
        await discord_here.stop()
