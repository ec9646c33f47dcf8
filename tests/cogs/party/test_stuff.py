"""Drawn Stuff, saved Stuff, effects and time to draw, through the real bot."""

from io import BytesIO

import pytest
from PIL import Image, ImageFilter

from engine.party.model.view import Effect
from engine.party.stock import STOCK_EFFECTS
from engine.party.text.looks import Look, look_of
from rendering.party import doodles
from testkit.games.party import (
    MIXED,
    drawing,
    load_dice,
    lobby,
    make,
    party,
    public_text,
    stored_pictures,
    view_of,
)
from testkit.sketches.drawings import saved
from tests.cogs.party.test_playing import FUSSY, chosen, menu_id


def photo():
    bands = [Image.effect_mandelbrot((400, 300), (-2, -1, n, 1), 30) for n in (0, 1, 2)]
    colours = Image.merge("RGB", [Image.linear_gradient("L").resize((400, 300)), *bands[:2]])
    return "sunset.png", saved(colours.filter(ImageFilter.GaussianBlur(3)))


async def on_the_table(club):
    stuff = (await view_of(club)).turn.stuff
    data = (await stored_pictures(club)).get(stuff.picture)
    return stuff, data and Image.open(BytesIO(data))


@pytest.mark.pictures
async def test_a_drawing_is_invited_first_cut_out_previewed_and_described(club):
    ant, _ = await party(club, *MIXED[:2])
    assert (await ant.slash("hand")).buttons[0] == "Send my drawing"
    await ant.press("Send my drawing")
    panel = await ant.submit(picture=drawing(), scene="A tuba", description="An orange blob")
    (preview,) = panel.pictures
    assert "An orange blob" in preview["description"] and "Plain crop" in panel.buttons
    await ant.press("Bring it")
    stuff, picture = await on_the_table(club)
    assert stuff.cut_out and picture.convert("RGBA").getpixel((0, 0))[3] == 0
    assert club.last_post.pictures[0]["description"] == preview["description"]
    assert list(await stored_pictures(club)) == [stuff.picture]


async def test_the_plain_crop_is_on_offer(club):
    ant, _ = await party(club, *MIXED[:2])
    await ant.slash("stuff", scene="A tuba", picture=drawing())
    await club.restart()
    assert "Cut it out" in (await ant.press("Plain crop")).buttons
    await ant.press("Bring it")
    stuff, picture = await on_the_table(club)
    assert not stuff.cut_out and picture.mode == "RGB"


async def test_a_photo_stays_a_photo(club):
    ant, _ = await party(club, *MIXED[:2])
    panel = await ant.slash("stuff", scene="A sunset", picture=photo())
    assert not {"Plain crop", "Cut it out"} & set(panel.buttons)
    await ant.press("Bring it")
    stuff, picture = await on_the_table(club)
    assert (stuff.cut_out, picture.size) == (False, (400, 300))


async def test_a_picture_with_a_mention_is_the_presenters_stuff(club):
    ant, bog = await party(club, *MIXED[:2])
    await bog.say("look", attachments=[drawing()])
    assert "not your turn" in club.last_post.text and not await stored_pictures(club)
    await ant.say("A tuba", attachments=[drawing()])
    panel = await ant.press("Finish it", on=club.last_post)
    assert "A tuba" in panel.text and panel.pictures
    await ant.press("Bring it")
    assert (await on_the_table(club))[0].cut_out


async def test_a_whole_move_with_a_picture_is_played_at_once(club):
    ant, _ = await party(club, *MIXED[:2])
    await ant.say("stuff 3 A tuba", attachments=[drawing()])
    stuff, _ = await on_the_table(club)
    assert (stuff.scene, stuff.dice, stuff.cut_out) == ("A tuba", 3, True)


@pytest.mark.parametrize("saved_first", [False, True])
async def test_corrected_likes_outlast_an_edit_of_the_scene(club, saved_first):
    _, bog, *_ = await party(club, *FUSSY)
    panel = await bog.slash("stuff", scene="A hat", dice=1)
    await bog.actor.select(panel.handle, ["3"], custom_id=menu_id(panel, "shiny"))
    if saved_first:
        await bog.press("Save for my turn")
        await bog.press("Change")
    await bog.press("Edit")
    assert chosen(await bog.submit(scene="A tall hat"))[0] == "Dug"


async def test_likes_that_were_only_guessed_follow_the_scene(club):
    ant, *_ = await party(club, *FUSSY)
    await ant.slash("stuff")
    await ant.submit(scene="A hat")
    await ant.press("Edit")
    assert chosen(await ant.submit(scene="A cake"))[:-1] == ["Bog"]


async def bog_edits_saved_stuff(club):
    ant, bog = await party(club, *MIXED[:2])
    await bog.slash("plan", moves="stuff 1 A tuba; eat")
    await bog.press("Change")
    await bog.press("Edit")
    return ant, bog


async def test_saved_stuff_stays_saved_when_its_form_is_cancelled(club, monkeypatch):
    ant, _ = await bog_edits_saved_stuff(club)
    load_dice(monkeypatch, 1, 1)
    await ant.slash("stuff", scene="A cake", dice=1)
    assert "A tuba" in public_text(club)


async def test_saved_stuff_that_has_been_changed_is_not_played(club, monkeypatch):
    ant, bog = await bog_edits_saved_stuff(club)
    await bog.submit(scene="A trombone")
    load_dice(monkeypatch, 1, 1)
    await ant.slash("stuff", scene="A cake", dice=1)
    assert "tuba" not in public_text(club) and club.last_post.pinged == {bog.id}
    await bog.press("Save for my turn")
    assert "A trombone" in club.last_post.text


async def test_a_preview_for_other_dice_is_out_of_date(club):
    ant, _ = await party(club, *MIXED[:2])
    await ant.slash("stuff")
    first = await ant.submit(scene="A tuba", dice=["1"])
    await ant.slash("stuff", dice=4)
    await ant.submit(scene="A tuba", dice=["4"])
    panel = await ant.press("Bring it", on=first)
    assert "out of date" in panel.text and "4 dice" in panel.text
    assert "tuba" not in public_text(club)


async def test_saved_stuff_keeps_its_plain_crop_until_it_is_played(club, monkeypatch):
    ant, bog = await party(club, *MIXED[:2])
    await bog.slash("plan", moves="eat")
    await bog.slash("stuff", scene="A tuba", picture=drawing())
    await bog.press("Save for my turn")
    await bog.press("Change")
    panel = await bog.press("Plain crop")
    assert "Saved for your turn" in panel.text and "Cut it out" in panel.buttons
    load_dice(monkeypatch, 1, 1)
    await ant.slash("stuff", scene="A cake", dice=1)
    stuff, picture = await on_the_table(club)
    assert picture.mode == "RGB" and list(await stored_pictures(club)) == [stuff.picture]


@pytest.mark.pictures
async def test_a_preview_ahead_has_the_number_of_its_own_turn(club):
    *_, cod = await party(club, *MIXED[:3])
    panel = await cod.slash("stuff", scene="A tuba", picture=drawing())
    assert panel.pictures[0]["description"].startswith("Turn 3.")


async def test_a_tied_theft_is_a_tie_and_no_bungle(club, monkeypatch):
    ant, bog, cod = await party(club, *MIXED[:3])
    load_dice(monkeypatch, 1, 1, 1, 4, 1, 4)
    await ant.slash("stuff", scene="A tuba", dice=1)
    await bog.slash("play", move="grab")
    await cod.slash("play", move="eat")
    await ant.slash("play", move="continue")
    await cod.slash("play", move="steal")
    tally = (await view_of(club)).guests[2].tally
    assert (tally.fumbled, tally.ties) == (0, 2)  # Its try at the Stuff was a tie too.


@pytest.mark.parametrize("when", ["ahead", "after the roll", "after the turn"])
async def test_an_effect_that_shows_can_be_picked(club, monkeypatch, when):
    ant, bog, cod = await party(club, *MIXED[:3])
    load_dice(monkeypatch, 1, 1, 2)
    await ant.slash("stuff")
    await ant.submit(scene="A tuba")
    if when == "ahead":
        assert "Shrinks" in (await ant.choose("Shrinks")).text
    await ant.press("Bring it")
    for guest in (bog, cod):
        await guest.slash("play", move="eat")
    await ant.slash("hand")
    if when == "after the roll":
        await ant.press("Say what")
        await ant.submit(stock=["Shrinks"], then=["withdraw"])
    else:
        await ant.press("Withdraw")
    if when == "after the turn":
        await ant.press("Say what")
        await ant.submit(stock=["Shrinks"])
    assert look_of((await view_of(club)).guests[2].effects).size == -1


def test_each_stock_effect_has_a_look_of_its_own():
    looks = {look_of([Effect(words, 0, 1)]) for words in STOCK_EFFECTS}
    assert len(looks - {Look()}) == len(STOCK_EFFECTS)
    assert all(doodles.things_in(words) for look in looks for words in look.worn)


async def test_binning_edited_stuff_bins_the_saved_version_too(club):
    _, bog = await bog_edits_saved_stuff(club)
    await bog.submit(scene="A trombone")
    await bog.press("Bin it")
    assert (await club.session()).plan(1).stuff is None


async def test_stuff_that_has_been_played_cannot_be_binned(club, monkeypatch):
    ant, bog = await party(club, *MIXED[:2])
    await bog.slash("plan", moves="stuff 1 A tuba; eat")
    await bog.press("Change")
    load_dice(monkeypatch, 1, 1)
    await ant.slash("stuff", scene="A cake", dice=1)
    assert "already been brought" in (await bog.press("Bin it")).text


async def test_the_host_is_warned_of_a_guest_who_is_changing_monsters(club):
    host, guest = await lobby(club, 2)
    await make(host)
    await make(guest)
    await guest.press("Make another")
    assert "changing monsters" in (await host.slash("start")).text
    assert not (await club.session()).table.has_started


@pytest.mark.parametrize("options", [{}, {"scene": "A tuba"}])
async def test_no_dice_are_refused_out_of_turn_too(club, options):
    _, bog = await party(club, *MIXED[:2])
    panel = await bog.slash("stuff", dice=0, **options)
    assert "at least 1 die" in panel.text and "0 dice" not in panel.text


@pytest.mark.parametrize("where", ["plan", "form", "after the roll"])
async def test_an_effect_can_be_cleared(club, monkeypatch, where):
    ant, bog, *_ = await party(club, *MIXED)
    await bog.slash("plan", moves="effect Turns pink")
    if where == "plan":
        assert "pink" not in (await bog.press("Clear")).text
        return
    await ant.slash("plan", moves="effect Turns pink")
    load_dice(monkeypatch, 6, 1, 1, 3)
    await ant.slash("stuff", scene="A tuba", likes="eats #2 #3 #4")
    await ant.press("Edit")
    await ant.submit(scene="A tuba", effect="" if where == "form" else "Turns pink")
    await ant.press("Bring it")
    if where == "form":
        await ant.press("Withdraw")
    else:
        await ant.press("Change")
        await ant.submit(effect="", then=["withdraw"])
    assert (await view_of(club)).last and "pink" not in public_text(club)


async def test_the_last_losers_fate_is_told_later_with_no_wait_ping_or_new_clock(club, monkeypatch):
    ant, bog = await party(club, *MIXED[:2])
    await ant.slash("stuff", scene="A tuba", dice=1)
    load_dice(monkeypatch, 1, 3)
    await bog.slash("play", move="eat")
    await bog.slash("stuff", scene="A sock", dice=1)
    clock = (await club.session()).table.players[0].pending.started
    await club.wait(hours=1)
    assert "What happened to it?" in (await ant.slash("hand")).text
    await ant.press("Say what")
    panel = await ant.submit(effect="Toots *all* night")
    assert r"Toots \*all\* night" in club.last_post.text and not club.last_post.pinged
    assert "Say what" not in panel.buttons and "Eat" in panel.buttons
    assert (await club.session()).table.players[0].pending.started == clock
    assert "all" in (await bog.send_control("mt:party.card:1")).text


@pytest.mark.parametrize(("asks", "hours"), [(False, 36), (True, 48)])
async def test_presenting_gets_longer_and_drawing_buys_time_once(club, asks, hours):
    ant, _ = await party(club, *MIXED[:2])
    if asks:
        await ant.slash("hand")
        assert "I'm drawing" not in (await ant.press("I'm drawing")).buttons
        assert not club.last_post.pinged
        assert "had your extra time" in (await ant.slash("stuff", drawing=True)).text
    await club.wait(hours=28)
    await club.wait(hours=hours - 29)
    assert (await view_of(club)).turn is None
    await club.wait(hours=2)
    assert "ran out of time" in club.last_post.text
    await club.wait(hours=19)
    await club.wait(hours=6)
    assert public_text(club).count("ran out of time") == 2, "declaring has the plain deadline"


async def test_a_drawing_sent_at_the_last_minute_is_not_cut_off(club):
    ant, _ = await party(club, *MIXED[:2], deadline="2m")
    await club.wait(8 * 60)  # The host's ping waits two minutes, and presenting gets seven.
    await ant.slash("stuff", picture=drawing())
    await club.wait(4 * 60)
    assert (await ant.slash("stuff", scene="A tuba", dice=1)).text.startswith("✅ Played")
    assert (await on_the_table(club))[0].picture


async def test_the_host_can_turn_the_house_rule_off(club):
    (host,) = await lobby(club, 1, computers=1)
    assert "Nobody sits out" in club.last_post.text
    await host.press("Settings", on=club.last_post)
    await host.submit(nobody_sits_out=["off"])
    await make(host)
    await host.slash("start")
    assert not (await view_of(club)).nobody_sits_out


async def test_no_drawing_is_invited_where_uploads_are_off(club):
    ant, _ = await party(club, *MIXED[:2])
    async with club.backstage(), club.bot.servers.edit(club.guild.id) as server:
        server.uploads = False
    assert (await ant.slash("hand")).buttons[:2] == ["Describe it", "Surprise me"]
    await ant.press("Describe it")
    assert "picture" not in repr(ant.result.modal)
    await ant.submit(scene="A tuba")
    assert (await ant.press("Bring it")).text.startswith("✅ Played")


async def test_nobody_is_asked_for_stuff_once_their_last_turn_has_gone(club):
    ant, bog, cod = await party(club, *MIXED[:3], laps=1)
    assert "Your next Stuff" in (await bog.slash("hand")).text
    await ant.slash("hand")
    panel = await ant.press("Surprise me")
    assert "Your next Stuff" not in panel.text and "Surprise me" not in panel.buttons
    assert "Next Stuff" in (await cod.slash("hand")).buttons
    for options in ({}, {"scene": "A tuba", "dice": 1}):
        assert "has gone by" in (await ant.slash("stuff", **options)).text
    assert "has gone by" in (await ant.slash("plan", moves="stuff 1 A tuba")).text
    session = await club.session()
    assert session.plan(0).stuff is None and session.table.players[0].move_draft is None


async def test_withdrawing_is_on_offer_only_until_ones_last_stuff_is_settled(club, monkeypatch):
    def offers_it(panel):
        return any(option["label"].startswith("Withdraw") for option in panel.options)

    ant, bog, cod = await party(club, *MIXED[:3], laps=1)
    await ant.slash("stuff", scene="A tuba", dice=1)
    assert offers_it(await ant.slash("hand"))
    load_dice(monkeypatch, 6, 6, 1)
    for friend in (bog, cod):
        await friend.slash("play", move="eat")
    await cod.slash("play", move="keep")
    assert (await view_of(club)).presenter == 1
    assert not offers_it(await ant.slash("hand")) and offers_it(await cod.slash("hand"))
