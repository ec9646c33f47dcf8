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
from testkit.loopback.process import BotProcess
from testkit.soak.lives import Life, Tripwire

FAULT = "broken upgrades"
_PLAYED = "SELECT table_id, number, seat, round FROM steps"


class Upgrade:
    """The data folder and the server of a release, from its `stored.tar.xz` and `discord.json`."""

    def __init__(self, release: Path, bot: BotProcess) -> None:
        self._bot, self._database = bot, bot.settings.database
        self._database.parent.mkdir()
        with tarfile.open(release / "stored.tar.xz") as archive:
            for part in files.parts(self._database):
                name = f"data/{part.name}"
                if name in archive.getnames() and (stored := archive.extractfile(name)):
                    part.write_bytes(stored.read())
        server, discord = json.loads((release / "discord.json").read_bytes()), bot.discord
        guild = discord.add_guild(id=server["guild"])
        for name, id_ in server["people"].items():
            discord.add_user(name, id=id_)
        for table in server["tables"].values():
            discord.add_channel(guild, id=table["channel"])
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
            self._bot.prepare = Life("upgrade", tripwire=tripwire)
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
        """At the very end, the release's moves are all there, and the posts that it owed out."""
        if lost := self._played - set(_rows(self._database, _PLAYED)):
            yield FAULT, f"{len(lost)} steps of the release are gone"
        for channel, nonce in self._owed:
            if (copies := sum(int(post.nonce) == nonce for post in channel.posts)) != 1:
                yield FAULT, f"a post that the release owed came {copies} times"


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
        version, dump = (
            connection.execute("PRAGMA user_version").fetchone()[0],
            connection.iterdump(),
        )
        is_upgraded = version == len(schema.migrations())
        return version, [line.partition(" VALUES(")[0] if is_upgraded else line for line in dump]
