"""Going back to a backup: channels are told, and what was deleted since stays deleted."""

import asyncio
import shutil

import pytest

from bot.content import retention
from bot.database.files import DELETIONS_LOG
from testkit.moderation import bar, moderator_of, report
from tests.support.admin import admin_fixture  # noqa: F401
from tests.support.clocks import begin, keep_posts_as_sent, pings, play_until_due, told
from tests.support.results import beat, join_ladder, ratings, start, wipe_out
from tests.support.traces import (
    bring_monster,
    erase,
    forget,
    party_of_three,
    pictures_of,
    play_on,
    record_of,
    remove_words,
    traces,
)

RESTORED = "restored from a backup"


@pytest.fixture
def club(club):
    return keep_posts_as_sent(club)


async def back_up(admin):
    assert (await asyncio.to_thread(admin.types, "backup", "copy")).status == 0


async def restore(admin, club, monkeypatch, *, ruined=False):
    """With the bot stopped, as it is between two of the club's bots. Returns what was printed."""
    database, open_database, said = club.settings.database, type(club.bot.database).open, []

    async def restore_and_open(path):
        if ruined:
            database.write_text("ruined")
        said.append(await asyncio.to_thread(admin.types, "restore", "copy", "--replace"))
        return await open_database(path)

    with monkeypatch.context() as patch:
        patch.setattr(type(club.bot.database), "open", restore_and_open)
        await club.restart(down_for=3600)
    assert said[0].status == 0
    shutil.rmtree(database.parent / "backups")
    return said[0].out


async def test_each_table_is_told_once_and_whoever_is_due_is_pinged(admin, club, monkeypatch):
    first, second = await begin(club, "men")
    game = club.channel
    lobby, later = (club.guild.create_text_channel(name) for name in ("lobby", "later"))
    await first.slash("new", game="party", channel=lobby)
    await back_up(admin)
    await play_until_due(club, second)
    await first.slash("new", game="men", channel=later)
    pinged = len(pings(club, first))

    await restore(admin, club, monkeypatch)
    await club.restart()

    post = club.posts(game)[-1]
    assert RESTORED in post.text and post.pictures and told(club, RESTORED) == 1
    assert len(pings(club, first)) == pinged + 1
    fresh, news = club.posts(lobby)[1:]
    assert "Join" in fresh.buttons and RESTORED in news.text
    assert "made before this game" in club.posts(later)[-1].text
    await first.slash("new", game="men", channel=later)
    assert (await club.session(4)).table.is_open, "the lost table's buttons would reach it"
    await play_until_due(club, second)


@pytest.mark.parametrize("ruined", [False, True])
async def test_who_was_forgotten_and_what_was_taken_down_stay_gone(
    admin, club, monkeypatch, ruined
):
    ann, bob, cy = await party_of_three(club)
    await back_up(admin)
    anns, bobs = await pictures_of(club, ann), await pictures_of(club, bob)
    await forget(ann)
    picture = await club.bot.database.value("SELECT id FROM content WHERE body = ?", bobs[-1])
    assert "deleted" in (await bob.send_control(f"mt:take-down:0:{picture}")).text

    said = await restore(admin, club, monkeypatch, ruined=ruined)

    assert ("Posts made since the backup are unknown" in said) == ruined
    assert not await traces(club, ann, "zzann", *anns)
    assert (
        await traces(club, bob, bobs[-1]) == await traces(club, cy) == {"id", "packed id", "name"}
    )
    assert str(ann.id) not in (club.settings.data_dir / DELETIONS_LOG).read_text()
    await play_on(club, 3)


async def test_words_and_players_that_were_erased_stay_gone(admin, club, monkeypatch):
    ann, bob, _ = await party_of_three(club)
    await back_up(admin)
    *_, picture = await pictures_of(club, bob)
    await remove_words(ann, "zzcy beast")
    await erase(moderator_of(club), bob)

    await restore(admin, club, monkeypatch)

    await play_on(club)
    record = await record_of(club)
    assert "zzbob" not in record and "zzcy beast" not in record and "zzcy pies" in record
    assert "picture" not in await traces(club, bob, picture)
    assert "zzcy" not in (club.settings.data_dir / DELETIONS_LOG).read_text()


async def test_a_backup_holds_bars_and_the_log_and_later_posts_are_known(admin, club, monkeypatch):
    (ann, *_), rude, mod = await party_of_three(club), club.friend("rude"), moderator_of(club)
    await bar(mod, rude)
    await report(ann, club.last_post, "Too much cake")
    await back_up(admin)
    await play_on(club, 4)
    await restore(admin, club, monkeypatch)

    assert "barred" in (await rude.slash("join")).text
    assert "Too much cake" in (await mod.slash("table moderate")).text
    await remove_words(mod, "zzann cake")
    assert not any("zzann cake" in str(post.stored.components) for post in club.posts())


async def test_bars_lifts_and_leaving_a_ladder_outlast_a_restore(admin, club, monkeypatch):
    (ann, bob, seated, pardoned), mod = club.friends(4), moderator_of(club)
    await join_ladder(ann, bob)
    await bob.press("Leave the ladder")
    await bob.press("Join the ladder")
    await beat(club, ann, bob)
    await start(club, ann, bob, seated)
    await bar(mod, pardoned)
    await back_up(admin)
    await mod.press("Lift the bar")
    for friend in (seated, stranger := club.friend("Stranger")):
        await bar(mod, friend)
    await ann.slash("ladder")
    await ann.press("Leave the ladder")
    await restore(admin, club, monkeypatch, ruined=True)

    await mod.slash("table moderate")
    bars = (await mod.press("Bars")).text
    assert [str(f.id) in bars for f in (seated, stranger, pardoned)] == [True, True, False]
    assert (await club.session(2)).table.users == [ann.id, bob.id]
    assert list(await ratings(bob)) == [bob.name]
    listed = club.settings.database.with_name(DELETIONS_LOG)
    assert not any(str(friend.id) in listed.read_text() for friend in (ann, pardoned))
    await retention.delete_server(club.bot.database, club.guild.id)
    assert str(stranger.id) not in listed.read_text()


async def test_someone_who_came_back_before_the_backup_is_not_forgotten_again(
    admin, club, monkeypatch
):
    ann = club.friend("Annabelle")
    await forget(ann)
    await ann.slash("new", game="men")
    await back_up(admin)
    await restore(admin, club, monkeypatch)
    assert (await club.session()).table.users == [ann.id]


async def test_posts_made_since_the_backup_lose_my_pictures_too(admin, club, monkeypatch):
    host, ann = club.friend("Hostess"), club.friend("Annabelle")
    await host.slash("new", game="party")
    await back_up(admin)
    await bring_monster(ann, "zzann", "red")
    first, club.channel = club.channel, club.guild.create_text_channel("later")
    await ann.slash("new", game="party")
    await bring_monster(ann, "zzann", "blue")
    await restore(admin, club, monkeypatch)

    assert "out of 4 posts" in (await forget(ann)).text, "two cards, and two lobbies"
    assert ann.name not in "".join(post.text for post in (*club.posts(first), *club.posts()))

    assert not any(post.pictures for post in (*club.posts(first), *club.posts()))


async def test_results_go_back_with_their_games_and_the_forgotten_stay_off_the_ladder(
    admin, club, monkeypatch
):
    ann, bob, cy = map(club.friend, ("Annabelle", "Bobadilla", "Cyprianus"))
    await join_ladder(ann, bob, cy)
    await beat(club, cy, ann)
    await start(club, ann, bob)
    await back_up(admin)
    await wipe_out(club, bob, finish=True)
    await forget(cy)
    rated = await ratings(ann)

    await restore(admin, club, monkeypatch)

    assert list(await ratings(ann)) == ["Annabelle"] and not await traces(club, cy)
    assert (await ann.slash("history")).buttons.count("Record") == 1
    await wipe_out(club, bob, finish=True)
    assert await ratings(ann) == rated
    assert "2 games played" in (await ann.slash("stats")).text


async def test_galleries_come_back_without_what_was_deleted_from_them(admin, club, monkeypatch):
    ann, bob, cy, di = people = club.friends(4)
    for friend, colour in zip(people, ("red", "blue", "green", "red"), strict=True):
        await bring_monster(friend, f"zz{friend.name}", colour)
    await back_up(admin)
    await ann.press("Delete")
    await ann.press("Delete it")
    await forget(bob)
    await cy.press("Show it here")
    picture = (await cy.slash("table remove-picture")).options[0]["value"]
    await cy.send_control(f"mt:take-down:0:{picture}")

    await restore(admin, club, monkeypatch)

    left = await club.bot.database.rows("SELECT owner FROM gallery")
    assert left == [(cy.id,), (di.id,)]
    assert not await pictures_of(club, cy) and await pictures_of(club, di)
