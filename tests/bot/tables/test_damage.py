"""A game whose stored data is damaged blocks neither its channel nor its players."""

import pytest

from bot.tables import damage
from tests.support.clocks import begin, told
from tests.support.traces import forget, party_of_three, pictures_of, play_on, traces

pytestmark = pytest.mark.logs_errors

SAID = "saved data is damaged"
DAMAGE = {
    "cut short": "UPDATE tables SET doc = substr(doc, 1, length(doc) - 9)",
    "not text": "UPDATE tables SET doc = CAST(x'ff' || doc AS TEXT)",
    "wrong field": "UPDATE tables SET doc = json_set(doc, '$.step', 'x')",
    "unknown game": "UPDATE tables SET doc = json_set(doc, '$.game', 'chess')",
    "wrong options": "UPDATE tables SET doc = json_set(doc, '$.options', 7)",
    "wrong plan": "UPDATE tables SET doc = json_set(doc, '$.players[1].plan', 7)",
    "state": "UPDATE steps SET state = x'00ff'",
    "no steps": "DELETE FROM steps",
}


async def spoil(club, sql=DAMAGE["cut short"]):
    async with club.backstage(), club.bot.database.transaction() as writer:
        await writer.execute(sql)


@pytest.mark.parametrize("how", DAMAGE)
async def test_it_is_set_aside_and_the_channel_plays_again(club, how):
    ada, bob = await begin(club, "men")
    last_post = club.last_post
    await spoil(club, DAMAGE[how])
    before = await club.bot.database.value("SELECT CAST(doc AS BLOB) FROM tables")

    assert SAID in (await ada.slash("hand")).text

    assert told(club, SAID) == 1
    assert await club.bot.database.value("SELECT CAST(doc AS BLOB) FROM set_aside") == before
    assert "went wrong" not in (await bob.press("Play", on=last_post)).text
    await bob.slash("new", game="men")
    assert (await club.session(2)).table.users == [bob.id]


@pytest.mark.parametrize("finder", ["new", "games", "timer", "daily job"])
async def test_whoever_comes_upon_it_first_sets_it_aside(club, finder):
    ada, _ = await begin(club, "men", deadline="10m" if finder == "timer" else "3d")
    await spoil(club)
    for command in ("gallery", "stats"):
        assert "went wrong" not in (await ada.slash(command)).text
    if finder == "new":
        assert "⚠️" not in (await ada.slash("new", game="men")).text
    elif finder == "games":
        await ada.slash("games")
    else:
        await club.wait(9 * 60 if finder == "timer" else 3600)
    assert told(club, SAID) == 1


@pytest.mark.parametrize(
    "sql", [DAMAGE["cut short"], "UPDATE steps SET events = '[' WHERE number = 1"]
)
async def test_its_players_can_be_forgotten_and_their_pictures_come_down(club, sql):
    ann, bob, _ = await party_of_three(club)
    await play_on(club, 3)
    picture, *_ = await pictures_of(club, ann)
    await spoil(club, sql)

    assert "I took that out of" in (await forget(ann)).text

    assert not await traces(club, ann, "zzann", picture)
    assert told(club, SAID) == (sql == DAMAGE["cut short"]), "forgetting reads no earlier step"
    await forget(bob)
    assert not any(post.pictures for post in club.posts()[:3])


async def test_a_fault_that_strikes_every_game_closes_few_and_the_rest_go_on_once_mended(
    club, monkeypatch
):
    monkeypatch.setattr(damage, "MOST_AN_HOUR", 1)
    first, _ = await begin(club, "men")
    club.channel = club.guild.create_text_channel("more")
    await first.slash("new", game="men", computers=1)
    await spoil(club, "UPDATE tables SET doc = json_set(doc, '$.unheard_of', 1)")
    await first.slash("games")
    await spoil(club, "UPDATE tables SET doc = json_remove(doc, '$.unheard_of')")
    assert [(await club.session(n)).table.is_open for n in (1, 2)] == [False, True]
