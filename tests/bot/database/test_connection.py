import asyncio
import sqlite3

import pytest

from bot.database.connection import Database
from bot.errors import NotSaved


@pytest.fixture
async def database(tmp_path):
    database = await Database.open(tmp_path / "test.sqlite3")
    yield database
    await database.close()


async def put(database, name, then="SELECT 1"):
    async with database.transaction() as writer:
        await writer.execute("INSERT INTO facts VALUES (?, '')", (name,))
        await asyncio.sleep(0.01)
        await writer.execute(then)


async def test_one_tasks_commit_never_saves_anothers_half_done_write(database):
    failed, _ = await asyncio.gather(
        put(database, "half", "SELECT nonsense"), put(database, "whole"), return_exceptions=True
    )
    assert isinstance(failed, sqlite3.OperationalError), "our own mistake is no full disk"
    assert await database.rows("SELECT name FROM facts") == [("whole",)]


async def test_a_full_database_keeps_nothing_of_the_write_and_takes_the_next(database):
    await put(database, "before", "PRAGMA max_page_count = 100")
    with pytest.raises(NotSaved):
        await put(database, "half", "INSERT INTO facts VALUES ('large', zeroblob(1000000))")
    await put(database, "later")
    assert await database.rows("SELECT name FROM facts") == [("before",), ("later",)]


async def test_freeing_an_old_cursor_does_not_disturb_a_write_under_way(tmp_path):
    database = await Database.open(tmp_path / "games.sqlite3")
    try:
        async with database.transaction() as writer:
            sql = "INSERT INTO facts VALUES (?, ?)"
            for lap in range(20):
                old = [await writer.executemany(sql, [(f"{lap}.old{n}", "")]) for n in range(50)]
                rows = [(f"{lap}.{n}", "") for n in range(2000)]
                writing = asyncio.ensure_future(writer.executemany(sql, rows))
                while old:
                    await asyncio.sleep(0)
                    old.pop()
                await writing
        assert await database.value("SELECT count(*) FROM facts") == 20 * 2050
    finally:
        await database.close()
