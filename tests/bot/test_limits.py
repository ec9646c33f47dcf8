"""Past each limit, a request is refused before any work is done, and says what to do."""

import asyncio
from unittest.mock import Mock

import pytest
from simcord import SetupError

from bot import limits
from bot.content import uploads
from bot.workers.pool import MOST_FILES_HELD, RenderPool
from tests.support.junk import sketch


async def tables_open(club):
    return await club.bot.database.value("SELECT count(*) FROM tables WHERE is_open")


async def test_a_full_server_gets_no_new_table_or_thread_until_one_closes(club, monkeypatch):
    monkeypatch.setattr(limits, "TABLES_PER_SERVER", 2)
    first, second, third = club.friends(3)
    await first.slash("new", game="men")
    await second.slash("new", game="party", thread=True)

    for refused in (
        (await third.slash("new", game="men", thread=True)).text,
        (await third.send_control("mt:practice:0:men")).text,
    ):
        assert "has 2 open tables, which is the most" in refused
        assert "/table end" in refused
    assert (await tables_open(club), len(club.channel.threads)) == (2, 1)
    await first.slash("leave")
    await third.slash("new", game="men")
    assert await tables_open(club) == 2


@pytest.mark.parametrize("way_in", ["new", "join", "monster", "rematch", "accept"])
async def test_a_person_at_the_most_tables_gets_no_other_seat(club, monkeypatch, way_in):
    monkeypatch.setattr(limits, "TABLES_PER_PERSON", 1)
    host, busy = club.friends(2)
    await host.slash("new", game="party", computers=2)
    await busy.slash("new", game="men", thread=True)

    if way_in == "new":
        await busy.slash("new", game="men", thread=True)
    elif way_in == "join":
        await busy.slash("join")
    elif way_in == "monster":
        await busy.slash("monster", name="Gob", size=3, eat=1, move=1, grab=1)
    elif way_in == "rematch":
        await host.send_control("mt:start:1:sure")
        await host.send_control("mt:end:1")
        ending = club.last_post
        for person in (host, busy):
            await person.press("Rematch", on=ending)
    else:
        await host.send_control("mt:start:1:sure")
        await host.slash("table replace", newcomer=busy.actor, player=host.actor)
        await busy.press("Accept the seat", on=club.last_post)

    assert "which is the most" in busy.panel.text
    assert "/games" in busy.panel.text
    assert (await club.session()).table.users == [host.id]
    assert await tables_open(club) == 2


async def test_one_upload_too_many_is_not_fetched_and_holds_up_nobody_else(club, monkeypatch):
    host, friend = club.friends(2)
    await host.slash("new", game="party")
    for _ in range(limits.UPLOADS_PER_MINUTE):
        await host.slash("monster", sketch=("a.png", b"not a picture"))
    fetched, fetch = [], club.bot.http.get_from_cdn
    monkeypatch.setattr(
        club.bot.http, "get_from_cdn", lambda url: fetched.append(url) or fetch(url)
    )

    refused = await host.slash("monster", sketch=("a.png", sketch()))

    assert f"{limits.UPLOADS_PER_MINUTE} of your pictures a minute" in refused.text
    assert not fetched
    await friend.slash("monster", sketch=("a.png", sketch()))
    await club.wait(61)
    await host.slash("monster", sketch=("a.png", sketch()))
    assert len(fetched) == 2


@pytest.mark.parametrize(
    ("command", "option", "longest"),
    [("play", "move", limits.LONGEST_MOVE), ("plan", "moves", limits.LONGEST_PLAN)],
)
async def test_discord_is_told_to_stop_an_overlong_move_or_plan(club, command, option, longest):
    (player,) = await club.start("men", 1)
    assert (await player.slash(command, **{option: "x" * longest})).text.startswith("⚠️")
    with pytest.raises(SetupError, match=str(longest)):
        await player.slash(command, **{option: "x" * (longest + 1)})


async def test_an_overlong_move_in_a_mention_is_told_the_limit(club):
    (player,) = await club.start("men", 1)
    await player.say("x" * (limits.LONGEST_MOVE + 1))
    assert f"at most {limits.LONGEST_MOVE} characters" in club.last_post.text


async def test_no_more_can_be_invited_than_the_menu_allows(club):
    (host,) = club.friends(1)
    await host.slash("new", game="men")
    invited = [str(friend.id) for friend in club.friends(limits.MOST_INVITED + 1)]
    panel = await host.send_control("mt:invite:1", *invited)
    assert panel.parts(5)[0]["max_values"] == limits.MOST_INVITED
    assert len((await club.session()).table.invited) == limits.MOST_INVITED


async def test_a_queue_of_uploads_waits_at_discord_and_not_in_memory():
    pool, held, most = RenderPool(), [], []

    async def fetch(url):
        held.append(url)
        return url.encode()

    def reader(data):
        most.append(len(held))
        held.remove(data.decode())

    bot = Mock(http=Mock(get_from_cdn=fetch))
    files = [uploads.Upload(f"file {number}", 1000) for number in range(12)]
    await asyncio.gather(*(uploads.read(bot, pool, *sent, reader) for sent in enumerate(files)))

    assert len(most) == 12
    assert max(most) <= MOST_FILES_HELD
