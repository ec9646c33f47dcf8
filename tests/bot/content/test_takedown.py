"""/table remove-picture takes a picture out of the store, and out of the posts."""

import discord
import pytest

from bot.posting.posts import TAKEN_DOWN
from testkit.games.party import add_picture, entry_of
from testkit.moderation import moderator_of
from tests.support.junk import sketch
from tests.support.traces import bring_monster, party_of_three, pictures_of, play_on, traces

POSTS = "/channels/*/messages/*"


@pytest.fixture
async def lobby(club):
    """Ann's monster and then Bob's have each had a post."""
    host, ann, bob = map(club.friend, ("Hostess", "Annabelle", "Bobadilla"))
    await host.slash("new", game="party")
    await bring_monster(ann, "zzann", "red")
    await bring_monster(bob, "zzbob", "blue")
    return host, ann, bob


async def take_down(friend, place=-1, **where):
    listed = await friend.slash("table remove-picture", **where)
    assert (await friend.choose(listed.options[place]["value"])).pictures
    return await friend.press("Take it down")


async def take_down_form(club, friend, place):
    """By the id of one stored form, the oldest first, as an earlier list may have offered it."""
    forms = await club.bot.database.column(
        "SELECT id FROM content WHERE kind = 'picture' AND owner = ? ORDER BY rowid", friend.id
    )
    return await friend.send_control(f"mt:take-down:0:{forms[place]}")


def pictured(club):
    return [post for post in club.posts() if post.pictures]


async def test_the_picture_leaves_the_store_and_its_post_and_nothing_else_does(club, lobby):
    _, ann, bob = lobby
    (sheet, portrait), (anns, bobs) = await pictures_of(club, ann), pictured(club)
    words, buttons = anns.text, anns.buttons

    assert "out of 1 post" in (await take_down(moderator_of(club))).text

    for picture in (sheet, portrait):
        assert "picture" not in await traces(club, ann, picture)
    assert (anns.text, anns.buttons) == (f"{words}\n{TAKEN_DOWN}", buttons)
    assert not (anns.pictures or anns.stored.attachments)
    assert bobs.pictures
    assert await pictures_of(club, bob)


async def test_the_note_in_a_post_is_in_the_tables_language_whoever_asks(club, lobby):
    _, ann, _ = lobby
    anns, _ = pictured(club)
    listed = await ann.slash("table remove-picture")
    await ann.choose(listed.options[-1]["value"])
    club.env.locales[ann.id] = "de"
    assert "1 post" not in (await ann.press("Take it down")).text
    assert anns.text.endswith(TAKEN_DOWN)


@pytest.mark.pictures
async def test_the_game_goes_on_and_later_posts_keep_their_pictures(club):
    ann, *_ = await party_of_three(club)
    await take_down(ann, -2)
    assert len(pictured(club)) == 2, "Bob's and Cy's monsters"
    await play_on(club, 1)
    await ann.slash("table end")
    await ann.press("End the game")
    await club.wait(hours=25)
    assert club.last_post.pictures


async def test_a_finished_games_picture_can_be_taken_down_and_its_monster_stays(club):
    _, bob, _ = await party_of_three(club)
    await play_on(club)
    *_, picture = await pictures_of(club, bob)
    await bob.slash("new", game="men")

    await take_down(moderator_of(club), 1)

    assert "picture" not in await traces(club, bob, picture)
    assert not club.posts()[-2].pictures
    assert "zzbob beast" in (await bob.slash("gallery")).text


async def test_only_the_host_a_moderator_or_its_owner_may(club, lobby):
    host, ann, bob = lobby
    mods = club.guild.create_role("Mods", permissions=discord.Permissions(manage_messages=True))
    moderator, stranger = club.friend("mod", roles=[mods]), club.friend("stranger")
    for friend, count in ((host, 2), (moderator, 2), (ann, 1), (bob, 1), (stranger, 0)):
        assert len((await friend.slash("table remove-picture")).options) == count
    anns = ann.panel.options[0]["value"]
    await moderator.slash("hand", channel=club.guild.create_text_channel("elsewhere"))

    for friend in (bob, stranger, moderator):
        assert (await friend.send_control("mt:picture:0", anns)).text.startswith("⚠️")
        assert (await friend.send_control(f"mt:take-down:0:{anns}")).text.startswith("⚠️")
    assert len(pictured(club)) == 2


async def test_the_host_cannot_peek_at_a_picture_in_a_secret_plan(club):
    ann, bob, _ = await party_of_three(club)
    await bob.slash("stuff", scene="Next", dice=1, picture=("next.png", sketch("purple")))
    secret, _portrait = (await bob.slash("table remove-picture")).options
    forms = (await club.session()).move_draft((await club.session()).player_of(bob.id)).pictures
    assert secret["value"] in forms
    offered = str((await ann.slash("table remove-picture")).stored.components)
    assert len(forms) == 2 and not any(form in offered for form in forms)


async def test_one_form_takes_the_unposted_ones_with_it(club, lobby):
    _, ann, bob = lobby
    assert "out of 1 post" in (await take_down_form(club, ann, -1)).text
    assert not await pictures_of(club, ann)
    assert len(await pictures_of(club, bob)) == 2


async def test_an_unposted_copy_takes_the_original_and_its_sheet_with_it(club, lobby):
    _, ann, _ = lobby
    await ann.slash("new", game="party", channel=(more := club.guild.create_text_channel("more")))
    await ann.slash("monster", sketch=("again.png", sketch("red")), channel=more)
    assert "out of 1 post" in (await take_down(ann, channel=more)).text
    assert not await pictures_of(club, ann)


@pytest.mark.parametrize("place", [-1, -2], ids=["cut-out", "crop"])
async def test_one_of_two_unposted_drawings_goes_in_both_forms_and_alone(club, place):
    _, bob, _ = await party_of_three(club)
    monster = await pictures_of(club, bob)  # Its sheet was never posted either.
    await bob.slash("stuff", scene="Next", dice=1, picture=("next.png", sketch("purple")))
    assert len(await pictures_of(club, bob)) == 4
    await take_down_form(club, bob, place)
    assert await pictures_of(club, bob) == monster


async def test_every_one_of_many_pictures_can_be_reached(club, lobby):
    _, ann, _ = lobby
    for shade in range(30):
        await add_picture(club, ann, sketch(f"rgb({8 * shade}, 0, 0)"), 1)
    found = (await ann.slash("table remove-picture")).options
    while "Older" in ann.panel.buttons:
        found += (await ann.press("Older")).options
    assert len({option["value"] for option in found}) == 31


@pytest.mark.parametrize(("by", "left"), [("host", [2, 3]), ("moderator", [3]), ("owner", [])])
async def test_it_leaves_a_hosts_game_a_moderators_server_or_all_its_owners(club, lobby, by, left):
    host, ann, _ = lobby
    abroad = club.env.create_guild("Abroad")
    places = [club.guild.create_text_channel("more"), abroad.create_text_channel("x")]
    at_home = ann.actor
    for ann.actor, place in zip((at_home, abroad.add_member(at_home.user)), places, strict=True):
        await ann.slash("new", game="party", channel=place)
        await ann.press("My gallery")
        await ann.press("Bring it to this party")
    ann.actor = at_home
    await take_down({"host": host, "moderator": moderator_of(club), "owner": ann}[by])
    assert [table for table in (1, 2, 3) if (await entry_of(club, ann, table)).picture] == left


@pytest.mark.parametrize(("method", "status", "code"), [("PATCH", 400, 30046), ("GET", 403, 50001)])
async def test_a_post_that_cannot_be_edited_is_deleted(club, lobby, method, status, code):
    anns, _ = pictured(club)
    club.env.inject_error(method, POSTS, status=status, code=code)
    assert "out of 1 post" in (await take_down(lobby[0])).text
    assert anns.stored.id not in [post.stored.id for post in club.posts()]


@pytest.mark.parametrize(("status", "code"), [(403, 50001), (503, 0)])
async def test_a_post_out_of_reach_is_owned_up_to_and_tried_again(club, lobby, status, code):
    anns, _ = pictured(club)
    club.env.inject_error("*", POSTS, status=status, code=code, times=None)
    assert "could not reach 1 post" in (await take_down(lobby[0])).text
    assert anns.pictures

    club.env.backend.faults.clear()
    await club.restart()
    await club.wait(hours=1)
    assert TAKEN_DOWN in anns.text
    assert len(pictured(club)) == 1


async def test_an_archived_thread_is_reopened_for_the_edit(club):
    ann = club.friend("Annabelle")
    await ann.slash("new", game="party", thread=True)
    (thread,) = club.channel.threads
    await bring_monster(ann, "zzann", "red", channel=thread)
    club.env.inject_error("PATCH", POSTS, status=400, code=50083)

    await take_down(ann, 0, channel=thread)

    assert {"archived": False} in [request.json for request in club.env.http_requests]
    assert TAKEN_DOWN in club.posts(thread)[-1].text


async def test_a_post_that_someone_has_deleted_is_no_trouble(club, lobby):
    anns, _ = pictured(club)
    club.env.backend.delete_message(club.channel.id, anns.stored.id)
    assert "⚠️" not in (await take_down(lobby[0])).text


async def test_a_drawing_is_listed_once_however_many_forms_it_has(club, lobby):
    _, ann, _ = lobby
    assert len(await pictures_of(club, ann)) == 2
    listed = await ann.slash("table remove-picture")
    assert len(listed.options) == 1 and "not posted" not in listed.text
