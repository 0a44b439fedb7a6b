"""Where SimCord's preview behaves unlike Discord.

These reach into SimCord's private parts, which is safe only while its version is pinned.
"""

import asyncio
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any, ClassVar

from discord import app_commands
from simcord import Env, interactions
from simcord.preview import Preview
from simcord.preview._markdown import _FIELD_POLICIES
from simcord.preview._server import PreviewServer

from starduel_cogs.kit.client import Client, Interaction
from starduel_rules.core.refusal import Refusal

_STATIC = Path(__file__).absolute().with_name("static")
_WRAPPED = ("preview.css", "select-drafts.js", "timeline.js")
_ENGLISH_PAYLOAD = interactions.base_payload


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


def set_locale(env: Env, code: str) -> None:
    """SimCord gives every member English, and shows only a command's English descriptions."""

    def payload(backend: Any, **given: Any) -> Any:
        record, sent = _ENGLISH_PAYLOAD(backend, **given)
        return record, sent | {"locale": vars(backend).get("locale", sent["locale"])}

    vars(interactions).update(base_payload=payload)
    vars(env.backend).update(locale=code)
    for command in env.backend.commands[None].values():
        _describe_in(code, command)


def _describe_in(code: str, part: dict[str, Any]) -> None:
    english = part.setdefault("english", part["description"])
    part["description"] = (part.get("description_localizations") or {}).get(code, english)
    for option in part.get("options") or ():
        _describe_in(code, option)
