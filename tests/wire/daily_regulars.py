"""The regulars who come once a day: to a war with pacts and a Gallery, and to the puzzle."""

import json
import time

from filelock import FileLock

import starduel_data
from starduel_cogs.campaigns.war.controls import Deal
from starduel_cogs.campaigns.war.flags import SetGallery
from starduel_cogs.campaigns.war.gallery import Vote
from starduel_cogs.kit.control import options_of
from starduel_rules.store.backups import WRITING_SUFFIX
from tests.wire.regulars import Table
from tests.world import components, labels, text

RULES = {"format": "war", "daily_at": "20:00", "pacts": True, "factions": 4, "rounds": 4}
QUESTIONS = [
    ("play", {}),
    ("practice", {"level": "Admiral", "gambits": True}),
    ("orders", {"plan": "fight"}),
    ("odds", {"ship": "Harrier", "enemy": "Bulwark"}),
    ("ship show", {"ship": "Harrier"}),
    ("ladder", {}),
    ("honours", {}),
    ("me record", {}),
    ("me export", {}),
    ("rules", {}),
    (
        "ship import",
        {"file": ("ships.csv", starduel_data.read("sample-ships.csv")), "replace": True},
    ),
    ("me preferences", {"time_zone": "Lisbon"}),
]


class DailyWar(Table):
    """The captains ally when they can, and one betrays the other in the next round."""

    async def move(self):
        number, status = self.latest_campaign()
        which = {"campaign": f"#{number}"}
        if status == "finished":
            await self.say(self.host, "campaign create", name=f"{self.name} {number}", **RULES)
        elif status == "signup":
            for each in self.captains:
                await self.say(each, "campaign join", **which)
            await self.use(self.host, SetGallery(campaign=number, is_wanted=True))
            await self.say(self.host, "campaign start", **which)
        else:
            await self.play_round(number)

    async def play_round(self, number):
        [(state,)] = self.wire.sql("SELECT state FROM wars WHERE campaign = ?", number)
        state = json.loads(state)
        if state.get("is_fighting"):
            return
        round_ = state["war"]["round"]
        if not self.wire.sql("SELECT 1 FROM votes WHERE campaign = ?", number):
            await self.vote(number, round_)
        if self.owes_a_choice(self.host, number):
            await self.deal(Deal(campaign=number, round=round_), state["war"].get("pacts", []))
        for captain in self.captains:
            if self.owes_a_choice(captain, number):
                panel = await self.say(captain, "campaign send", campaign=f"#{number}")
                await self.send(captain, panel)
        ring_the_hour(self.wire, "campaign = ? AND state -> 'war' ->> 'round' = ?", number, round_)

    async def vote(self, number, round_):
        wish = ("defend", "expand")[round_ % 2]
        ballot = await self.use(self.onlooker, Vote(campaign=number, round=round_, wish=wish))
        if f"✓ {wish.title()}" in labels(ballot):
            self.confirmed.votes[number, round_] = wish

    async def deal(self, deal, pacts):
        """Factions are dealt out in the order of joining, so the captains have the first two."""
        ours = [each for each in pacts if each["factions"] == [0, 1]]
        if ours and ours[0]["first_round"] == deal.round:
            # A kill came between the signing and its answer, so they look again.
            self.note_pact(deal, await self.use(self.host, deal))
        elif not ours and deal.round > 1:
            await self.use(self.host, deal.but(act="offer"), picking=1)
            self.note_pact(deal, await self.use(self.captains[1], deal.but(act="accept", other=0)))
        elif ours and ours[0]["first_round"] < deal.round:
            panel = await self.use(self.host, deal.but(act="betray"))
            if "You betray" in text(panel):
                self.confirmed.betrayals.add((deal.campaign, deal.round, self.host.id, 0))

    def note_pact(self, deal, panel):
        if "is your ally" in text(panel):
            self.confirmed.pacts.add((deal.campaign, deal.round, (0, 1)))

    async def use(self, who, control, picking=None):
        """On a message of its own, since a kill may have lost the panel that leads to it."""
        item = control.button("Go")
        if picking is not None:
            item = control.menu("Go", options_of({picking: "That"}, None))
        backend, rows = (
            self.wire.env.backend,
            [{"type": 1, "components": [item.to_component_dict()]}],
        )
        posted = backend.create_message(self.channel.id, backend.bot_user.id, "-", components=rows)
        message = self.message(self.channel.id, posted.id)
        if picking is None:
            return await self.wire.press(who, message, "Go")
        return await self.wire.answered(
            who.select(message, [str(picking)], custom_id=control.custom_id)
        )


class Loners(Table):
    """One plays the puzzle, and is replaced when it is over. Two look about, in other languages."""

    async def sit_down(self):
        for who, language in zip(self.captains, ("de", "pt-BR"), strict=True):
            await self.say(who, "me preferences", language=language)

    async def move(self):
        if self.random.random() < 0.3:
            command, options = self.random.choice(QUESTIONS)
            await self.say(self.random.choice(self.captains), command, **options)
            return
        board = await self.say(self.onlooker, "puzzle")
        if "Share" in labels(board):
            await self.onlooker.click(board, label="Share")
            self.onlooker = self.wire.member(f"{self.name} puzzler")
        elif "Fight" in labels(board):
            day, given = shown_on(board)
            result = await self.onlooker.click(board, label="Fight")
            await self.wire.until(lambda: result.followups or shown_on(board) != (day, given))
            if not result.followups:
                assert shown_on(board) in {(day, given + 1), None}, "An order was played twice."
                self.confirmed.puzzles.add((self.onlooker.id, day, given + 1))


def shown_on(board):
    """A puzzle's day and how many orders have been given in it, unless it is over."""
    code, *parts = components(board)[0]["custom_id"].split(":")
    return (int(parts[0]), int(parts[1])) if code == "loop" else None


def ring_the_hour(wire, which="TRUE", *values):
    """Brings the hour forward to now, for those wars that are taking orders."""
    wars = f"SELECT campaign FROM wars WHERE state ->> 'is_fighting' IS NOT TRUE AND {which}"
    now = int(time.time())
    with FileLock(f"{wire.settings.database}{WRITING_SUFFIX}"), wire.transaction() as db:
        db.execute(
            f"UPDATE timers SET due_at = ? WHERE kind = 'muster' AND subject IN ({wars})",
            (now, *values),
        )
        db.execute(
            f"UPDATE wars SET state = json_set(state, '$.closes_at', ?) WHERE campaign IN ({wars})",
            (now, *values),
        )
    # The bot looks at its timers again whenever the gateway resumes.
    wire._emit("RESUMED", {})
