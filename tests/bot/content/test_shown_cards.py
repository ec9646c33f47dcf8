"""Take-downs reach monsters that are only in a post: shown from a gallery, or replaced."""

import pytest

from testkit.games.party import public_text
from testkit.moderation import moderator_of
from tests.support.traces import bring_monster, erase, forget, remove_words, traces


async def show(friend, mark, colour=None):
    await bring_monster(friend, mark, colour)
    await friend.press("Show it here")


async def on_offer(friend):
    return [option["label"] for option in (await friend.slash("table remove-words")).options]


@pytest.mark.parametrize("game", [None, "men", "party"])
async def test_a_moderator_takes_down_the_words_of_a_shown_card(club, game):
    ann, bob, host = club.friends(3)
    await show(ann, "zzann")
    await show(bob, "zzbob")
    if game:
        await host.slash("new", game=game)
    assert not await on_offer(host)
    assert "zzann beast" in await on_offer(ann) and "zzbob beast" not in await on_offer(ann)
    await club.restart()

    moderator = moderator_of(club)
    await remove_words(moderator, "zzbob beast")
    assert "zzbob" not in public_text(club) and "zzann beast" in public_text(club)
    assert "zzbob beast" not in await traces(club, bob, "zzbob beast")
    left = [option["label"] for option in (await moderator.press("Take down more")).options]
    assert "zzann beast" in left and "zzbob pies" not in left
    assert "No party has started" in (await host.slash("album")).text


async def test_words_that_leave_a_game_leave_their_authors_cards_too(club):
    host, bob = club.friends(2)
    await show(bob, "zzbob")
    await host.slash("new", game="party")
    await bob.slash("gallery")
    await bob.press("Bring it to this party")
    await remove_words(moderator_of(club), "zzbob pies")
    assert "zzbob pies" not in public_text(club) and "zzbob beast" in public_text(club)
    assert "zzbob pies" not in await traces(club, bob, "zzbob pies")


@pytest.mark.parametrize("then", ["replaced", "started", "left"])
async def test_the_host_takes_down_a_monster_that_is_no_longer_coming(club, then):
    host, bob = club.friends(2)
    await host.slash("new", game="party")
    await bring_monster(host, "zzhost")
    await bring_monster(bob, "zzold")
    await (bob.slash("leave") if then == "left" else bring_monster(bob, "zznew"))
    if then == "started":
        await host.slash("start")
    assert "zzold beast" in public_text(club)
    await remove_words(host, "zzold beast")
    assert "zzold" not in public_text(club) and "zzhost beast" in public_text(club)
    assert "zzold beast" not in await on_offer(host)


@pytest.mark.parametrize("played", [False, True])
async def test_erasing_a_person_takes_down_the_cards_that_they_showed_here(club, played):
    ann, bob = club.friends(2)
    await show(ann, "zzann")
    await show(bob, "zzbob", "blue")
    if played:
        await ann.slash("new", game="party")
        await bring_monster(bob, "zzold")
        await bring_monster(bob, "zznew")
    else:
        refused = await erase(ann, bob)
        assert "only a moderator" in refused.text and "zzbob" in public_text(club)
    eraser = moderator_of(club)
    await erase(eraser, bob)
    assert not [mark for mark in ("zzbob", "zzold", "zznew") if mark in public_text(club)]
    assert "zzann beast" in public_text(club)
    assert all("zzann" in label for label in await on_offer(eraser))


async def test_forgetting_leaves_no_words_of_a_posted_monster(club):
    ann, bob = club.friends(2)
    await show(bob, "zzbob")
    await ann.slash("new", game="party")
    await bring_monster(bob, "zzold")
    await bring_monster(bob, "zznew")
    await forget(bob)
    assert not await traces(club, bob, "zzbob", "zzold", "zznew")
