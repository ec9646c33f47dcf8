"""Whoever hosts the bot, at a shell in an empty folder."""

import asyncio
import os
import sqlite3
from contextlib import closing
from typing import NamedTuple

import pytest
from discord.http import Route

from bot.cli.main import main
from bot.database import schema
from bot.settings import Settings

NOWHERE = "http://127.0.0.1:0/api/v10"


class Outcome(NamedTuple):
    status: int
    out: str
    err: str

    @property
    def complaint(self):
        """The one line that a failed command printed."""
        assert self.status == 1, self
        (line,) = self.err.splitlines()
        return line


class Admin:
    def __init__(self, folder, capsys, monkeypatch):
        self.folder = folder
        self.database = Settings.model_construct(data_dir=folder / "data").database
        self._capsys, self._monkeypatch = capsys, monkeypatch

    def types(self, *words):
        return Outcome(main([str(word) for word in words]), *self._capsys.readouterr())

    async def types_with(self, loopback, *words):
        self._monkeypatch.setattr(Route, "BASE", f"{loopback.url}/api/v10")
        return await asyncio.to_thread(self.types, *words)

    def saves_env(self, text, encoding="utf-8"):
        (self.folder / ".env").write_bytes(text.encode(encoding))

    def has_database(self, note="first"):
        """Large enough to span pages, with a note to tell it by."""
        self.database.parent.mkdir(exist_ok=True)
        schema.migrate(self.database)
        sql(self.database, "REPLACE INTO facts VALUES ('note', ?), ('bulk', ?)", note, "x" * 50_000)
        return self.database


@pytest.fixture(name="admin")
def admin_fixture(tmp_path, monkeypatch, capsys):
    """No real setting reaches the test, and no token can leave the machine."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(os, "environ", {"HOME": str(tmp_path / "home")})
    monkeypatch.setattr(Route, "BASE", NOWHERE)
    monkeypatch.setattr("bot.cli.run.start_logging", lambda *_: None)
    return Admin(tmp_path, capsys, monkeypatch)


def sql(path, statement, *values):
    with closing(sqlite3.connect(path, isolation_level=None)) as connection:
        return connection.execute(statement, values).fetchall()


def note_in(path):
    return sql(path, "SELECT value FROM facts WHERE name = 'note'")[0][0]


def damage(path):
    """Spoils a page far from the header, so that the file still opens."""
    data = path.read_bytes()
    path.write_bytes(data[: -3 * 4096] + b"\xff" * 4096 + data[-2 * 4096 :])
