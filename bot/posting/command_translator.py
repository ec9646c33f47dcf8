"""Gives Discord the commands' descriptions and choices in each language. Names stay as they are."""

from typing import Any

from discord import Locale, app_commands
from discord.app_commands import TranslationContextLocation as Location

from engine import language

_TRANSLATED = (
    Location.command_description,
    Location.group_description,
    Location.parameter_description,
    Location.choice_name,
)


class CommandTranslator(app_commands.Translator):
    async def translate(
        self,
        string: app_commands.locale_str,
        locale: Locale,
        context: app_commands.TranslationContext[Any, Any],
    ) -> str | None:
        if context.location not in _TRANSLATED:
            return None
        words = language.catalogue(language.nearest(locale)).gettext(string.message)
        return words if words != string.message else None
