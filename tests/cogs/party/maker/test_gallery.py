"""The gallery: keeping, editing, showing and bringing monsters."""

import re

import discord

from bot import limits
from bot.durations import WEEK
from bot.tables.rules import seats
from testkit.games.party import MIXED, drawing, entry_of, lobby, make, party, stored_pictures
from tests.support.departures import skip


async def next_lobby(club, friend, name):
    club.channel = club.guild.create_text_channel(name)
    return await friend.slash("new", game="party")


async def test_an_empty_gallery_says_how_to_fill_it(club):
    assert "/monster" in (await club.friend("new").slash("gallery")).text


async def test_an_old_monster_comes_to_a_new_party_with_its_picture(club):
    ant, bog = await party(club, {**MIXED[0], "sketch": drawing()}, MIXED[1])
    assert "Bring it to this party" not in (await ant.slash("gallery")).buttons
    await next_lobby(club, ant, "second")
    assert "1 of 1" in (await ant.press("My gallery")).text
    await ant.press("Bring it to this party")

    old, new = await entry_of(club, ant, 1), await entry_of(club, ant, 2)
    assert new == old and len(await stored_pictures(club)) == 2, "one sheet and one portrait"
    assert "is bringing **Ant**" in club.last_post.text
    assert "1 of 1" in (await ant.slash("gallery")).text

    assert "Bog" in (await bog.slash("gallery")).text
    await bog.press("Bring it to this party")
    assert (await entry_of(club, bog, 2)).name == "Bog"


async def test_the_gallery_shows_one_card_at_a_time_and_only_my_own(club):
    friend, other = await lobby(club, 2)
    await make(friend, name="First")
    await next_lobby(club, friend, "second")
    await make(friend, name="Second")
    assert "Second" in (await friend.slash("gallery")).text
    panel = await friend.press("Older")
    assert "First" in panel.text and "Older" not in panel.buttons and len(panel.pictures) == 1
    assert "No monsters yet" in (await other.slash("gallery")).text


async def test_a_monster_stays_with_its_maker_who_leaves_in_mid_party(club):
    ant, *_ = await party(club, *MIXED)
    async with club.bot.tables.edit(1) as session:
        seats.leave(session, ant.id)
    assert "Ant" in (await ant.slash("gallery")).text


async def names(friend):
    """The gallery's monsters, newest first."""
    panel, found = await friend.slash("gallery"), []
    while "No monsters yet" not in panel.text:
        found.append(re.search("### (.*)", panel.text)[1])
        if "Older" not in panel.buttons:
            break
        panel = await friend.press("Older")
    return found


async def test_a_monster_is_drawn_with_no_game_across_restarts_and_comes_to_a_later_party(club):
    friend = club.friend("friend")
    await friend.slash("monster")
    await friend.press("Send my drawing")
    await friend.submit(picture=drawing())
    await club.restart()
    assert "half-made" in (await friend.slash("gallery")).buttons[0]
    for label in ("My half-made one", "Rotate", "Next", "Next"):
        await friend.press(label)
    await friend.submit(name="Blob", eats="cake")
    assert "Kept in your gallery" in (await friend.press("Keep it")).text
    assert "already been kept" in (await friend.send_control("mt:party.enter:0")).text
    assert not club.posts() and not await club.bot.database.rows("SELECT 1 FROM drafts")

    await friend.slash("new", game="party")
    await friend.press("My gallery")
    await friend.press("Bring it to this party")
    monster = await entry_of(club, friend)
    assert (monster.name, monster.squares, monster.wide) == ("Blob", (3, 4, 7), True)
    await friend.press("Change it")
    panel = await friend.press("Squares")
    assert "4 across" in panel.pictures[0]["description"] and "Rotate" in panel.buttons
    assert await names(friend) == ["Blob"]


async def test_a_monster_with_no_sheet_keeps_the_layout_of_its_squares(club):
    friend = club.friend("friend")
    await friend.slash("monster", sketch=drawing())
    await friend.press("Rotate")
    await make(friend)
    async with club.backstage(), club.bot.database.transaction() as writer:
        await writer.execute("UPDATE gallery SET doc = json_remove(doc, '$.sheet')")
    await friend.press("Edit")
    panel = await friend.press("Squares")
    assert "4 across" in panel.pictures[0]["description"] and "was not kept" in panel.text


async def test_replacing_a_monster_or_leaving_the_lobby_loses_none_and_a_change_adds_none(club):
    host, friend = await lobby(club, 2)
    await make(friend, name="First", sketch=drawing())
    await friend.slash("monster", name="First!")
    await friend.press("Bring it to the party")
    await make(friend, name="First!", sketch=drawing("red"))
    await make(friend, name="Second")
    for label in ("Make another", "Make one for me", "Bring it to the party"):
        await friend.press(label)
    dealt = (await entry_of(club, friend)).name
    await friend.slash("leave")
    await host.slash("leave")
    await skip(club, 8 * WEEK)
    assert await names(friend) == [dealt, "Second", "First!", "First!"]
    assert len(friend.panel.options) == 4
    assert "Second" in (await friend.choose(friend.panel.options[1]["value"])).text


async def test_an_edit_changes_the_monster_only_once_it_is_saved(club):
    friend = club.friend("friend")
    await make(friend, name="Blob", sketch=drawing())
    for name, ending in (("Never", "Cancel"), ("Gerald", "Save changes")):
        assert await names(friend) == ["Blob"]
        for label in ("Edit", "Plain crop", "Name"):
            await friend.press(label)
        await friend.submit(name=name)
        await friend.press(ending)
    assert await names(friend) == ["Gerald"]
    assert "Cut it out" in (await friend.press("Edit")).buttons
    assert "Draw a monster" in (await friend.slash("monster")).text, "an idle edit is not resumed"


async def test_an_edit_asks_before_it_bins_a_half_made_monster(club):
    friend = club.friend("friend")
    await make(friend, name="Blob")
    await friend.slash("monster", size=5)
    await friend.slash("gallery")
    await friend.press("Edit")
    assert "its 5 dice" in (await friend.press("Finish it")).text
    await friend.slash("gallery")
    await friend.press("Edit")
    assert "Meet Blob" in (await friend.press("Bin it and edit")).text


async def test_a_full_gallery_pushes_nothing_out_and_holds_the_new_monster(club, monkeypatch):
    monkeypatch.setattr(limits, "GALLERY_MONSTERS", 2)
    friend = club.friend("friend")
    for name in ("One", "Two", "Three"):
        panel = await make(friend, name=name)
    assert "holds 2 monsters" in panel.text and "Meet Three" in panel.text
    await friend.slash("new", game="party")
    assert "holds 2 monsters" in (await make(friend, name="Four")).text
    assert await names(friend) == ["Two", "One"] and await entry_of(club, friend) is None

    await friend.press("Delete")
    assert "**One** is deleted" in (await friend.press("Delete it")).text
    await friend.slash("monster")
    await friend.press("Bring it to the party")
    assert await names(friend) == ["Four", "Two"]


async def test_nobody_else_can_use_my_monster(club):
    friend, other = await lobby(club, 2)
    await make(friend)
    kept = await club.bot.database.value("SELECT id FROM gallery")
    await other.slash("gallery")
    for action in ("bring:1", "show:0", "edit:0", "adventure:0", "delete:0"):
        sure = ":sure" * (action == "delete:0")
        panel = await other.send_control(f"mt:gallery.{action}:{kept}{sure}")
        assert "no longer in your gallery" in panel.text
    assert await names(friend)


async def test_a_monster_has_its_adventures_and_a_rematch_adds_one(club):
    ant, _ = await party(club, {**MIXED[0], "sketch": drawing()}, MIXED[1])
    await ant.slash("gallery")
    assert "at this party now" in (await ant.press("Adventures")).text
    await ant.send_control("mt:end:1:sure")
    await ant.press("Rematch", on=club.last_post)
    await ant.press("Change it")
    assert "Plain crop" in ant.panel.buttons, "it came with its sheet"
    await ant.press("Bring it to the party")
    assert "been to 1 party" in (await ant.slash("gallery")).text, "a lobby is not yet a party"
    await make(club.friend("new"))
    await ant.send_control("mt:start:2:sure")
    assert await names(ant) == ["Ant"] and "been to 2 parties" in ant.panel.text
    await ant.press("Adventures")
    panel = await ant.press("Earlier")
    assert "Party 1 of 2" in panel.text and "🏅" in panel.text and panel.pictures


async def test_a_monster_is_shown_once_silently_and_as_text(club):
    friend = club.friend("friend")
    await make(friend, name="**@everyone", eats="[a](b)")
    for _ in range(2):
        assert "in the channel" in (await friend.press("Show it here")).text
    (post,) = club.posts()
    assert r"\*\*\@everyone" in post.text and r"\[a\](b)" in post.text
    assert post.pictures and post.notification is None
    assert not (await friend.slash("new", game="party")).text.startswith("⚠️")


async def test_nothing_is_shown_by_someone_who_is_muted_or_barred(club):
    friend = club.friend("friend")
    mute = {friend.actor: discord.PermissionOverwrite(send_messages=False)}
    quiet = club.guild.create_text_channel("quiet", overwrites=mute)
    await make(friend, channel=quiet)
    assert "can't send messages" in (await friend.press("Show it here")).text
    async with club.backstage():
        await club.bot.moderation.bar(club.guild.id, 1, friend.id)
    await friend.slash("gallery")
    assert "barred" in (await friend.press("Show it here")).text
    assert not club.posts() and not club.posts(quiet)


async def test_where_uploads_are_off_a_drawing_stays_in_the_gallery_and_out_of_the_server(club):
    friend = club.friend("friend")
    await make(friend, sketch=drawing())
    async with club.backstage(), club.bot.servers.edit(club.guild.id) as server:
        server.uploads = False
    assert "uploads off" in (await friend.press("Show it here")).text
    await friend.slash("new", game="party")
    await friend.press("My gallery")
    assert "uploads off" in (await friend.press("Bring it to this party")).text
    await friend.slash("monster", eats="cake")
    await friend.press("Bring it to the party")
    assert not (await entry_of(club, friend)).picture
    (kept,) = (await club.bot.galleries.monsters(friend.id)).values()
    assert kept.monster.picture in await stored_pictures(club)
