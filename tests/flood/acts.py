"""Things that a member can do, in a form that can be done again on a copy of the database."""

from dataclasses import dataclass, field

from discord import ComponentType
from simcord.backend import serializers
from simcord.results import InteractionResult, ResponseMessage

_UNANSWERED = "A panel"
_EPHEMERAL = 64
_BY_COMMAND = {"id": "1", "type": 2, "authorizing_integration_owners": {}}


@dataclass(frozen=True)
class Command:
    command: str
    options: dict = field(default_factory=dict)

    @property
    def name(self):
        return f"/{self.command}"

    async def send(self, world, who, lap=0):
        return await who.slash(world.channel, self.command, **self.options)


@dataclass(frozen=True)
class Typing:
    command: str
    option: str
    typed: str

    @property
    def name(self):
        return f"typing in {self.option}"

    async def send(self, world, who, lap=0):
        await who.autocomplete(world.channel, self.command, self.option, self.typed)
        # SimCord gives only the choices, and over the wire they have yet to come.
        return InteractionResult(world.env, next(reversed(world.env.backend.interactions.values())))


@dataclass(frozen=True)
class Press:
    control: dict
    """A button or a menu, as Discord has it."""

    @property
    def name(self):
        return self.control["custom_id"].partition(":")[0]

    async def send(self, world, who, lap=0):
        """On a private message of its own. Each lap picks other values from a menu."""
        backend, custom_id = world.env.backend, self.control["custom_id"]
        user = serializers.user_payload(backend.users[who.id])
        stored = backend.create_message(
            world.channel.id,
            backend.bot_user.id,
            _UNANSWERED,
            components=[{"type": 1, "components": [self.control]}],
            flags=_EPHEMERAL,
            interaction_metadata=_BY_COMMAND | {"user": user},
            broadcast=False,
        )
        message = ResponseMessage(world.env, stored)
        if "options" in self.control:
            values = [option["value"] for option in self.control["options"]]
            picks = range(lap, lap + self.control.get("max_values", 1))
            picked = {values[-1 - n % len(values)]: None for n in picks}
            return await who.select(message, list(picked), custom_id=custom_id)
        if self.control["type"] == ComponentType.user_select.value:
            return await who.select(message, [world.bob], custom_id=custom_id)
        return await who.click(message, custom_id=custom_id)


@dataclass(frozen=True)
class Form:
    """Each empty box is filled to its limit."""

    opener: Press
    name: str

    async def send(self, world, who, lap=0):
        shown = await self.opener.send(world, who)
        await world.until(lambda: shown.acknowledged)
        if not shown.modal:
            return shown
        boxes = [row["component"] for row in shown.modal["components"]]
        typed = {box["custom_id"]: box.get("value") or "x" * box["max_length"] for box in boxes}
        return await who.submit_modal(shown, typed)


def answers_to(result):
    shown = [*result.followups, result.response]
    return [m for m in shown if m and m.content != _UNANSWERED and (m.content or m.embeds)]


def is_answered(result):
    return bool(result.modal or result.autocomplete_choices is not None or answers_to(result))
