"""A short soak, and proof that its audit notices what it is there to notice."""

import sqlite3
from contextlib import closing

from testkit.loopback.world import Message
from testkit.soak.killer import OPEN, PARTY, Killer
from testkit.soak.upgrade import RELEASES


async def test_kills_during_an_upgrade_and_both_games_lose_and_repeat_nothing(tmp_path):
    killer = Killer(0, [[OPEN], [PARTY]])
    assert await killer.run(tmp_path, 9, RELEASES[0]) == []
    assert killer.counts["kills"] == 9
    assert killer.counts["kills in the middle of a migration"] == 1
    for covered in (
        "games of men",
        "games of party",
        "mentions",
        "daily posts",
        "people forgotten",
    ):
        assert killer.counts[covered], covered

    def faults_after(sql):
        with closing(sqlite3.connect(tmp_path / "data" / "monstertable.sqlite3")) as database:
            database.executescript(sql)
        return {kind for kind, _ in killer.audit()}

    assert faults_after("UPDATE ratings SET games = games + 100") == {"ratings counted twice"}
    assert faults_after("DELETE FROM ratings") == {"lost ratings"}
    assert "games miscounted" in faults_after("UPDATE tallies SET count = count + 1")
    assert "broken upgrades" in faults_after("DELETE FROM steps WHERE table_id = 3")
    returned = "INSERT INTO facts SELECT 'seated', group_concat(sitter) FROM vacated"
    assert "erased things left" in faults_after(returned)


async def test_the_audit_notices_each_fault_of_a_move_or_a_post(discord, bot, start, faults):
    game = await start()
    assert faults(game) == set()
    mover, last = max(game.confirmed.values(), key=len), game.channel.posts[-1]

    discord.store(Message(game.channel, nonce=last.nonce))
    assert faults(game) == {"repeated posts"}
    for post in game.channel.posts[-2:]:
        discord.delete_post(post)
    assert faults(game) == {"missing posts"}
    mover.pop()
    assert "moves applied twice" in faults(game)
    mover.append("another move")
    assert "lost moves" in faults(game)
    game.removed.add(game.users[0].id)
    assert "wrong seats" in faults(game)
