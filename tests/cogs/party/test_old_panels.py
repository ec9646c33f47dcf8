"""Buttons pressed late, twice or by the wrong person lose nobody's drawing."""

import pytest

from testkit.games.party import MIXED, drawing, entry_of, lobby, make, party, public_text

SQUARES = "Which squares does its body touch?"


@pytest.mark.parametrize("label", ["Bin it", "Another", "Make one for me", "Pick its squares"])
async def test_an_old_panel_does_not_throw_away_a_later_drawing(club, label):
    ann = club.friend("ann")
    old = await ann.slash("monster")
    if label not in old.buttons:
        old = await ann.press("Make one for me")
    await ann.slash("monster", sketch=drawing())
    answer = await ann.press(label, on=old)
    assert answer.text.startswith("⚠️") and SQUARES in answer.text and "Rotate" in answer.buttons

    await ann.press("Start again")
    await ann.press("Make one for me")
    assert "Binned" in (await ann.press("Bin it")).text


@pytest.mark.parametrize("label", ["Bin it", "Bring it"])
async def test_an_old_preview_does_not_act_on_later_stuff(club, label):
    ant, bog = await party(club, *MIXED[:2])
    await ant.slash("stuff")
    old = await ant.submit(scene="A tuba", dice=["1"])
    await ant.say("A cake", attachments=[drawing()])
    assert "someone else's" in (await bog.press("Finish it", on=club.last_post)).text

    answer = await ant.press(label, on=old)
    assert "out of date" in answer.text and "A cake" in answer.text
    assert "A cake" not in public_text(club)
    await ant.press("Bring it")
    assert "A cake" in public_text(club)


async def test_bringing_a_drawn_monster_twice_posts_one_card(club):
    (ann,) = await lobby(club, 1)
    await make(ann, sketch=drawing())
    club.channel = club.guild.create_text_channel("second")
    await ann.slash("new", game="party")
    for page in [await ann.slash("gallery"), await ann.slash("gallery")]:
        await ann.press("Bring it to this party", on=page)
    assert public_text(club).count("is bringing") == 1


async def test_a_drawing_sent_before_there_is_a_party_finds_its_way_to_one(club):
    ann = club.friend("ann")
    await ann.say("help", attachments=[drawing()])
    assert club.last_post.buttons == ["Help"]
    await ann.say("I drew this", attachments=[drawing()])
    assert SQUARES in (await ann.press("Finish it", on=club.last_post)).text

    await lobby(club, 1)
    await ann.slash("monster")
    for label in ("Finish that one", "Next", "Next"):
        await ann.press(label)
    await ann.submit(name="Early")
    await ann.press("Keep it")
    await ann.press("Bring it to this party")
    entry = await entry_of(club, ann)
    assert entry.name == "Early" and entry.picture
