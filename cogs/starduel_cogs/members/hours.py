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
from starduel_cogs.kit.text import moment, plain
from starduel_rules.core.durations import DAY, write_duration
from starduel_rules.core.language import tr, tr_count, translatable
from starduel_rules.core.refusal import Refusal
from starduel_rules.referee.public import Preferences
from starduel_rules.referee.time.availability import leave_left, write_quiet_hours
from starduel_rules.referee.time.time_zones import write_time_zone

PINGS = {"mention": "by mention", "dm": "by DM", "none": "not at all"}
_CALLS = {
    # Translators: to call a member is to tell them that it is their turn.
    "mention": translatable("Call me by mention"),
    "dm": translatable("Call me by DM"),
    "none": translatable("Do not call me"),
}
_CALLED = {
    "mention": translatable("You are called by mention."),
    "dm": translatable("You are called by DM."),
    "none": translatable("You are called not at all."),
}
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
                    raise Refusal(tr("You are already on leave, so nothing changed."))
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
            tr("Your hours"),
            city=Box(tr("Your nearest big city"), write_time_zone(chosen.time_zone)),
            hours=Box(tr("Quiet hours, such as 23-7"), hours, is_required=False),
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
    lead = (
        "" if days else tr("Welcome back. Each battle that waited for you starts its turn again.")
    )
    if days and chosen.leave_until > chosen.leave_taken[-1][0] + days * DAY:
        lead = tr_count(
            "You were already on leave, so I added {count} day to its end.",
            "You were already on leave, so I added {count} days to its end.",
            days,
        )
    return hours_card(chosen, referee.now(), lead)


def hours_card(chosen: Preferences, now: int, lead: str = "", *, in_server: bool = True) -> Card:
    style = tr("Your answers are plain, for a screen reader.") if chosen.plain else ""
    if not in_server:
        shown = embed(
            tr("Your preferences"), tr("Your hours are set in each server, from `/play`."), style
        )
        return Card(lead, shown, [[_language_menu(chosen)], [_style_button(chosen), home_button()]])
    zone = write_time_zone(chosen.time_zone)
    clock = datetime.fromtimestamp(now, ZoneInfo(chosen.time_zone)).strftime("%H:%M")
    lines = [
        tr("Time zone: {zone}, where it is now {time}", zone=plain(zone), time=clock),
        tr("Quiet hours: {hours}", hours=write_quiet_hours(chosen.quiet_hours))
        if chosen.quiet_hours
        else tr("Quiet hours: none"),
        tr(_CALLED[chosen.pings]),
        tr_count(
            "Leave in hand: {count} day", "Leave in hand: {count} days", leave_left(chosen, now)
        ),
    ]
    calls = options_of({way: tr(words) for way, words in _CALLS.items()}, chosen.pings)
    rows = [[Prefer(what="pings").menu(tr("How to call you"), calls)]]
    buttons = [OpenHours().button(tr("Set my hours")), _style_button(chosen), home_button()]
    if chosen.leave_until > now:
        until = moment(chosen.leave_until)
        lines.append(tr("On leave until {time}. Your deadlines wait for you.", time=until))
        lines.append(
            tr("A campaign's round still ends on its date, so give standing orders there.")
        )
        buttons.insert(0, Prefer(what="return").button(tr("I am back")))
    elif days := [each for each in _DAYS_OFFERED if each <= leave_left(chosen, now)]:
        spans = options_of({each: write_duration(each * DAY) for each in days}, None)
        rows.append([Prefer(what="leave").menu(tr("Take leave: your deadlines wait"), spans)])
    return Card(
        lead,
        embed(tr("Your preferences"), "\n".join(lines), style),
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
        return Prefer(what="pictorial").button(tr("Usual answers"))
    return Prefer(what="plain").button(tr("Plain answers"))
