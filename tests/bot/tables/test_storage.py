"""Finished games cost the lists of open ones nothing."""

import pytest

FINISHED = """
WITH RECURSIVE games(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM games WHERE n < ?)
INSERT INTO tables (guild, channel, status, is_open, doc)
SELECT guild, channel, 'finished', 0, '{}' FROM games, tables WHERE id = 1
"""
SEATS = "INSERT OR IGNORE INTO table_users (user, table_id, seated) SELECT ?, id, 1 FROM tables"


async def store_finished(club, player, count):
    async with club.backstage(), club.bot.database.transaction() as writer:
        await writer.execute(FINISHED, (count,))
        await writer.execute(SEATS, (player.id,))


async def cost_of(club, player, command):
    """In SQLite's own instructions, which unlike time are the same on every run."""
    counted, reader = [], club.bot.database._reader
    await reader.set_progress_handler(lambda: counted.append(1), 1)
    assert "Open one" in (await player.slash(command)).text
    await reader.set_progress_handler(None, 1)
    return len(counted)


@pytest.mark.parametrize("command", ["tables", "games"])
async def test_a_list_costs_with_ten_thousand_games_what_it_does_with_one_thousand(club, command):
    player = club.friend("Regular")
    await player.slash("new", game="men", name="Open one")
    await store_finished(club, player, 1000)
    await player.slash(command)
    few = await cost_of(club, player, command)
    await store_finished(club, player, 9000)
    assert 0 < await cost_of(club, player, command) <= few * 1.1
