"""Numbered migrations. The database's `user_version` is the number of the last one applied."""

import sqlite3
from contextlib import closing
from importlib.resources import files
from pathlib import Path

from engine.errors import Refused


def migrations() -> list[str]:
    scripts = files("bot.store").joinpath("migrations").iterdir()
    ordered = sorted((s for s in scripts if s.name.endswith(".sql")), key=lambda s: s.name)
    return [script.read_text(encoding="utf-8") for script in ordered]


def migrate(path: Path) -> None:
    """Brings a database up to date, all or nothing."""
    scripts = migrations()
    with closing(sqlite3.connect(path, isolation_level=None)) as connection:
        version: int = connection.execute("PRAGMA user_version").fetchone()[0]
        if version > len(scripts):
            raise Refused(f"{path} was written by a newer Monstertable. Upgrade to open it.")
        if version < len(scripts):
            pending = "\n".join(scripts[version:])
            connection.executescript(
                f"BEGIN IMMEDIATE;\n{pending}\nPRAGMA user_version = {len(scripts)};\nCOMMIT;"
            )
        connection.execute("PRAGMA journal_mode = WAL")
