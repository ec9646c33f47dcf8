"""What is left of deleted rows: nothing in the log, and nothing in a backup."""

import re
import sqlite3
from contextlib import closing
from random import Random

import pytest

from bot.database import files, schema
from bot.database.connection import Database


@pytest.fixture
async def database(tmp_path):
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


def named_in(path):
    return {int(user) for user in re.findall(rb"<(\d+)>", path.read_bytes())}


@pytest.mark.parametrize("seed", range(3))
async def test_a_backup_has_no_copy_of_a_deleted_row_and_every_other_row_whole(database, seed):
    random, held = Random(seed), {}
    await churn(database, random, held, range(1, 600), 1200)
    async with database.transaction() as writer:
        await writer.execute("DELETE FROM people WHERE user % 2")
        await writer.execute("DELETE FROM tables WHERE id % 2")
    held = {user: doc for user, doc in held.items() if not user % 2}
    assert await database.empty_log()
    assert not named_in(files.parts(database.path)[1])
    assert named_in(database.path) - set(held), "SQLite left no stray, so this would prove nothing"

    files.copy(database.path, backup := database.path.with_name("backup"))
    assert named_in(backup) == set(held) and schema.verify(backup)
    with files.opened(backup) as connection:
        assert dict(connection.execute("SELECT id, doc FROM tables")) == held


async def test_a_backup_under_way_only_puts_off_emptying_the_log(database):
    with closing(sqlite3.connect(database.path, isolation_level=None)) as backup:
        backup.executescript("BEGIN; SELECT * FROM people")
        await churn(database, Random(0), {}, [1], 1)
        assert not await database.empty_log()
        await churn(database, Random(0), {}, [2], 1)
    assert await database.empty_log()
