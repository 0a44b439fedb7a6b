"""What the application's settings in Discord's Developer Portal must be."""

import discord

from starduel_cogs.kit import permissions
from starduel_rules.core.refusal import Refusal


def check_installation(application: discord.AppInfo) -> str:
    """Returns how a server gets the bot, or raises a Refusal that says what to change."""
    if problems := [*_of_the_bot(application), *_of_the_link(application)]:
        raise Refusal(" ".join(["change this in the Developer Portal.", *problems]))
    if application.custom_install_url:
        return f"Add App opens {application.custom_install_url}, which should invite the bot."
    if _link(application) is None:
        return "there is no Add App button, so servers use the invite link."
    return "Add App adds the bot, with all that it needs."


def _of_the_bot(application: discord.AppInfo) -> list[str]:
    problems = []
    if application.interactions_endpoint_url:
        problems.append(
            "Under General Information, clear Interactions Endpoint URL, which takes every "
            "command away from the bot."
        )
    if application.bot_require_code_grant:
        problems.append("Under Bot, turn off Requires OAuth2 Code Grant, which breaks the invite.")
    return problems


def _of_the_link(application: discord.AppInfo) -> list[str]:
    if application.user_integration_config and not application.guild_integration_config:
        return ["Under Installation, tick Guild Install."]
    if application.custom_install_url or (link := _link(application)) is None:
        return []
    problems = []
    if "bot" not in link.scopes:
        problems.append(
            "Under Installation, add the scope bot to Guild Install. Without it, Add App gives a "
            "server the commands but not the bot."
        )
    lacking = permissions.missing(permissions.NEEDED, link.permissions)
    if lacking and not link.permissions.administrator:
        problems.append(f"Under Installation, add these permissions: {', '.join(lacking)}.")
    return problems


def _link(application: discord.AppInfo) -> discord.AppInstallParams | None:
    """An application from before installation contexts has only `install_params`."""
    for_servers = application.guild_integration_config
    return (for_servers and for_servers.oauth2_install_params) or application.install_params
