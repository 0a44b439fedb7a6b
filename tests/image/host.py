"""The stand-in for Discord, with its bot in the image, and buildah doing Compose's part."""

import asyncio
import json
import os
import shlex
import shutil
import signal
import subprocess
from pathlib import Path
from types import SimpleNamespace

from tests.wire.stand_in import TOKEN, StandIn

IMAGE = "localhost/starduel"
"""As `.ci/image` tags it."""


def buildah(*arguments):
    return subprocess.check_output(["buildah", *arguments], text=True).strip()


class Containers:
    """The service's, and one for `docker compose run`. Each is a slow copy of the whole image."""

    def __init__(self):
        self.config = json.loads(buildah("inspect", "--type", "image", IMAGE))["Docker"]["config"]
        [self.mount_point] = self.config["Volumes"]
        self.service, self.one_off = self._new(), self._new()

    def _new(self):
        container = buildah("from", "--pull-never", IMAGE)
        # Or buildah would at times mount an empty volume of its own there, in place of ours.
        buildah("config", "--volume", f"{self.mount_point}-", container)
        return container


class Host(StandIn):
    def __init__(self, folder, containers):
        self.volume = folder / "volume"
        super().__init__(self.volume)
        self.folder, self.containers = folder, containers
        self.config, self.mount_point = containers.config, containers.mount_point
        # As Docker makes a named volume: from the image's folder, with its owner and mode.
        seed = buildah("mount", containers.service) + self.mount_point
        subprocess.run(["cp", "--archive", seed, self.volume], check=True)
        (folder / "output.txt").touch()

    def _command_line(self, container, command, *options):
        """Buildah applies the image's user, environment and folder, but not its entrypoint."""
        return [
            *("buildah", "run", "--volume", f"{self.volume}:{self.mount_point}"),
            *("--env", f"DISCORD_TOKEN={TOKEN}", *options, container, "--", *command),
        ]

    async def launch(self):
        redirect = shutil.copytree(
            Path(__file__).with_name("to_stand_in"), self.folder / "redirect", dirs_exist_ok=True
        )
        command_line = self._command_line(
            self.containers.service,
            self.config["Entrypoint"] + self.config["Cmd"],
            *("--volume", f"{redirect}:/redirect:ro", "--env", "PYTHONPATH=/redirect"),
            *("--env", f"STAND_IN_PORT={self.port}"),
        )
        with (self.folder / "output.txt").open("ab") as output:
            self.process = await asyncio.create_subprocess_exec(
                *command_line, stdin=subprocess.DEVNULL, stdout=output, stderr=output
            )

    async def boot(self):
        logins = self.logins
        await self.launch()
        await self.until(lambda: self.logins > logins or not self.is_running)
        assert self.is_running, self.output
        await self.until(lambda: self.sql("SELECT 1 FROM pulse WHERE connected"))

    @property
    def is_running(self):
        return self.process is not None and self.process.returncode is None

    def bot_pid(self):
        """The first process beneath buildah's own, which is the one that Docker would signal."""
        pid = self.process.pid
        while Path(f"/proc/{pid}/cmdline").read_text().startswith("buildah"):
            pid = int(subprocess.check_output(["pgrep", "--parent", str(pid)]))
        return pid

    async def send(self, number):
        """Returns the bot's exit status."""
        os.kill(self.bot_pid(), number)
        return await self.process.wait()

    async def kill(self):
        if self.is_running:
            await self.send(signal.SIGKILL)

    async def execute(self, *command, container=None, given=b""):
        process = await asyncio.create_subprocess_exec(
            *self._command_line(container or self.containers.service, command),
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
        )
        said, _ = await process.communicate(given)
        return SimpleNamespace(status=process.returncode, said=said.decode())

    async def health(self):
        form, *command = self.config["Healthcheck"]["Test"]
        assert form == "CMD"
        return await self.execute(*command)

    async def follow(self, steps):
        """Does what each of these `docker compose` lines asks, and fails if one does."""
        for line in steps.replace("\\\n", "").splitlines():
            docker, compose, *words = shlex.split(line)
            assert (docker, compose) == ("docker", "compose")
            if result := await self._compose(words):
                assert result.status == 0, f"{line}\n{result.said}"

    async def _compose(self, words):
        one_off = self.containers.one_off
        match words:
            case ["up", "-d"] | ["start"]:
                await self.boot()
            case ["stop"]:
                if self.is_running:
                    assert await self.send(signal.SIGTERM) == 0, self.output
            case ["exec", "starduel", *command]:
                assert self.is_running
                return await self.execute(*command)
            case ["cp", source, "."]:
                name = Path(source.removeprefix("starduel:")).relative_to(self.mount_point)
                shutil.copy(self.volume / name, self.folder)
            case ["run", "--rm", "starduel", *arguments]:
                return await self.execute(*self.config["Entrypoint"], *arguments, container=one_off)
            case ["run", "--rm", "-T", "--entrypoint", program, "starduel", *arguments, "<", file]:
                given = (self.folder / file).read_bytes()
                return await self.execute(program, *arguments, container=one_off, given=given)
            case _:
                raise AssertionError(f"Nothing here stands in for: docker compose {words}")
        return None
