"""python -m tests.released.keep VERSION: keeps what this commit stores and offers."""

import asyncio
import json
import sqlite3
import subprocess
import sys
import tempfile
from contextlib import asynccontextmanager, closing
from pathlib import Path

from starduel_cogs.kit import permissions
from starduel_cogs.kit.control import Control
from tests.released import surface
from tests.released.old_server import OldServer
from tests.released.scene import PEOPLE, Scene
from tests.world import World

FOUGHT_ON = ("half-declared duel", "standing orders", "paused", "squadrons", "practice", "gambits")
# Only a very long list, a lost channel or a foregone battle brings these about.
RARE_BUTTONS = (
    "log:1:1",
    "ladder:duel:1",
    "hangar:1",
    "fleets:1",
    "agenda:1",
    "forecasters:1",
    "move:1",
    "campaigns:1",
    "erase-from:1:True",
    "war-withdraw:1",
)
FORMS = {"rename", "host", "hours", "war-line", "war-name"}


@asynccontextmanager
async def new_world():
    with tempfile.TemporaryDirectory() as folder:
        world = World(Path(folder))
        await world.start()
        try:
            yield world
        finally:
            await world.stop()


def write(path, document):
    """A line to each entry, so that a file can be searched and is not too long to read."""
    entries = (f"{json.dumps(key)}: {json.dumps(value)}" for key, value in document.items())
    path.write_text("{\n" + ",\n".join(entries) + "\n}\n", "utf-8")


def messages_of(world, names):
    """The channel's messages and its threads', but for private ones that have no control."""
    backend = world.env.backend
    for first in range(0, len(RARE_BUTTONS), 5):
        buttons = [
            {"type": 2, "style": 2, "label": "Rare", "custom_id": each}
            for each in RARE_BUTTONS[first : first + 5]
        ]
        rows = [{"type": 1, "components": buttons}]
        backend.create_message(world.channel.id, backend.bot_user.id, "Rare", components=rows)
    for channel in (world.channel, *world.channel.threads):
        for message in backend.messages[channel.id].values():
            if message.is_ephemeral and not message.components:
                continue
            items = [item for row in message.components for item in row["components"]]
            viewer = message.interaction_metadata["user"]["id"] if message.is_ephemeral else None
            yield {
                "id": message.id,
                "channel": channel.id,
                "for": names.get(viewer),
                "controls": [item["custom_id"] for item in items if "custom_id" in item],
                "rows": message.components,
            }


async def keep_server(folder):
    async with new_world() as world:
        scene = Scene(world)
        await scene.play()
        people = {name: getattr(scene, name).id for name in PEOPLE}
        messages = list(messages_of(world, {str(number): n for n, number in people.items()}))
        shown = {each.partition(":")[0] for message in messages for each in message["controls"]}
        unseen = {kind.code for kind in Control.__subclasses__()} - shown - FORMS
        assert not unseen, f"Add these controls to the scene: {unseen}"
        await world.env.bot.close()
        with closing(sqlite3.connect(world.settings.database)) as database:
            database.execute("VACUUM INTO ?", [str(folder / "starduel.db")])
        for name, data in scene.files.items():
            (folder / name).write_bytes(data)
        server = {
            "stopped_at": world.now(),
            "server": world.server.id,
            "channel": world.channel.id,
            "permissions": permissions.NEEDED.value,
            "people": people,
            "battles": scene.battles,
            "messages": messages,
        }
        write(folder / "server.json", server)


async def keep_endings(folder):
    """How this release itself would have ended the duels that it left under way."""
    async with new_world() as world:
        old = OldServer(world, folder)
        await old.open()
        records = {name: await old.fight_to_the_end(name) for name in FOUGHT_ON}
    endings = {
        name: {"outcome": record["outcome"], "state": record["steps"][-1]["state"]}
        for name, record in records.items()
    }
    write(folder / "endings.json", endings)


def printed_keys(command):
    arguments = [sys.executable, "-m", "starduel_bot", *command.split(), "--json"]
    return sorted(surface.json_keys(json.loads(subprocess.check_output(arguments))))


def keep_surface(folder):
    write(folder / "slash-commands.json", surface.slash_surface())
    write(folder / "shell-commands.json", surface.shell_surface())
    write(folder / "json-keys.json", {each: printed_keys(each) for each in surface.JSON_COMMANDS})
    write(folder / "python.json", surface.python_surface())
    write(folder / "attributes.json", surface.attributes())


if __name__ == "__main__":
    release = Path(__file__).parent / sys.argv[1]
    for folder in ("records", "wars"):
        (release / folder).mkdir(parents=True)
    asyncio.run(keep_server(release))
    asyncio.run(keep_endings(release))
    keep_surface(release)
