"""Kills the bot as it upgrades a released database."""

import json
import re
import shutil
import sqlite3
import tarfile
import tempfile
from collections import Counter
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from random import Random
from signal import SIGKILL
from typing import Any

from bot.database import backups, files, schema
from testkit.loopback.audit import Finding
from testkit.loopback.process import ROOT, BotProcess
from testkit.loopback.world import Message
from testkit.soak.lives import Life, Tripwire

FAULT = "broken upgrades"
RELEASES = tuple(ROOT / "tests/fixtures" / name for name in ("release-1", "release-2"))
STILL_POSTED = "Lobbyword"
"""The second release took this down, but could not reach the posts that showed it."""
_PLAYED = "SELECT table_id, number, seat, round FROM steps"


class Upgrade:
    """The data folder and the server of a release, from its `stored.tar.xz` and `discord.json`."""

    def __init__(self, release: Path, bot: BotProcess) -> None:
        self._bot, self._database = bot, bot.settings.database
        with tarfile.open(release / "stored.tar.xz") as archive:
            stored = {it.name: file.read() for it in archive if (file := archive.extractfile(it))}
        self._database.parent.mkdir()
        for name in (name for name in stored if name.startswith("data/")):
            (bot.folder / name).write_bytes(stored[name])
        server, discord = json.loads((release / "discord.json").read_bytes()), bot.discord
        self._guild = discord.add_guild(id=server["guild"])
        for name, id_ in server["people"].items():
            discord.add_user(name, id=id_)
        places = {name: {"channel": id_} for name, id_ in server.get("channels", {}).items()}
        posts = json.loads(stored.get("posts.json", "{}"))
        for name, place in (places := places | server["tables"]).items():
            parent = place.get("parent") and discord.channels[places[place["parent"]]["channel"]]
            channel = discord.add_channel(self._guild, parent, id=place["channel"])
            for post in posts.get(name, ()):
                channel.messages[post["id"]] = Message(channel, id=post["id"], nonce=0)
                channel.messages[post["id"]].write(post, {})
        with _copy_of(self._database) as copy:
            self._before, self._played = _contents(copy), set(_rows(copy, _PLAYED))
            owing = _rows(copy, "SELECT channel, json_extract(doc, '$.post.nonce') FROM tables")
            self._owed = [(discord.channels[channel], nonce) for channel, nonce in owing if nonce]
            schema.migrate(copy)
            self._after = _contents(copy)

    async def interrupt(self, kills: int, random: Random, counts: Counter[str]) -> list[Finding]:
        """After each kill the database must be the old one or, after the last, the new one."""
        script = "".join(schema.migrations()[self._before[0] :])
        statements = len(re.findall("^(CREATE|INSERT|UPDATE|ALTER|DROP)", script, re.MULTILINE))
        backup = Tripwire("VACUUM INTO", random.randint(1, 2))
        halfway = [
            Tripwire("BEGIN IMMEDIATE", random.randint(2, statements), spills=True)
            for _ in range(kills)
        ]
        plan = [
            ("kills in the backup before a migration", backup, self._before),
            *(("kills in the middle of a migration", each, self._before) for each in halfway),
            ("kills just after a migration", Tripwire("PRAGMA journal_mode = WAL"), self._after),
        ]
        for kind, tripwire, expected in plan:
            self._bot.prepare = Life("upgrade", tripwires=(tripwire,))
            self._bot.spawn()
            if await self._bot.ended() != -SIGKILL:
                return [(FAULT, f"the bot gave up: {self._bot.log}")]
            counts.update(["kills", kind])
            with _copy_of(self._database) as copy:  # The bot must do its own recovering.
                if _contents(copy) != expected:
                    return [(FAULT, f"half done after {tripwire}")]
        kept = [_contents(path) for path in backups.folder(self._database).glob("*.sqlite3")]
        if not kept or any(contents != self._before for contents in kept):
            return [(FAULT, "the old database was not kept whole")]
        return []

    def audit(self) -> Iterator[Finding]:
        """At the very end, the release's moves are all there, and what it owed is done."""
        if lost := self._played - set(_rows(self._database, _PLAYED)):
            yield FAULT, f"{len(lost)} steps of the release are gone"
        for channel, nonce in self._owed:
            copies = sum(nonce in (int(post.nonce), *post.container_ids) for post in channel.posts)
            if copies != 1:
                yield FAULT, f"a post that the release owed came {copies} times"
        posts = (post for channel in self._guild.channels for post in channel.posts)
        if any(STILL_POSTED in post.text for post in posts):
            yield FAULT, "words that the release took down are still posted"


@contextmanager
def _copy_of(database: Path) -> Iterator[Path]:
    with tempfile.TemporaryDirectory() as folder:
        for part in filter(Path.exists, files.parts(database)):
            shutil.copy(part, folder)
        yield Path(folder, database.name)


def _rows(database: Path, sql: str) -> list[Any]:
    with closing(sqlite3.connect(database)) as connection:
        return connection.execute(sql).fetchall()


def _contents(database: Path) -> tuple[int, list[str]]:
    """Its version, and all that it holds. Upgraded rows have random ids, so they are counted."""
    with closing(sqlite3.connect(database)) as connection:
        (version,) = connection.execute("PRAGMA user_version").fetchone()
        # A backup also notes whether it had a log of deletions beside it.
        dump = sorted(it for it in connection.iterdump() if files.HAD_DELETIONS_LOG not in it)
        is_upgraded = version == len(schema.migrations())
        return version, [line.partition(" VALUES(")[0] if is_upgraded else line for line in dump]
