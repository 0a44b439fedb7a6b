"""Where SimCord's preview behaves unlike Discord.

These reach into SimCord's private parts, which is safe only while its version is pinned.
"""

import asyncio
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any, ClassVar

from discord import app_commands
from simcord import Env
from simcord.preview import Preview
from simcord.preview._markdown import _FIELD_POLICIES
from simcord.preview._server import PreviewServer

from starduel_cogs.kit.client import Client, Interaction
from starduel_rules.core.refusal import Refusal

_STATIC = Path(__file__).absolute().with_name("static")
_WRAPPED = ("preview.css", "select-drafts.js", "timeline.js")


class _Server(PreviewServer):
    """Serves our file in place of SimCord's, which ours imports as `stock-<name>`."""

    # SimCord joins each of these to its own folder, and an absolute path survives that.
    _STATIC_FILES: ClassVar[dict[str, str]] = (
        PreviewServer._STATIC_FILES
        | {f"/{name}": str(_STATIC / name) for name in _WRAPPED}
        | {f"/stock-{name}": name for name in _WRAPPED}
    )
    _STATIC_CONTENT_TYPES: ClassVar[dict[str, str]] = PreviewServer._STATIC_CONTENT_TYPES | {
        str(_STATIC / "preview.css"): "text/css"
    }


def mend_page(preview: Preview) -> Preview:
    """For a preview that is not yet entered."""
    # Discord shows small print in an embed's description too.
    _FIELD_POLICIES["embed_description"]["subtext"] = True
    preview._server = _Server(preview, preview._server._requested_port)
    return preview


def wait_out_slow_work(env: Env) -> None:
    """SimCord gives up on a bot that works past `settle_timeout`, and leaves the page stale.

    A longer timeout would not do, because it also waits for any timer that is due within it.
    """
    settle, advance = env._settle_internal, env._advance_to

    async def settle_at_last(**options: Any) -> None:
        while True:
            with suppress(TimeoutError):
                return await settle(**options)
            options.pop("_deadline", None)

    async def advance_at_last(target: float, deadline: float) -> None:
        while True:
            with suppress(TimeoutError):
                return await advance(target, deadline)
            deadline = asyncio.get_running_loop().time() + env.settle_timeout

    vars(env).update(_settle_internal=settle_at_last, _advance_to=advance_at_last)


def queue_actions(preview: Preview) -> asyncio.Lock:
    """Returns a lock that the visitor's actions wait for.

    SimCord fails one that comes while the clock is being moved, and the page then sends no more.
    """
    turn, act = asyncio.Lock(), preview._action

    async def act_in_turn(context_id: str | None, body: Mapping[str, Any]) -> dict[str, Any]:
        async with turn:
            return await act(context_id, body)

    vars(preview).update(_action=act_in_turn)
    return turn


def excuse_refusals(bot: Client) -> None:
    """Once started, SimCord counts all that reaches the tree's error handler as a crash."""
    tree = bot.tree
    counted = tree.on_error

    @tree.error
    async def on_error(interaction: Interaction, error: app_commands.AppCommandError) -> None:
        if isinstance(error.__cause__, Refusal):
            await type(tree).on_error(tree, interaction, error)
        else:
            await counted(interaction, error)
