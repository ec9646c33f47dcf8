"""Sends the bot's commands to Discord, which allows few changes a day: only when they differ."""

import hashlib
import json
import logging
from contextlib import suppress
from typing import Any

from discord import AppCommandType, Locale, app_commands
from discord.app_commands import TranslationContextLocation as Location

from bot.database.connection import Database
from bot.errors import NotSaved
from engine import language

log = logging.getLogger(__name__)

ENTRY_POINT = 4
"""The type of the command that enabling Activities makes. Discord refuses a sync that drops it."""
_TRANSLATED = (
    Location.command_description,
    Location.group_description,
    Location.parameter_description,
    Location.choice_name,
)


class CommandTranslator(app_commands.Translator):
    """Gives the commands' words in each language. Names that people type stay as they are."""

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


async def sync(tree: app_commands.CommandTree[Any], database: Database) -> dict[str, int]:
    """Returns each slash command's id by its full name, such as "table end"."""
    await tree.set_translator(translator := CommandTranslator())
    ours = [await it.get_translated_payload(tree, translator) for it in tree.get_commands()]
    theirs = await tree.fetch_commands()
    if await database.fact("commands") != _digest(ours, theirs):
        if any(command.type.value == ENTRY_POINT for command in theirs):
            # discord.py's own objects leave out the handler that such a command needs.
            http, application = tree.client.http, tree.client.application_id
            whole = await http.get_global_commands(application)
            kept = [command for command in whole if command["type"] == ENTRY_POINT]
            await http.bulk_upsert_global_commands(application, [*ours, *kept])
        else:
            await tree.sync()
        log.info("sent %d commands to Discord", len(ours))
        theirs = await tree.fetch_commands()
        with suppress(NotSaved):  # A full disk must not keep the bot from starting.
            await database.keep_fact("commands", _digest(ours, theirs))
    return {
        name: command.id
        for command in theirs
        if command.type is AppCommandType.chat_input
        for name in _full_names(command)
    }


def _digest(ours: list[dict[str, Any]], theirs: list[app_commands.AppCommand]) -> str:
    """Of our commands and of Discord's, which another version may have replaced."""
    by_id = {command.id: command.to_dict() for command in theirs}
    return hashlib.sha256(json.dumps([ours, by_id], sort_keys=True).encode()).hexdigest()


def _full_names(command: app_commands.AppCommand) -> list[str]:
    parts = [o for o in command.options if isinstance(o, app_commands.AppCommandGroup)]
    return [part.qualified_name for part in parts] or [command.name]
