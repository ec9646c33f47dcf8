"""Looks for marks in all that the bot stores, shows and draws."""

import io
import pickle
from collections.abc import Iterator
from typing import Any

import discord

from testkit import pictures
from testkit.club import Club, Shown
from testkit.random_play import marks
from testkit.random_play.rows import RowSearch, Sighting, in_blob
from testkit.seeding import Patch

_WRITTEN = (discord.MessageType.default.value, discord.MessageType.reply.value)
"""Discord's own notices are not the bot's to change."""


class Search:
    def __init__(self, club: Club, patch: Patch) -> None:
        self._club, self._requests = club, 0
        self._lately: list[Sighting] = []
        self._rows = RowSearch()
        send = pictures.as_sent

        def watched(value: Any) -> Any:
            if callable(value):
                self._lately.append(("a drawing job", _in_object(value)))
            return send(value)

        patch(pictures, "as_sent", watched)

    def note_answer(self, shown: Shown) -> None:
        self._lately.append(("a private answer's file", self.in_files_of(shown)))

    def lately(self) -> list[Sighting]:
        """What has gone to Discord, or to a worker, since the last call."""
        requests = self._club.env.http_requests
        sent = [
            ("a request to Discord", marks.in_text(str(r.json))) for r in requests[self._requests :]
        ]
        found, self._lately, self._requests = [*self._lately, *sent], [], len(requests)
        return found

    def everywhere(self) -> Iterator[Sighting]:
        """What the channels show and the database holds now."""
        backend = self._club.env.backend
        for channel in backend.channels.values():
            yield "a channel's name", marks.in_text(channel.name or "")
            for message in backend.messages[channel.id].values():
                is_ours = message.author_id == backend.bot_user.id and message.type in _WRITTEN
                if is_ours and not message.is_ephemeral:
                    words = f"{message.content} {message.components} {message.attachments}"
                    yield "a post", marks.in_text(words)
                    yield "a post's file", self.in_files_of(Shown(self._club.env, message))
        yield from self._rows.in_database(self._club.settings.database)

    def in_files_of(self, shown: Shown) -> set[str]:
        files = (self._club.env.backend.cdn.get(file["url"]) for file in shown.stored.attachments)
        return {mark for data in files if data for mark in marks.in_file(data)}


def _in_object(value: Any) -> set[str]:
    """The marks in each text and file that pickling it would carry."""
    found: set[str] = set()

    class Reader(pickle.Pickler):
        def persistent_id(self, part: Any) -> int | None:
            if isinstance(part, str):
                found.update(marks.in_text(part))
            elif isinstance(part, bytes):
                found.update(in_blob(part))
            is_code = callable(part) and hasattr(part, "__code__")
            return 0 if is_code or isinstance(part, str | bytes) else None

    Reader(io.BytesIO()).dump(value)
    return found
