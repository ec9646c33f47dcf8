"""Deleting, /forget-me, take-downs and retention all reach a gallery."""

import pytest

from bot.durations import DAY
from bot.posting.departures import GRACE
from bot.posting.posts import TAKEN_DOWN
from testkit.games.party import public_text
from testkit.moderation import moderator_of
from tests.support.departures import remove_bot, skip
from tests.support.junk import sketch
from tests.support.traces import bring_monster, forget, remove_words, traces

WHOLE = {"name": "Rude", "size": 3, "eat": 1, "move": 1, "grab": 1}


async def drawn(club):
    """The portraits and sheets in all galleries."""
    return await club.bot.database.column(
        "SELECT body FROM uses JOIN content ON id = uses.content "
        "WHERE holder LIKE 'monster:%' AND kind = 'picture' AND NOT erased "
        "ORDER BY content.rowid DESC"
    )


async def take_down(friend):
    listed = await friend.slash("table remove-picture")
    await friend.choose(listed.options[0]["value"])
    await friend.press("Take it down")


@pytest.fixture
async def ann(club):
    """She has drawn a monster, with no game."""
    ann = club.friend("Annabelle")
    await bring_monster(ann, "zzann", "red")
    return ann


async def test_a_deleted_monster_leaves_no_trace_even_in_an_open_edit(club, ann):
    portrait, sheet = await drawn(club)
    await ann.press("Edit")
    await ann.slash("gallery")
    await ann.press("Delete")
    assert {"zzann", "picture"} < await traces(club, ann, "zzann", portrait)
    await ann.press("Delete it")
    assert not await traces(club, ann, "zzann", portrait) | await traces(club, ann, sheet)


async def test_forget_me_takes_the_gallery_the_half_made_monster_and_shown_cards(club, ann):
    portrait, _ = await drawn(club)
    await ann.press("Show it here")
    await bring_monster(ann, "zzann undrawn")
    await ann.press("Show it here")
    await skip(club, 10 * DAY)
    await ann.slash("monster", name="zzann half")
    assert len(club.posts()) == 2
    await forget(ann)
    assert not club.posts() and not await traces(club, ann, "zzann", portrait)


async def test_a_shown_picture_is_taken_down_from_the_gallery_however_it_is_now_cropped(club, ann):
    for label in ("Show it here", "Edit", "Plain crop", "Save changes", "Edit"):
        await ann.press(label)
    pictures = await drawn(club)
    await take_down(ann)
    assert TAKEN_DOWN in club.last_post.text and not club.last_post.pictures
    for picture in pictures:
        assert "picture" not in await traces(club, ann, picture)
    assert "zzann beast" in (await ann.slash("gallery")).text


@pytest.mark.parametrize(
    ("made_here", "by_moderator"), [(False, True), (True, True), (True, False)]
)
async def test_only_a_moderator_reaches_a_monster_and_only_if_it_was_made_in_their_server(
    club, made_here, by_moderator
):
    host, ann, abroad = club.friend("host"), club.friend("Annabelle"), club.env.create_guild("Far")
    home, there = club.channel, abroad.create_text_channel("there")
    await (ann.actor if made_here else abroad.add_member(ann.actor.user)).slash(
        home if made_here else there, "monster", sketch=("a.png", sketch("red")), **WHOLE
    )
    await host.slash("new", game="party")
    await ann.slash("gallery")
    await ann.press("Bring it to this party")
    await take_down(remover := moderator_of(club) if by_moderator else host)
    await remove_words(remover, "Rude")
    assert "Rude" not in public_text(club)
    assert bool(await drawn(club)) != (made_here and by_moderator)
    assert ("Rude" in (await ann.slash("gallery")).text) != (made_here and by_moderator)


async def test_a_shown_card_does_not_hide_the_game_from_a_take_down_of_words(club, ann):
    await ann.slash("new", game="party")
    await bring_monster(ann, "zznew")
    await ann.slash("gallery")
    await ann.press("Show it here")
    listed = await ann.slash("table remove-words")
    assert "zznew beast" in [option["label"] for option in listed.options]


async def test_a_half_made_monster_goes_after_a_month_and_a_finished_one_stays(club, ann):
    await ann.slash("monster", name="zzhalf")
    await skip(club, 29 * DAY)
    assert "zzhalf" in await traces(club, ann, "zzhalf")
    await skip(club, 2 * DAY)
    assert await traces(club, ann, "zzhalf", "zzann") & {"zzhalf", "zzann"} == {"zzann"}


async def test_a_gallery_outlives_its_server_only_if_its_owner_has_another(club, ann):
    bob, abroad = club.friend("Bobadilla"), club.env.create_guild("Far")
    await bring_monster(bob, "zzbob")
    there = abroad.create_text_channel("there")
    await abroad.add_member(bob.actor.user).slash(there, "monster", **WHOLE)
    await remove_bot(club)
    await skip(club, GRACE + DAY)
    assert not await traces(club, ann, "zzann")
    assert "zzbob" in await traces(club, bob, "zzbob")
