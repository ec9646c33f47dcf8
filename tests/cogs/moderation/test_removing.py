"""/table remove-words and /table remove-player, in the store and in the channel."""

import json

import pytest

from testkit.games.party import public_text
from testkit.moderation import moderator_of
from tests.support.traces import (
    bring_monster,
    erase,
    party_of_three,
    pictures_of,
    play_on,
    record_of,
    remove_words,
    traces,
)


def everything_posted(club, channel=None):
    """With the descriptions of pictures."""
    return json.dumps([(p.stored.content, p.stored.components) for p in club.posts(channel)])


@pytest.mark.parametrize("words", ["zzbob beast", "zzann cake", "zzbob tart", "zzcy pies"])
async def test_words_leave_the_game_and_every_post_and_others_stay(club, words):
    ann, *_ = await party_of_three(club)
    await play_on(club)
    await club.wait(121)
    assert words in everything_posted(club)
    count, buttons = len(club.posts()), club.last_post.buttons

    assert (await remove_words(ann, words)).text.startswith("✅")

    assert words not in everything_posted(club)
    assert words not in await record_of(club)
    assert "zzann beast" in public_text(club)
    assert "zzcyp tart" in public_text(club)
    assert (len(club.posts()), club.last_post.buttons) == (count, buttons)
    assert words not in [o["label"] for o in (await ann.press("Take down more")).options]


async def test_a_name_leaves_the_lobby_and_its_card(club):
    host, bob = club.friends(2)
    await host.slash("new", game="party")
    await bring_monster(bob, "zzbob")
    await remove_words(host, "zzbob beast")
    assert "zzbob beast" not in everything_posted(club)
    assert public_text(club).count("Mystery Monster") == 2
    assert "zzbob pies" in public_text(club)


async def test_a_player_can_take_down_only_their_own_words(club):
    ann, bob, _ = await party_of_three(club)
    anns = (await ann.slash("table remove-words")).options[0]
    offered = [o["label"] for o in (await bob.slash("table remove-words")).options]
    assert "zzbob beast" in offered
    assert anns["label"] not in offered
    assert "not yours" in (await bob.send_control(f"mt:remove-words:1:{anns['value']}")).text
    assert anns["label"] in public_text(club)


async def test_a_post_that_cannot_be_edited_today_is_edited_tomorrow(club):
    ann, *_ = await party_of_three(club)
    club.env.inject_error("PATCH", "/channels/*/messages/*", status=503, times=1)
    assert "could not reach 1 post" in (await remove_words(ann, "zzann cake")).text
    assert "zzann cake" in everything_posted(club)
    await club.wait(hours=25)
    assert "zzann cake" not in everything_posted(club)


async def test_a_take_down_that_was_cut_short_goes_on_as_soon_as_the_bot_is_back(club):
    ann, *_ = await party_of_three(club)
    club.env.inject_error("PATCH", "/channels/*/messages/*", status=503, times=1)
    await remove_words(ann, "zzann cake")
    assert "zzann cake" in everything_posted(club)
    await club.restart()
    await club.wait(5)
    assert "zzann cake" not in everything_posted(club)


async def test_removing_a_player_is_leaving_and_only_for_those_in_charge(club):
    ann, bob, cy = await club.start("men", 3)
    assert "Only the host" in (await cy.slash("table remove-player", player=bob.actor)).text
    assert (await ann.slash("table remove-player", player=bob.actor)).text.startswith("✅")
    table = (await club.session()).table
    assert bob.id not in table.users
    assert [bob.id] in [player.former for player in table.players]
    assert "no seat" in (await ann.slash("table remove-player", player=bob.actor)).text


@pytest.mark.parametrize("moves", [4, 1000])
async def test_erasing_takes_a_player_out_of_the_game_and_its_posts(club, moves):
    _, bob, _ = await party_of_three(club)
    await play_on(club, moves)
    *_, picture = await pictures_of(club, bob)

    done = await erase(moderator_of(club), bob)

    assert done.text.startswith("✅")
    await play_on(club)
    assert "zzbob" not in await record_of(club)
    for gone in ("zzbob", bob.name):
        assert gone not in everything_posted(club)
    assert "picture" not in await traces(club, bob, picture)
    assert "zzcy beast" in public_text(club)


async def test_erasing_reaches_the_card_of_someone_who_left_the_lobby(club):
    host, bob = club.friends(2)
    await host.slash("new", game="party")
    await bring_monster(bob, "zzbob")
    await bob.slash("leave")
    await erase(host, bob)
    assert "zzbob" not in everything_posted(club)


async def test_forget_me_takes_words_out_of_old_posts_too(club):
    _, bob, _ = await party_of_three(club)
    await play_on(club, 6)
    await bob.slash("forget-me")
    await bob.press("Delete my data")
    for gone in ("zzbob", bob.name):
        assert gone not in everything_posted(club)


def thread_name(club, thread):
    return club.env.backend.channels[thread.id].name


async def test_a_tables_name_leaves_its_posts_its_thread_and_its_rematch(club):
    (host, guest), mod = club.friends(2), moderator_of(club)
    await host.slash("new", game="men", name="zzrude", thread=True)
    (thread,) = club.channel.threads
    await host.send_control("mt:invite:1", str(guest.id))
    await guest.slash("join", channel=thread)
    await host.send_control("mt:start:1:sure")
    await host.send_control("mt:end:1:sure")
    await host.press("Rematch", club.posts(thread)[-1])
    assert everything_posted(club, thread).count("zzrude") >= 4

    await remove_words(mod, "zzrude", channel=thread)

    assert "zzrude" not in everything_posted(club, thread)
    assert thread_name(club, thread) == "Of Monsters and Men"
    assert "zzrude" not in await traces(club, host, "zzrude")
    assert "Start" in next(p for p in club.posts(thread) if "**Players**" in p.text).buttons


@pytest.mark.parametrize("name", [{}, {"name": "zzrude"}])
async def test_erasing_a_host_takes_their_name_from_a_game_of_men(club, name):
    host, guest, mod = club.friend("Hostess"), club.friend("Guest"), moderator_of(club)
    await host.slash("new", game="men", thread=True, **name)
    (thread,) = club.channel.threads
    await host.send_control("mt:invite:1", str(guest.id))
    await guest.slash("join", channel=thread)
    await host.send_control("mt:start:1:sure")
    for _ in range(8):
        due, *_ = await club.due()
        await due.slash("play", move=(await due.moves(channel=thread))[0], channel=thread)
    await club.wait(121)

    await erase(mod, host, channel=thread)

    for gone in (host.name, "zzrude"):
        assert gone not in everything_posted(club, thread) + thread_name(club, thread)
    await guest.slash("table end", channel=thread)
    await guest.press("End the game")
    assert await record_of(club)


async def test_someone_who_is_only_invited_can_be_removed(club):
    host, guest = club.friends(2)
    await host.slash("new", game="men")
    await host.send_control("mt:invite:1", str(guest.id))
    assert (await host.slash("table remove-player", player=guest.actor)).text.startswith("✅")
    assert not (await club.session()).table.invited


async def test_a_host_is_told_that_an_open_lobby_lets_a_removed_player_back(club):
    host, guest = club.friends(2)
    await host.slash("new", game="men")
    await guest.slash("join")
    assert "can join again" in (await host.slash("table remove-player", player=guest.actor)).text
    assert "You have a seat" in (await guest.slash("join")).text
