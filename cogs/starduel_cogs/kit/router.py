"""Takes every press, menu choice and form to its handler.

discord.py's own DynamicItem silently drops a press whose button has since left the message,
which is just what a late press is, and it has no equal for forms.
"""

import inspect
import re
from collections.abc import Awaitable, Callable, Mapping
from typing import Any, TypeVar

import discord
from discord.ext import commands

from starduel_cogs.kit.answers import admit, answer_error
from starduel_cogs.kit.client import Interaction
from starduel_cogs.kit.control import Control
from starduel_cogs.kit.languages import speak_to
from starduel_rules.core.language import tr, translatable
from starduel_rules.core.refusal import Refusal

ControlT = TypeVar("ControlT", bound=Control)
CogT = TypeVar("CogT", bound=commands.Cog)
Handler = Callable[[CogT, Interaction, ControlT], Awaitable[None]]

_RETIRED = translatable("That button no longer does anything. Try /play.")
_ROUTED = {discord.InteractionType.component, discord.InteractionType.modal_submit}


def handles(kind: type[ControlT]) -> Callable[[Handler[CogT, ControlT]], Handler[CogT, ControlT]]:
    """Marks a cog's method as the handler of one kind of control."""

    def mark(method: Handler[CogT, ControlT]) -> Handler[CogT, ControlT]:
        vars(method)["control"] = kind
        return method

    return mark


def chosen(interaction: Interaction) -> list[str]:
    """The values picked in a menu. A button has none."""
    return list(_data(interaction).get("values", ()))


def picked(interaction: Interaction) -> str:
    """The value picked in a menu that takes just one."""
    if values := chosen(interaction):
        return values[0]
    raise Refusal(tr(_RETIRED))


def picked_number(interaction: Interaction) -> int:
    if not re.fullmatch(r"[0-9]{1,19}", value := picked(interaction)) or int(value) >= 2**63:
        raise Refusal(tr(_RETIRED))
    return int(value)


def filled(interaction: Interaction) -> dict[str, str]:
    """What was typed into a form, by field."""
    boxes = (row["component"] for row in _data(interaction).get("components", ()))
    return {box["custom_id"]: box.get("value") or "" for box in boxes}


def _data(interaction: Interaction) -> Mapping[str, Any]:
    """discord.py gives its shape only as a union of every kind of interaction's."""
    return interaction.data or {}


class Router:
    def __init__(self) -> None:
        self._routes: dict[str, tuple[type[Control], Callable[..., Awaitable[None]]]] = {}

    def add(self, cog: commands.Cog) -> None:
        for _, method in inspect.getmembers(cog, inspect.ismethod):
            if kind := getattr(method, "control", None):
                if kind.code in self._routes:
                    raise ValueError(f"Two kinds of control have the code {kind.code}.")
                self._routes[kind.code] = kind, method

    async def on_interaction(self, interaction: Interaction) -> None:
        if interaction.type not in _ROUTED:
            return
        try:
            if (route := self._read(interaction.custom_id or "")) is None:
                await speak_to(interaction)
                raise Refusal(tr(_RETIRED))
            control, handler = route
            if await admit(interaction, is_free=control.is_free, defer=not control.opens_form):
                await handler(interaction, control)
        except Exception as error:
            await answer_error(interaction, error)

    def _read(self, custom_id: str) -> tuple[Control, Callable[..., Awaitable[None]]] | None:
        try:
            kind, handler = self._routes[custom_id.partition(":")[0]]
            return kind.read(custom_id), handler
        except (KeyError, ValueError):
            return None
