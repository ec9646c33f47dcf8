"""Looks for marks in all that the bot stores, shows and draws."""

import io
import pickle
import sqlite3
import zlib
from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import closing, suppress
from functools import lru_cache
from typing import Any, TypeAlias

import discord

from bot.database import packing
from testkit import pictures
from testkit.club import Club, Shown
from testkit.random_play import marks
from testkit.seeding import Patch

Sighting: TypeAlias = tuple[str, Iterable[str]]
"""A kind of place, and the marks in it."""

_WRITTEN = (discord.MessageType.default.value, discord.MessageType.reply.value)
"""Discord's own notices are not the bot's to change."""


class Search:
    def __init__(self, club: Club, patch: Patch) -> None:
        self._club, self._requests = club, 0
        self._lately: list[Sighting] = []
        self._states: dict[bytes, set[str]] = {}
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
        yield from self._rows()

    def in_files_of(self, shown: Shown) -> set[str]:
        files = (self._club.env.backend.cdn.get(file["url"]) for file in shown.stored.attachments)
        return {mark for data in files if data for mark in marks.in_file(data)}

    def _rows(self) -> Iterator[Sighting]:
        with closing(sqlite3.connect(self._club.settings.database)) as database:
            listed = database.execute("SELECT name FROM sqlite_master WHERE type = 'table'")
            for (table,) in listed.fetchall():
                values = [
                    value for row in database.execute(f"SELECT * FROM {table}") for value in row
                ]
                found = marks.in_text(" ".join(str(v) for v in values if not isinstance(v, bytes)))
                blobs = (value for value in values if isinstance(value, bytes))
                yield f"a row of {table}", found.union(*map(_in_blob, blobs))
            games: dict[int, dict[int, bytes]] = defaultdict(dict)
            for game, number, blob in database.execute("SELECT table_id, number, state FROM steps"):
                games[game][number] = blob
        for states in games.values():
            for number, blob in states.items():
                if blob not in self._states:
                    self._states[blob] = marks.in_text(
                        packing.unpack(number, states)[number].decode()
                    )
                yield "a game's state", self._states[blob]


@lru_cache(4096)
def _in_blob(blob: bytes) -> frozenset[str]:
    with suppress(zlib.error):
        blob = zlib.decompress(blob)
    return marks.in_file(blob)


def _in_object(value: Any) -> set[str]:
    """The marks in each text and file that pickling it would carry."""
    found: set[str] = set()

    class Reader(pickle.Pickler):
        def persistent_id(self, part: Any) -> int | None:
            if isinstance(part, str):
                found.update(marks.in_text(part))
            elif isinstance(part, bytes):
                found.update(_in_blob(part))
            is_code = callable(part) and hasattr(part, "__code__")
            return 0 if is_code or isinstance(part, str | bytes) else None

    Reader(io.BytesIO()).dump(value)
    return found
