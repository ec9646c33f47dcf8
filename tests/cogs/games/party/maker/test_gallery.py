"""Monsters from earlier parties."""

from dataclasses import replace

from bot.tables import seats
from testkit.games.party import MIXED, drawing, entry_of, lobby, make, party, stored_pictures


async def next_lobby(club, friend, name):
    club.channel = club.guild.create_text_channel(name)
    return await friend.slash("new", game="party")


async def test_an_empty_gallery_says_how_to_fill_it(club):
    assert "/monster" in (await club.friend("new").slash("gallery")).text


async def test_an_old_monster_comes_to_a_new_party_with_its_own_copy_of_its_picture(club):
    ant, bog = await party(club, {**MIXED[0], "sketch": drawing()}, MIXED[1])
    assert "Bring it to this party" not in (await ant.slash("gallery")).buttons
    await next_lobby(club, ant, "second")
    assert "1 of 1" in (await ant.press("My gallery")).text
    await ant.press("Bring it to this party")

    old, new = await entry_of(club, ant, 1), await entry_of(club, ant, 2)
    pictures = await stored_pictures(club)
    assert replace(new, picture=old.picture) == old and new.picture != old.picture
    assert pictures[new.picture] == pictures[old.picture]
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
    assert "no longer in your gallery" in (await other.send_control("mt:party.revive:2:1")).text


async def test_a_monster_stays_with_its_maker_who_leaves_in_mid_party(club):
    ant, *_ = await party(club, *MIXED)
    async with club.bot.tables.edit(1) as session:
        seats.leave(session, ant.id)
    assert "Ant" in (await ant.slash("gallery")).text
