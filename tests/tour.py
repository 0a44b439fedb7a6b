"""Every command and every autocomplete once, each in a state where it does its real work."""

from discord import app_commands

from tests.ships import sheet
from tests.world import private, text


def every_command(bot):
    commands = [each for each in bot.tree.walk_commands() if isinstance(each, app_commands.Command)]
    return {command.qualified_name: command for command in commands}


class Tour:
    def __init__(self, world, lap, around):
        """`around` is given each action's name, and awaits it."""
        self.world, self.around = world, around
        self.a, self.b, self.c = (world.member(f"{name}{lap}") for name in "abc")
        self.channel = world.server.create_text_channel(f"lap-{lap}")
        self.lap = lap

    async def run(self, who, command, /, **options):
        return private(
            await self.around(f"/{command}", who.slash(self.channel, command, **options))
        )

    async def take(self):
        await self.world.env.settle()
        for part in (self.designs, self.battle, self.campaign, self.server):
            await part()

    async def designs(self):
        a = self.a
        for who in (a, self.b):
            await self.run(who, "ship register", **sheet("Hulk"))
        await self.run(a, "ship edit", ship="Hulk", damcon=1)
        for noun, stock in (("ship", "Harrier"), ("fleet", "Home Guard")):
            await self.run(a, f"{noun} copy", **{noun: stock}, name="Copy")
            await self.run(a, f"{noun} show", **{noun: "Copy"})
            for command in ("list", "build"):
                await self.run(a, f"{noun} {command}")
            data = self.world.file(await self.run(a, f"{noun} export"))
            await self.run(a, f"{noun} retire", **{noun: "Copy"})
            await self.run(self.c, f"{noun} import", file=("file.json", data))
            admin = self.world.admin
            await self.run(admin, f"{noun} import", file=("file.json", data), library=True)
            await self.run(admin, f"{noun} retire", **{noun: "Copy"}, library=True)
        await self.run(a, "fleet edit", fleet="Home Guard")
        await self.run(a, "odds", ship="Harrier", enemy="Bulwark")

    async def battle(self):
        world, a, b, admin = self.world, self.a, self.b, self.world.admin
        await self.run(a, "challenge", opponent=b, turns=5)
        accepted = await world.press(b, world.posts(self.channel)[-1], "Accept")
        which = {"battle": text(accepted).split()[1]}
        await self.run(self.c, "predict", side="a", **which)
        await self.run(self.c, "battle follow", captain=a)
        await self.run(a, "declare", choice="fight")
        await self.run(a, "orders", plan="fight")
        for command in ("status", "log", "follow", "resign"):
            await self.run(b, f"battle {command}")
        for command in ("battle list", "me waiting", "ladder", "predictions", "help", "rules"):
            await self.run(b, command)
        for command in ("play", "puzzle", "honours"):
            await self.run(b, command)
        for name, command in every_command(world.env.bot).items():
            for option in (each.name for each in command.parameters if each.autocomplete):
                typist = admin if name.startswith("settings") else b
                typing = typist.autocomplete(self.channel, name, option, "")
                await self.around(f"/{name} {option}:", typing)
        for command in ("pause", "resume", "move"):
            await self.run(admin, f"referee {command}", **which)
        await self.run(admin, "referee extend", by="1h", **which)
        await self.run(admin, "referee substitute", captain=b, substitute=self.c, **which)
        await self.run(admin, "referee end", draw=True, **which)
        for command in ("export", "review"):
            await self.run(a, f"battle {command}")
        await self.run(a, "practice")
        await self.run(b, "fleet challenge", fleet="Home Guard")

    async def campaign(self):
        a, b, master, which = self.a, self.b, self.world.admin, {"campaign": f"Cup {self.lap}"}
        await self.run(
            master, "campaign create", name=f"Cup {self.lap}", format="series", approval=True
        )
        for who in (a, b):
            await self.run(who, "campaign join", ship="Harrier", second="Bulwark", **which)
        await self.run(master, "campaign fill", computers=0, **which)
        await self.run(self.c, "battle follow", **which)
        for command in (
            "approve",
            "start",
            "pause",
            "resume",
            "move",
            "board",
            "standings",
            "export",
        ):
            await self.run(master, f"campaign {command}", **which)
        for command in ("send", "leave"):
            await self.run(a, f"campaign {command}", **which)
        await self.run(a, "campaign list")
        await self.run(a, "campaign roster", **which)
        await self.run(master, "campaign extend", by="1h", **which)
        await self.run(master, "campaign substitute", player=b, substitute=self.c, **which)
        await self.run(master, "campaign end", **which)
        await self.run(master, "campaign drop", player=self.c, **which)
        await self.run(master, "campaign overrule", player=a, round=1, points=3, **which)

    async def server(self):
        admin = self.world.admin
        for command in ("show", "check", "referee", "feed", "call", "cap", "ban"):
            await self.run(admin, f"settings {command}")
        await self.run(admin, "settings threads", enabled=True)
        await self.run(admin, "settings seasons", enabled=True)
        await self.run(admin, "settings limit", to="any")
        await self.run(admin, "settings advice", enabled=True)
        await self.run(admin, "settings rules", optional_rules="none")
        await self.run(admin, "settings pace", time="1d")
        await self.run(self.a, "me preferences", time_zone="Berlin")
        await self.run(self.a, "me leave", days=1)
        for command in ("record", "export"):
            await self.run(self.a, f"me {command}")
        await self.world.press(self.a, await self.run(self.a, "me erase"), "Erase")
        await self.run(admin, "settings language", language="en-GB")
