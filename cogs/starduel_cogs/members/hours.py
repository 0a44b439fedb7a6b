"""The panel for a member's hours, leave and other preferences."""

from datetime import datetime
from typing import Literal
from zoneinfo import ZoneInfo

from discord.ext import commands

from starduel_cogs.kit.answers import replace
from starduel_cogs.kit.card import Card, embed
from starduel_cogs.kit.client import Interaction, asker
from starduel_cogs.kit.control import Box, Control, Item, options_of
from starduel_cogs.kit.home import home_button
from starduel_cogs.kit.languages import LANGUAGES, speak_to
from starduel_cogs.kit.router import filled, handles, picked, picked_number
from starduel_cogs.kit.text import counted, moment, plain
from starduel_rules.core.durations import DAY
from starduel_rules.core.language import tr
from starduel_rules.core.refusal import Refusal
from starduel_rules.referee.public import Preferences
from starduel_rules.referee.time.availability import leave_left, write_quiet_hours
from starduel_rules.referee.time.time_zones import write_time_zone

PINGS = {"mention": "by mention", "dm": "by DM", "none": "not at all"}
_CALLS = {"mention": "Call me by mention", "dm": "Call me by DM", "none": "Do not call me"}
AS_DISCORD = "discord"
"""In place of a language: whichever Discord has for the member."""
_DAYS_OFFERED = (1, 2, 3, 5, 7, 10, 14, 21)


class Prefer(Control):
    code = "prefer"
    what: Literal["pings", "leave", "return", "plain", "pictorial", "language"]


class OpenHours(Control):
    code = "ask-hours"
    opens_form = True


class SetHours(Control):
    code = "hours"


class HoursCog(commands.Cog):
    @handles(Prefer)
    async def press(self, interaction: Interaction, control: Prefer) -> None:
        players, member = interaction.client.referee.players, asker(interaction)
        now = interaction.client.referee.now()
        match control.what:
            case "pings":
                card = hours_card(
                    await players.prefer(member, None, None, picked(interaction)), now
                )
            case "leave":
                # A double tap would otherwise take the days twice.
                if (await players.preferences(member)).leave_until > now:
                    raise Refusal("You are already on leave, so nothing changed.")
                card = await take_leave(interaction, picked_number(interaction))
            case "return":
                card = await take_leave(interaction, 0)
            case "plain" | "pictorial":
                chosen = await players.prefer_plain(member, is_plain=control.what == "plain")
                card = hours_card(chosen, now, in_server=member.server_or_none is not None)
            case "language":
                chosen = await choose_language(interaction, picked(interaction))
                card = hours_card(chosen, now, in_server=member.server_or_none is not None)
        await replace(interaction, card)

    @handles(OpenHours)
    async def ask(self, interaction: Interaction, control: OpenHours) -> None:
        chosen = await interaction.client.referee.players.preferences(asker(interaction))
        hours = write_quiet_hours(chosen.quiet_hours) if chosen.quiet_hours else ""
        form = SetHours().form(
            "Your hours",
            city=Box("Your nearest big city", write_time_zone(chosen.time_zone)),
            hours=Box("Quiet hours, such as 23-7", hours, is_required=False),
        )
        await interaction.response.send_modal(form)

    @handles(SetHours)
    async def set_hours(self, interaction: Interaction, control: SetHours) -> None:
        referee, typed = interaction.client.referee, filled(interaction)
        hours = typed.get("hours", "").strip() or "off"
        chosen = await referee.players.prefer(asker(interaction), typed.get("city"), hours, None)
        await replace(interaction, hours_card(chosen, referee.now()))


async def choose_language(interaction: Interaction, code: str) -> Preferences:
    """The answer is already in it."""
    chosen = await interaction.client.referee.players.prefer_language(
        asker(interaction), code if code in LANGUAGES else None
    )
    await speak_to(interaction)
    return chosen


async def take_leave(interaction: Interaction, days: int) -> Card:
    referee = interaction.client.referee
    chosen = await referee.players.take_leave(asker(interaction), days)
    lead = "" if days else "Welcome back. Each battle that waited for you starts its turn again."
    if days and chosen.leave_until > chosen.leave_taken[-1][0] + days * DAY:
        lead = f"You were already on leave, so I added {counted(days, 'day')} to its end."
    return hours_card(chosen, referee.now(), lead)


def hours_card(chosen: Preferences, now: int, lead: str = "", *, in_server: bool = True) -> Card:
    style = "Your answers are plain, for a screen reader." if chosen.plain else ""
    if not in_server:
        shown = embed("Your preferences", "Your hours are set in each server, from `/play`.", style)
        return Card(lead, shown, [[_language_menu(chosen)], [_style_button(chosen), home_button()]])
    lines = [
        f"Time zone: {plain(write_time_zone(chosen.time_zone))}, where it is now "
        f"{datetime.fromtimestamp(now, ZoneInfo(chosen.time_zone)):%H:%M}",
        f"Quiet hours: {write_quiet_hours(chosen.quiet_hours) if chosen.quiet_hours else 'none'}",
        f"You are called {PINGS[chosen.pings]}.",
        f"Leave in hand: {counted(leave_left(chosen, now), 'day')}",
    ]
    rows = [[Prefer(what="pings").menu("How to call you", options_of(_CALLS, chosen.pings))]]
    buttons = [OpenHours().button("Set my hours"), _style_button(chosen), home_button()]
    if chosen.leave_until > now:
        lines.append(f"On leave until {moment(chosen.leave_until)}. Your deadlines wait for you.")
        lines.append("A campaign's round still ends on its date, so give standing orders there.")
        buttons.insert(0, Prefer(what="return").button("I am back"))
    elif days := [each for each in _DAYS_OFFERED if each <= leave_left(chosen, now)]:
        spans = options_of({each: counted(each, "day") for each in days}, None)
        rows.append([Prefer(what="leave").menu("Take leave: your deadlines wait", spans)])
    return Card(
        lead,
        embed("Your preferences", "\n".join(lines), style),
        [*rows, [_language_menu(chosen)], buttons],
    )


def _language_menu(chosen: Preferences) -> Item:
    # The globe can be found by somebody who reads nothing else on the card.
    names = {AS_DISCORD: tr("Same language as my Discord"), **LANGUAGES}
    labels = {code: f"🌐 {name}" for code, name in names.items()}
    return Prefer(what="language").menu(
        tr("Language"), options_of(labels, chosen.language or AS_DISCORD)
    )


def _style_button(chosen: Preferences) -> Item:
    if chosen.plain:
        return Prefer(what="pictorial").button("Usual answers")
    return Prefer(what="plain").button("Plain answers")
