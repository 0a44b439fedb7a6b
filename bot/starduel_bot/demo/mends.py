"""Where SimCord's preview behaves unlike Discord.

These reach into SimCord's private parts, which is safe only while its version is pinned.
"""

from pathlib import Path
from typing import ClassVar

from discord import app_commands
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
