"""Every kind of control: pressed twice, on an older copy, and after its subject has moved on."""

import re
import sqlite3
from contextlib import closing

import discord
import pytest
from simcord.results import ResponseMessage

from starduel_cogs.kit.control import Control
from tests.released.keep import FORMS, RARE_BUTTONS
from tests.released.scene import PEOPLE, Scene
from tests.world import DAY, MINUTE, components, private, text

pytestmark = pytest.mark.slow

TABLES = (
    "battles seats steps orders designs drafts ladder campaigns entrants fixtures players "
    "predictions fans wars votes backings flags remarks talks attempts shares"
)
# These start something new each time that they are used, by design.
STARTERS = {"practise", "rematch", "solo-war", "quick", "challenge", "again", "train", "rival"}
# These are about a member's own designs or data, which never move on by themselves.
TIMELESS = {"fit", "resize", "arm", "refit", "launch", "erase", "follow", "prefer", "puzzle"}


# These leave others with nothing to act on, so they are pressed after them.
LAST = [
    *(
        "send",
        "declare",
        "hand-over",
        "call-off",
        "war-withdraw",
        "end-battle",
        "resign",
        "decline",
        "cancel",
    ),
    *("quit", "refuse-place", "start", "end-campaign", "erase"),
]


class Press:
    def __init__(self, world, who, message, control):
        self.world, self.who, self.control = world, who, control
        self.copies = [world.copy_of(message) for _ in range(2)]
        self.custom_id = control["custom_id"]
        self.code = self.custom_id.partition(":")[0]

    async def make(self):
        """Each time on a copy that shows what the message showed at first."""
        await self.world.wait(MINUTE // 20)
        message = self.copies.pop()
        if "options" in self.control:
            value = self.control["options"][-1]["value"]
            result = await self.who.select(message, [value], custom_id=self.custom_id)
        elif self.control["type"] == discord.ComponentType.user_select.value:
            result = await self.who.select(message, [self.who], custom_id=self.custom_id)
        else:
            result = await self.who.click(message, custom_id=self.custom_id)
        assert result.modal or "no longer does anything" not in text(private(result))


def kept(world):
    with closing(sqlite3.connect(world.settings.database)) as db:
        return {table: db.execute(f"SELECT * FROM {table}").fetchall() for table in TABLES.split()}


@pytest.fixture
async def presses(world):
    """One of each kind, for each member who could make it."""
    scene = Scene(world)
    await scene.play()
    world.env.backend.faults.clear()
    await world.wait(MINUTE)
    people = {str(getattr(scene, name).id): getattr(scene, name) for name in PEOPLE}
    found = {}
    for channel in (world.channel, *world.channel.threads):
        for stored in world.env.backend.messages[channel.id].values():
            message = ResponseMessage(world.env, stored)
            viewers = people.values()
            if stored.is_ephemeral:
                viewers = [people[stored.interaction_metadata["user"]["id"]]]
            for control in components(message):
                if "custom_id" in control and not control.get("disabled"):
                    kind = re.sub(r":[\da-f]*\b", "", control["custom_id"])
                    found |= {(kind, who.name): (who, message, control) for who in viewers}
    presses = [Press(world, *each) for each in found.values()]
    rare = {each.partition(":")[0] for each in RARE_BUTTONS}
    assert {each.code for each in presses} | rare | FORMS == {
        kind.code for kind in Control.__subclasses__()
    }
    return sorted(presses, key=lambda each: LAST.index(each.code) if each.code in LAST else -1)


async def test_a_second_press_on_an_older_copy_changes_nothing_more(world, presses):
    acted = set()
    for press in presses:
        before = kept(world)
        await press.make()
        once = kept(world)
        await press.make()
        assert press.code in STARTERS or kept(world) == once, press.custom_id
        acted |= {press.code} if once != before else set()
    assert acted >= {"declare", "send", "launch", "bring", "enrol", "quit", "call-off"}


async def test_a_press_changes_nothing_once_its_battle_or_campaign_is_over(world, presses):
    unfinished = "SELECT status FROM battles UNION SELECT status FROM campaigns"
    admin = next(press.who for press in presses if press.who.name == "eve")
    for (number,) in world.sql("SELECT id FROM battles WHERE paused_with NOT NULL"):
        await world.say(admin, "referee resume", battle=str(number))
    while {"open", "live", "running", "signup"} & {status for (status,) in world.sql(unfinished)}:
        await world.wait(7 * DAY)
    before = kept(world)
    for press in presses:
        # A finished battle's log can still be moved, for those who want to read it.
        if press.code not in STARTERS | TIMELESS and ":move:" not in press.custom_id:
            await press.make()
            assert kept(world) == before, press.custom_id
