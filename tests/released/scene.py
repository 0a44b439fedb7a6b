"""A server with one of everything in it, played through the real bot, to be kept with a release."""

import json
import re

import discord

from tests import wars
from tests.ships import sheet
from tests.world import HOUR, components, labels

PEOPLE = ("ann", "ben", "cat", "dan", "eve", "fay", "gus")
PAIR = [
    {"size": "Cruiser", "hull": 7, "armor": "Ablative"},
    {"size": "Escort", "hull": 4, "crew": 8, "captain": "JQK", "armor": "Plating"},
]


class Scene:
    def __init__(self, world):
        self.world = world
        self.battles = {}
        """Their numbers, by what each is an example of."""
        self.files = {}

    async def play(self):
        world = self.world
        # Ids follow from the time, so this keeps ours apart from those of a test's own server.
        await world.wait(HOUR)
        world.server, world.channel = world.add_server("Old server")
        manager = discord.Permissions(manage_guild=True)
        admin = world.server.create_role("Admin", permissions=manager)
        self.ann, self.ben, self.cat, self.dan = map(world.member, PEOPLE[:4])
        self.eve = world.member("eve", admin)
        self.fay, self.gus = map(world.member, PEOPLE[5:])
        await world.env.settle()
        await self.settle_in()
        await self.finish_duels()
        await self.finish_fleet_battles()
        await self.run_campaigns()
        await self.run_knockout()
        await self.run_wars("duel")
        await self.run_wars("fleet")
        await self.run_daily_war()
        await self.begin_battles()
        await self.leave_panels_open()
        await self.leave_questions_open()
        await self.go_through_the_front_door()
        await self.leave_posts_unsent()

    async def settle_in(self):
        say, ann = self.world.say, self.ann
        await say(self.eve, "settings pace", time="2 days")
        await say(self.eve, "settings ban", weapons="OcPara")
        await say(ann, "me preferences", time_zone="Berlin", quiet_hours="3-4")
        await say(self.ben, "me preferences", pings="none")
        drake = sheet("Ærø Drake", explosion=60, damcon=2, repair=1, double_weapons=True)
        for who in (ann, self.ben):
            await say(who, "ship register", **drake)
            await say(who, "ship register", **sheet("=Hulk", explosion=150))
            fleet = json.dumps({"name": "Pair", "ships": PAIR}).encode()
            await say(who, "fleet import", file=("pair.json", fleet))
        await say(self.eve, "ship copy", ship="Bulwark", name="Flagship", library=True)
        await say(self.eve, "fleet copy", fleet="Home Guard", name="Old Guard", library=True)
        for noun in ("ship", "fleet"):
            for form in ("json", "csv"):
                self.keep(f"{noun}s.{form}", await say(ann, f"{noun} export", format=form))
        for form in ("json", "csv"):
            self.keep(f"library.{form}", await say(ann, "ship export", format=form, library=True))

    async def finish_duels(self):
        for name, terms in {
            "duel": {},
            "duel-attrition": {"attrition": True, "turns": 5},
            "duel-systems": {"systems": True},
            "duel-squadrons": {"ships": 2, "turns": 5},
            "duel-gambits": {"gambits": True},
        }.items():
            await self.start(name, "challenge", "Ærø Drake", **terms)
            first = {"duel-attrition": "flee", "duel-gambits": "overload"}.get(name, "fight")
            await self.order(name, self.ann, first)
            await self.hand_over(name)
            await self.keep_record(name)
        await self.start("duel-resigned", "challenge", "=Hulk", pace="6h")
        await self.about("duel-resigned", self.dan, "predict", side="a")
        await self.world.wait(7 * HOUR)
        question = await self.about("duel-resigned", self.ben, "battle resign")
        await self.world.press(self.ben, question, "Resign")
        await self.keep_record("duel-resigned")

    async def finish_fleet_battles(self):
        for rule in ("", "stabilize", "damage_control", "ramming", "armor"):
            name = f"fleet-{rule}".strip("-")
            await self.start(name, "fleet challenge", "Pair", **({rule: True} if rule else {}))
            await self.hand_over(name)
            await self.keep_record(name)
        for mission in ("beacon", "convoy", "salvage"):
            name = f"fleet-{mission}"
            await self.start(name, "fleet challenge", "Pair", mission=mission, stabilize=True)
            await self.hand_over(name)
            await self.keep_record(name)

    async def run_campaigns(self):
        """A finished series, a league in its second round, and a Swiss open for sign-up."""
        world, eve = self.world, self.eve
        await self.open_campaign("Cup", "series", [self.cat, self.dan], rounds=2)
        await world.say(eve, "campaign start", campaign="Cup")
        for _ in range(2):
            await self.fight_out_round()
        [(self.battles["duel-carried-damage"],)] = world.sql("SELECT max(id) FROM battles")
        await self.keep_record("duel-carried-damage")
        await self.open_campaign("League", "league", [self.ann, self.ben, self.cat, self.dan])
        await world.say(eve, "campaign start", campaign="League")
        await self.fight_out_round()
        for who in (self.ann, self.ben, self.cat):
            await world.press(who, await world.say(who, "campaign send"), "Ready")
        await world.say(self.dan, "campaign send")
        await self.open_campaign("Open", "swiss", [self.cat])
        await self.open_campaign("War", "war", [self.ann, self.ben], rounds=2)
        await world.say(eve, "campaign start", campaign="War")
        await world.say(self.ann, "campaign send", campaign="War")
        for form, suffixes in (("json", [".json"]), ("csv", ["-standings.csv", "-results.csv"])):
            export = await world.say(eve, "campaign export", campaign="Cup", format=form)
            for suffix in suffixes:
                self.keep(f"campaign{suffix}", export, suffix)

    async def run_knockout(self):
        """Of four, with one semi-final won and the other being fought."""
        world, players = self.world, [self.fay, self.gus, self.cat, self.dan]
        await world.say(self.eve, "campaign create", name="Shield", format="knockout")
        for who in players:
            await world.say(who, "campaign join", campaign="Shield", ship="Harrier")
        await world.say(self.eve, "campaign start", campaign="Shield")
        await world.press(self.gus, await world.say(self.gus, "battle resign"), "Resign")

    async def run_wars(self, game):
        """One that is over, one that is taking its second round's orders, and one in battle."""
        world, fay, gus = self.world, self.fay, self.gus
        if game == "duel":
            await world.say(fay, "ship copy", ship="Bulwark", name="Fay's Own")
        for stage, rounds, factions in (("over", 2, 3), ("ordering", 3, 3), ("fighting", 2, 2)):
            war = {"campaign": f"{game} war {stage}"}
            rules = {"format": "war", "game": game, "rounds": rounds, "factions": factions}
            await world.say(self.eve, "campaign create", name=war["campaign"], **rules)
            for who in (fay, gus):
                await world.say(who, "campaign join", **war)
            await world.say(self.eve, "campaign start", **war)
            for _ in range(2 if stage == "over" else 1):
                for who in (fay, gus):
                    await self.send_to_the_core(who, war)
                if stage != "fighting":
                    await self.fight_out_war(war)
            if stage == "ordering":
                await self.send_to_the_core(fay, war)
            if stage == "fighting":
                self.note(f"{game} war battle")
                await self.order(f"{game} war battle", fay, "fight")
        over = {"campaign": f"{game} war over"}
        for who in (fay, gus):
            await world.say(self.eve, "campaign overrule", player=who, round=1, points=3, **over)
        for form in ("json", "csv"):
            export = await world.say(fay, "campaign export", format=form, **over)
            for each in export.attachments:
                kind = re.sub(r"-\d+", "", each.filename)
                self.keep(f"wars/{game}-{kind}", export, each.filename)

    async def run_daily_war(self):
        """In its second round, with all that can be secret. Another war is open for sign-up."""
        world, eve, fay, gus = self.world, self.eve, self.fay, self.gus
        await world.say(eve, "ship import", file=("worlds.csv", b"world\nVulcan"), library=True)
        rules = {"format": "war", "daily_at": "20:00", "pacts": True}
        for name in ("Next war", "Daily war"):
            await world.say(eve, "campaign create", name=name, **rules)
            card = world.posts()[-1]
            await world.press(
                eve, world.copy_of(await world.press(eve, card, "Manage")), "Add the Gallery"
            )
            for who in (fay, gus):
                await world.press(who, card, "Join")
            form = await fay.click(await world.press(fay, card, "My faction"), label="Name my own")
            await fay.submit_modal(form, {"name": "Free Traders"})
        await world.press(eve, card, "Start")
        for who in (fay, gus):
            await wars.steer(world, who, 0)
        await wars.to_the_hour(world)
        await world.press(self.cat, wars.round_post(world), "Vote")
        await world.press(
            self.dan, await world.press(self.dan, wars.round_post(world), "Vote"), "Defend"
        )
        backing = await world.press(self.cat, wars.round_post(world), "Predict the winner")
        await world.choose(self.cat, backing, "1")
        form = await gus.click(await wars.panel(world, gus), label="Say a line")
        await gus.submit_modal(form, {"line": "Onward"})
        for page in ("Pacts", "Battle plan", "Talk"):
            await wars.panel(world, fay, page)
        await world.press(eve, card, "Manage")

    async def send_to_the_core(self, who, war):
        panel = await self.world.say(who, "campaign send", **war)
        menus = [each for each in components(panel) if "options" in each]
        for menu in menus[:1]:
            if "0" in [option["value"] for option in menu["options"]]:
                await who.select(panel, ["0"], custom_id=menu["custom_id"])
            await self.world.press(who, panel, "Send orders")

    async def fight_out_war(self, war):
        players = {who.id: who for who in (self.fay, self.gus)}
        for battle, captain in self.world.sql(
            "SELECT DISTINCT battle, captain FROM seats s JOIN battles b ON b.id = battle"
            " WHERE s.status = 'live' AND captain"
            " AND json_extract(terms, '$.campaign') = (SELECT max(id) FROM campaigns)"
        ):
            who, which = players[captain], {"battle": str(battle)}
            if "fleet" in war["campaign"]:
                await self.world.press(
                    who, await self.world.say(who, "orders", **which), "Hand over"
                )
            else:
                await self.world.say(who, "orders", plan="flee", below=30, **which)

    async def begin_battles(self):
        world, ann, ben = self.world, self.ann, self.ben
        await self.start("half-declared duel", "challenge", "=Hulk")
        await self.order("half-declared duel", ann, "flee")
        await self.about("half-declared duel", self.cat, "battle follow")
        await self.about("half-declared duel", self.cat, "predict", side="b")
        await world.say(self.cat, "battle follow", captain=self.dan)
        await self.start("standing orders", "challenge", "=Hulk")
        await self.about("standing orders", ann, "orders", plan="flee", below=40)
        await self.about("standing orders", ann, "orders")
        await self.start("gambits", "challenge", "=Hulk", gambits=True)
        await self.order("gambits", ann, "overload")
        await self.start("fleet convoy", "fleet challenge", "Pair", mission="convoy")
        await self.order("fleet convoy", ann, "fight")
        await self.start("paused", "challenge", "=Hulk")
        await self.about("paused", self.eve, "referee pause")
        card = await self.start("half-declared fleet battle", "fleet challenge", "Pair")
        await self.order("half-declared fleet battle", ann, "fight")
        await world.choose(ben, await world.press(ben, card, "Orders"), "turn_left")
        await self.about("half-declared fleet battle", ben, "orders")
        await world.press(
            ann, await self.start("squadrons", "challenge", "=Hulk", ships=2), "Targets"
        )
        await world.say(self.cat, "practice")
        self.note("second practice")
        await world.say(self.cat, "practice", level="Admiral", ship="Harrier")
        self.note("practice")
        await world.say(ann, "challenge", ship="Ærø Drake")
        self.note("open challenge")
        await world.say(self.cat, "challenge", ship="Harrier", ships=2, teams=True)
        await world.say(self.dan, "challenge")
        self.note("draft challenge")
        await world.say(self.dan, "me leave", days=1)

    async def leave_panels_open(self):
        world, ann = self.world, self.ann
        await world.press(ann, await world.say(ann, "ship build", ship="Harrier"), "Hull +")
        await world.press(ann, await world.say(ann, "ship build"), "Weapons")
        await world.choose(ann, await world.say(ann, "fleet edit", fleet="Pair"), "new")
        await world.choose(ann, await world.say(ann, "fleet build"), "new")
        await world.say(ann, "campaign join", campaign="Open")
        await world.say(self.cat, "campaign leave", campaign="Open")
        await world.say(self.ben, "campaign leave", campaign="League")
        await world.say(self.eve, "campaign end", campaign="Open")
        await self.about("squadrons", ann, "battle resign")
        for command in ("battle list", "rules", "help", "me erase"):
            await world.say(self.eve, command)

    async def leave_questions_open(self):
        world, cat, dan, eve = self.world, self.cat, self.dan, self.eve
        await world.say(dan, "ship register", **sheet("Bully", explosion=220))
        for _ in range(2):
            await world.say(self.ann, "challenge", opponent=dan, ship="=Hulk")
            warning = await world.press(dan, world.posts()[-1], "Accept")
        await world.press(dan, warning, "Accept anyway")
        await world.say(eve, "referee end", world.channel.threads[-1])
        await self.start("substituted", "challenge", "=Hulk")
        await self.about("substituted", eve, "referee substitute", captain=self.ben, substitute=dan)
        await world.say(eve, "campaign substitute", campaign="Open", player=cat, substitute=dan)
        await world.say(self.ben, "campaign join", campaign="Open", ship="Harrier")

    async def go_through_the_front_door(self):
        """Each panel is left open on one of its pages."""
        world, eve, fay = self.world, self.eve, self.fay

        async def page(who, label):
            return await world.press(who, await world.say(who, "play"), label)

        for label in ("Quick duel", "More games", "Host", "Ships", "Hours"):
            await page(fay, label)
        [(league,)] = world.sql("SELECT id FROM campaigns WHERE folded_name = 'league'")
        await world.choose(self.ben, await page(self.ben, "Campaigns"), str(league))
        panel = await world.choose(eve, await page(eve, "Manage"), str(league), menu="campaign")
        await world.press(eve, world.copy_of(panel), "Players")
        paused = str(self.battles["paused"])
        await world.choose(eve, await page(eve, "Manage"), paused, menu="battle")
        await page(eve, "Watch")
        await page(self.cat, "Record")
        await world.say(
            self.cat, "orders", plan="fight", battle=str(self.battles["second practice"])
        )
        await world.press(
            self.cat, world.copy_of(await page(self.cat, "Practice")), "Fight Ensign Rush"
        )
        await world.press(self.gus, await page(self.gus, "Puzzle"), "Evade")
        board = await page(fay, "Puzzle")
        while "Fight" in labels(board):
            board = await world.press(fay, board, "Fight")
        await world.press(fay, board, "Share")

    async def leave_posts_unsent(self):
        await self.start("unposted turn", "challenge", "=Hulk")
        self.world.env.inject_error("POST", "/channels/*/messages", status=503, times=None)
        for who in (self.ann, self.ben):
            await self.order("unposted turn", who, "fight")

    async def start(self, name, command, design, **terms):
        """Ann challenges Ben, and both bring this design. Returns the first card."""
        world, noun = self.world, "fleet" if "fleet" in command else "ship"
        answer = await world.say(self.ann, command, opponent=self.ben, **{noun: design}, **terms)
        await self.pick(self.ann, answer, design)
        await self.pick(self.ben, await world.press(self.ben, world.posts()[-1], "Accept"), design)
        self.note(name)
        return world.posts(world.channel.threads[-1])[-1]

    async def pick(self, who, answer, design):
        while answer.components and not labels(answer):
            answer = await self.world.choose(who, answer, design)

    def note(self, name):
        [(self.battles[name],)] = self.world.sql("SELECT max(id) FROM battles")

    async def about(self, name, who, command, **options):
        return await self.world.say(who, command, battle=str(self.battles[name]), **options)

    async def order(self, name, who, choice):
        await self.about(name, who, "declare", choice=choice)

    async def hand_over(self, name):
        for who in (self.ann, self.ben):
            if "fleet" in name:
                await self.world.press(who, await self.about(name, who, "orders"), "Hand over")
            else:
                await self.about(name, who, "orders", plan="fight")

    async def open_campaign(self, name, form, players, **rules):
        await self.world.say(self.eve, "campaign create", name=name, format=form, **rules)
        for who in players:
            await self.world.say(
                who, "campaign join", campaign=name, ship="Harrier", second="Bulwark"
            )

    async def fight_out_round(self):
        world, players = self.world, {p.id: p for p in (self.ann, self.ben, self.cat, self.dan)}
        for who in players.values():
            if "Ready" in labels(muster := await world.say(who, "campaign send")):
                await world.press(who, muster, "Ready")
        for battle, captain in world.sql("SELECT battle, captain FROM seats WHERE status = 'live'"):
            await world.say(players[captain], "orders", plan="flee", below=30, battle=str(battle))

    async def keep_record(self, name):
        self.keep(f"records/{name}.json", await self.about(name, self.cat, "battle export"))

    def keep(self, name, answer, suffix=""):
        self.files[name] = self.world.file(answer, suffix)
