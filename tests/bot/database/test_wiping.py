"""Deleted rows leave the file, and nothing else changes, while the database is in use."""

import asyncio
import re
import sqlite3
from contextlib import closing
from random import Random

import pytest

from bot.database import files, schema, wiping
from bot.database.connection import Database


@pytest.fixture
async def database(tmp_path, monkeypatch):
    monkeypatch.setattr("bot.database.connection._PAGES_A_WIPE", 7)
    database = await Database.open(tmp_path / "test.sqlite3")
    yield database
    await database.close()


async def churn(database, random, held, users, writes):
    """Rows that grow and shrink, in a table with row ids and one without, so that they move."""
    async with database.transaction() as writer:
        for _ in range(writes):
            user = random.choice(users)
            held[user] = f"<{user}>" * random.choice([1, 3, 10, 40, 150, 900])
            await writer.execute("REPLACE INTO people VALUES (?, ?)", (user, held[user]))
            sql = "REPLACE INTO tables VALUES (?, 0, 0, '', 0, 0, NULL, ?)"
            await writer.execute(sql, (user, held[user]))


def named_in(database):
    data = b"".join(part.read_bytes() for part in files.parts(database.path)[:2])
    return {int(user) for user in re.findall(rb"<(\d+)>", data)}


@pytest.mark.parametrize("seed", range(3))
async def test_no_copy_of_a_deleted_row_is_left_and_every_other_row_is_whole(database, seed):
    random, held = Random(seed), {}
    await churn(database, random, held, range(1, 600), 1200)
    async with database.transaction() as writer:
        await writer.execute("DELETE FROM people WHERE user % 2")
        await writer.execute("DELETE FROM tables WHERE id % 2")
    held = {user: doc for user, doc in held.items() if not user % 2}
    assert await database.empty_log()
    assert named_in(database) - set(held), "SQLite left no stray, so this would prove nothing"

    wiped = asyncio.create_task(database.wipe_gaps())
    while not wiped.done():
        await churn(database, random, held, list(held), 2)
        assert dict(await database.rows("SELECT * FROM people")) == held
    assert wiped.result() and await database.wipe_gaps()
    await churn(database, random, held, list(held), 100)

    assert named_in(database) == set(held)
    assert dict(await database.rows("SELECT id, doc FROM tables")) == held
    assert schema.verify(database.path)


async def test_a_backup_under_way_puts_wiping_off_and_holds_up_no_write(database):
    with closing(sqlite3.connect(database.path, isolation_level=None)) as backup:
        backup.executescript("BEGIN; SELECT * FROM people")
        await churn(database, Random(0), {}, [1], 1)
        wiped = asyncio.create_task(database.wipe_gaps())
        await asyncio.sleep(0)
        await churn(database, Random(0), {}, [2], 1)
        assert not wiped.done()
        assert not await wiped
    assert await database.wipe_gaps()


async def test_a_page_whose_header_is_damaged_is_left_alone(database):
    await churn(database, Random(0), {}, [1], 1)
    await database.empty_log()
    data = bytearray(database.path.read_bytes())
    page = data.index(b"<1>") // 4096 * 4096
    data[page + 5 : page + 7] = (4096).to_bytes(2)
    copy = database.path.with_name("damaged")
    copy.write_bytes(data)
    with copy.open("r+b") as file:
        wiping.wipe(file, page // 4096, 1)
    assert copy.read_bytes() == data
