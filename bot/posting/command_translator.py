"""Gives Discord the commands' words in each language. Names that people type stay as they are."""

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
        is_label = isinstance(context.data, app_commands.ContextMenu)
        if context.location not in _TRANSLATED and not is_label:
            return None
        words = language.catalogue(language.nearest(locale)).gettext(string.message)
        return words if words != string.message else None
