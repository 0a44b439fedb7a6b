"""Which language a member is answered in, and the commands' own words in each."""

from contextlib import suppress
from functools import cache

import discord
from babel import Locale
from discord import app_commands
from discord.app_commands import TranslationContextLocation as Location

from starduel_cogs.kit.client import Interaction, asker, member_id
from starduel_rules.core.language import has_catalogue, language_for, speak, speaking, tr_as
from starduel_rules.referee.public import StoreUnavailable

LANGUAGES = {
    code: str(Locale.parse(code, sep="-").display_name)
    for code in sorted(each.value for each in discord.Locale)
    if code.startswith("en-") or has_catalogue(code)
}
"""Each in its own words, by Discord's code."""
LANGUAGE_CHOICES = [app_commands.Choice(name=name, value=code) for code, name in LANGUAGES.items()]

_CONTEXTS = {
    Location.command_description: "description",
    Location.group_description: "description",
    Location.parameter_description: "description",
    Location.choice_name: "choice",
}
_LONGEST = 100


class Translator(app_commands.Translator):
    """Commands and options keep their English names."""

    async def translate(
        self,
        string: app_commands.locale_str,
        locale: discord.Locale,
        context: app_commands.TranslationContextTypes,
    ) -> str | None:
        if context.location not in _CONTEXTS or locale.value not in LANGUAGES:
            return None
        return _translation(string.message, _CONTEXTS[context.location], locale.value)


@cache
def _translation(english: str, context: str, code: str) -> str | None:
    """Many commands share an option, and so its words."""
    with speaking(language_for(code)):
        words = tr_as(context, english)
    # One that is too long would make Discord refuse every command.
    return words if words != english and len(words) <= _LONGEST else None


async def speak_to(interaction: Interaction) -> bool:
    """In their language from here on. Returns whether Discord's has changed since it was noted."""
    code = _discords(interaction)
    try:
        known = await interaction.client.referee.players.languages(member_id(interaction.user))
    except StoreUnavailable:
        speak(language_for(code))
        return False
    speak(language_for(known.chosen or code))
    return known.discords != code


async def note_language(interaction: Interaction) -> None:
    with suppress(StoreUnavailable):
        players = interaction.client.referee.players
        await players.note_language(asker(interaction), _discords(interaction))


def _discords(interaction: Interaction) -> str | None:
    """None for any that is answered in English, so that nothing is kept of most members."""
    code = interaction.locale.value
    return code if code in LANGUAGES and not code.startswith("en-") else None
