"""Making a monster through the real bot."""

import pytest
from PIL import Image

from bot import limits
from engine.party.model.monster import Way
from rendering.sketch import MAX_BYTES
from testkit.games.party import drawing, entry_of, lobby, make, public_text, stored_pictures
from testkit.sketches.drawings import blob, opened, saved
from tests.support.traces import remove_words

BLANK = "blank.png", saved(Image.new("RGB", (300, 420), "white"))


def ticked(panel):
    return [int(label[0]) for label in panel.buttons if label.endswith("✓")]


async def by_command(club, friend, upload):
    return await friend.slash("monster", sketch=upload)


async def by_form(club, friend, upload):
    await friend.press("Make my monster", on=club.posts()[0])
    await friend.press("Send my drawing")
    return await friend.submit(picture=upload)


async def by_mention(club, friend, upload):
    await friend.say("look!", attachments=[upload])
    assert not club.last_post.pictures
    return await friend.press("Finish it", on=club.last_post)


async def by_message_command(club, friend, upload, author=None):
    message = await (author or friend).actor.send(
        club.channel, "hi", attachments=upload and [upload]
    )
    return friend._answered(
        await friend.actor.context_menu(club.channel, "Use as my monster", message)
    )


@pytest.mark.parametrize("send", [by_command, by_form, by_mention, by_message_command])
async def test_a_sketch_seats_its_sender_and_shows_the_squares_that_it_touches(club, send):
    _, friend = await lobby(club, 2)
    panel = await send(club, friend, drawing())
    assert ticked(panel) == [1, 3, 4]
    assert "Ticked squares: 1, 3, 4" in panel.pictures[0]["description"]
    assert "making a monster" in club.posts()[0].text
    assert drawing()[1] not in (await stored_pictures(club)).values()


@pytest.mark.pictures
async def test_from_a_sketch_to_a_public_card_with_a_restart_at_every_step(club):
    (friend,) = await lobby(club, 1)
    await by_form(club, friend, drawing())
    for label in ("2", "5", "1 ✓", "Next", "− Move", "+ Grab", "Next"):
        await club.restart()
        await friend.press(label)
    await club.restart()
    await friend.submit(name="Blob", grab="tongue, tail", eats="cake", carries="hats")
    assert "Blob" not in public_text(club)
    await friend.press("Bring it to the party")

    monster = await entry_of(club, friend)
    assert (monster.squares, monster.eat, monster.moves) == ((2, 3, 4, 5), 2, ())
    assert monster.grabs == (Way("tongue"), Way("tail"))
    assert "Blob" in club.last_post.pictures[0]["description"]
    assert "Loves to eat cake" in club.last_post.text
    assert "Blob, size 4" in club.posts()[0].text


async def test_rotating_turns_the_ticks_with_the_sheet_and_keeps_no_old_pictures(club):
    (friend,) = await lobby(club, 1)
    await by_command(club, friend, drawing())
    assert ticked(await friend.press("Rotate")) == [3, 4, 7]
    assert "4 across" in friend.panel.pictures[0]["description"]
    assert ticked(await friend.press("Use all of it")) == [3, 4, 7]
    assert "Find the paper" in friend.panel.buttons
    assert len(await stored_pictures(club)) == 2, "the photo and the sheet"


async def test_using_all_of_a_photo_counts_the_table_round_the_paper(club):
    photo = Image.new("RGB", (640, 900), (60, 50, 40))
    photo.paste(blob(), (110, 260))
    (friend,) = await lobby(club, 1)
    assert ticked(await by_command(club, friend, ("photo.png", saved(photo)))) == [1, 3, 4]
    assert ticked(await friend.press("Use all of it")) != [1, 3, 4]
    assert ticked(await friend.press("Find the paper")) == [1, 3, 4]


async def test_the_portrait_is_cut_out_or_plainly_cropped_as_the_player_chooses(club):
    async def is_cut_out():
        picture = (await entry_of(club, friend)).picture
        return opened((await stored_pictures(club))[picture]).has_transparency_data

    (friend,) = await lobby(club, 1)
    await make(friend, sketch=drawing())
    assert await is_cut_out()
    assert len(await stored_pictures(club)) == 2, "the sheet and the portrait, but no photo"
    for label in ("Change it", "Plain crop", "Bring it to the party"):
        await friend.press(label)
    assert not await is_cut_out()


async def test_a_cut_out_that_would_lose_half_of_the_drawing_gives_way_to_the_crop(club):
    twins = Image.new("RGB", (840, 1188), "white")
    for place in ((0, 0), (420, 800)):
        twins.paste(blob(), place)
    (friend,) = await lobby(club, 1)
    await make(friend, sketch=("twins.png", saved(twins)))
    picture = (await entry_of(club, friend)).picture
    assert not opened((await stored_pictures(club))[picture]).has_transparency_data


async def test_the_dice_panel_cannot_overspend_and_warns_of_unspent_dice(club):
    (friend,) = await lobby(club, 1)
    panel = await friend.slash("monster", size=3)
    assert panel.buttons[:3] == ["− Move", "− Grab", "Next"]
    panel = await friend.send_control("mt:party.spend:1:eat:2")
    assert "Spend 1 fewer" in panel.text and "Eat 1" in panel.text
    panel = await friend.press("− Grab")
    assert "1 die unspent" in panel.text and "+ Eat" in panel.buttons
    await friend.press("Next, and lose 1 die")
    assert "1 die unspent" in (await friend.submit(name="Blob")).text


async def test_too_many_ways_are_refused_and_no_word_is_lost(club):
    (friend,) = await lobby(club, 1)
    await friend.slash("monster", size=3)
    await friend.press("Next")
    panel = await friend.submit(name="Blob", move="flaps, digs", eats="cake")
    assert "Each way costs a die" in panel.text
    await friend.press("Next")
    assert all(word in str(friend.result.modal) for word in ("Blob", "flaps, digs", "cake"))


async def test_a_monster_needs_a_square(club):
    (friend,) = await lobby(club, 1)
    await by_command(club, friend, drawing())
    for square in (1, 3, 4):
        panel = await friend.press(f"{square} ✓")
    assert "Tick at least one" in panel.text and "Next" not in panel.buttons
    assert "1 to 8" in (await friend.send_control("mt:party.step:1:dice")).text


async def test_one_command_makes_a_monster_whose_size_overrules_the_sketch(club):
    (friend,) = await lobby(club, 1)
    panel = await make(friend, size=5, eat=2, move=1, grab=0, sketch=drawing(), carries="hats")
    monster = await entry_of(club, friend)
    assert "2 dice unspent" in panel.text
    assert {1, 3, 4} < set(monster.squares) and monster.size == 5
    assert (monster.moves, monster.grabs, monster.carries) == ((Way("scurries"),), (), "hats")


async def test_a_monster_is_made_for_someone_who_will_not_draw(club):
    anyhow, sized, shaped = await lobby(club, 3)
    await anyhow.slash("monster", name="Gerald")
    await anyhow.press("Make one for me")
    await sized.slash("monster")
    await sized.choose("7")
    await shaped.slash("monster")
    first, *others = ticked(await shaped.press("Pick its squares"))
    await shaped.press(f"{first} ✓")
    await shaped.press("Next")
    await shaped.press("Next")
    await shaped.submit(name="Two")
    for friend in (anyhow, sized, shaped):
        await friend.press("Bring it to the party")
        assert (await entry_of(club, friend)).unspent == 0
    assert (await entry_of(club, anyhow)).name == "Gerald"
    assert (await entry_of(club, sized)).size == 7
    assert (await entry_of(club, shaped)).squares == tuple(others)


async def test_a_second_press_posts_no_second_card(club):
    (friend,) = await lobby(club, 1)
    await make(friend)
    await friend.send_control("mt:party.enter:1")
    assert public_text(club).count("is bringing") == 1


async def test_the_blank_sheet_is_offered(club):
    (friend,) = await lobby(club, 1)
    assert "eight numbered" in (await friend.press("Blank sheet")).pictures[0]["description"]


async def test_an_illegal_monster_is_refused_with_its_reason(club):
    (friend,) = await lobby(club, 1)
    for options, reason in (
        ({"size": 9}, "1 to 8"),
        ({"size": 0}, "1 to 8"),
        ({"eat": 0}, "needs a mouth"),
        ({"eat": 3}, "Spend 2 fewer"),
        ({"move": -1}, "0 dice or more"),
        ({"name": "x" * 41}, "40 characters"),
        ({"name": "\u200b"}, "cannot be blank"),
        ({"eats": "x" * 101}, "100 characters"),
    ):
        panel = await make(friend, **options)
        assert panel.text.startswith("⚠️") and reason in panel.text, options
        assert await entry_of(club, friend) is None


async def test_a_file_that_gives_no_drawing_is_refused_and_the_draft_is_kept(club):
    (friend,) = await lobby(club, 1)
    await by_command(club, friend, drawing())
    kept = await stored_pictures(club)
    for upload, cause in (
        (BLANK, "blank page"),
        (("a.png", b"%PDF-1.7 ..."), "PDF"),
        (("a.jpg", b"\0\0\0\x18ftypmp42" + bytes(40)), "video"),
        (("a.png", drawing()[1][:300]), "cut off"),
        (("a.txt", b"hello"), "not a picture"),
    ):
        panel = await by_command(club, friend, upload)
        assert cause in panel.text and ticked(panel) == [1, 3, 4]
    assert await stored_pictures(club) == kept


async def test_a_file_past_the_limit_is_not_even_fetched(club):
    (friend,) = await lobby(club, 1)
    club.env.lose_uploads()
    assert "25 MB" in (await by_command(club, friend, ("a.png", bytes(MAX_BYTES + 1)))).text
    assert "expired" in (await by_command(club, friend, drawing())).text


async def test_each_person_may_send_only_so_many_pictures_a_minute(club):
    friend, other = await lobby(club, 2)
    for _ in range(limits.UPLOADS_PER_MINUTE):
        assert "not a picture" in (await by_command(club, friend, ("a", b"?"))).text
    assert "a minute" in (await by_command(club, friend, drawing())).text
    assert ticked(await by_command(club, other, drawing()))
    await club.wait(61)
    assert ticked(await by_command(club, friend, drawing()))


async def test_the_message_command_takes_only_my_own_pictures(club):
    friend, other = await lobby(club, 2)
    assert "someone else" in (await by_message_command(club, friend, drawing(), other)).text
    assert "no picture" in (await by_message_command(club, friend, ())).text
    assert not await stored_pictures(club)


async def test_a_monster_comes_only_to_a_party_with_room(club):
    stranger = club.friend("stranger")
    (host,) = await lobby(club, 1, computers=9)
    assert "is full" in (await make(stranger)).text
    await make(host)
    await host.slash("start")
    assert "already started" in (await make(host, name="Late")).text
    await host.say("", attachments=[drawing()])
    assert "not your turn to bring Stuff" in club.last_post.text

    elsewhere = club.guild.create_text_channel("men")
    await stranger.slash("new", game="men", channel=elsewhere)
    assert "Kept in your gallery" in (await make(stranger, channel=elsewhere)).text
    assert "is for Monster Party" in (await stranger.slash("stuff", channel=elsewhere)).text


async def test_the_host_is_warned_of_anyone_without_a_monster(club):
    host, slow = await lobby(club, 2, computers=1)
    await make(host)
    await slow.slash("monster", size=4)
    assert f"**{slow.name}** has no monster yet" in (await host.slash("start")).text
    assert (await host.press("Start anyway")).text.startswith("✅")


async def test_the_lobby_says_what_the_laps_mean_in_days(club):
    host, *guests = await lobby(club, 3)
    for guest in guests:
        await guest.slash("join")
    assert "up to 9 turns. That is roughly 2 days" in club.posts()[0].text
    await host.press("Settings", on=club.posts()[0])
    await host.submit(laps=["6"])
    assert "up to 18 turns. That is roughly 4 days" in club.posts()[0].text


@pytest.mark.parametrize("field", ["eats", "carries"])
async def test_a_refused_word_does_not_spoil_the_next_command(club, field):
    (friend,) = await lobby(club, 1)
    good = {"eats": "cake", "carries": "cake"}
    assert "100 characters" in (await make(friend, **good | {field: "x" * 101})).text
    assert (await make(friend)).text.startswith("✅")
    monster = await entry_of(club, friend)
    assert {monster.eats, monster.carries} == {"", "cake"}


async def test_a_whole_command_under_a_new_name_inherits_no_likes_or_ways(club):
    (friend,) = await lobby(club, 1)
    await friend.slash("monster")
    await friend.choose("7")
    await make(friend, name="Blob", carries="hats")
    monster = await entry_of(club, friend)
    assert (monster.eats, monster.carries) == ("", "hats")
    assert (monster.moves, monster.grabs) == ((Way("scurries"),), (Way("claws"),))
    await make(friend, name="Blob", size=4, eat=2)
    assert (await entry_of(club, friend)).carries == "hats"


@pytest.mark.parametrize(
    ("options", "dice"),
    [
        ({"move": 1}, (1, 1, 2)),
        ({"eat": 2}, (2, 1, 2)),
        ({"grab": 4}, (1, 0, 4)),
        ({"size": 6, "eat": 2}, (2, 2, 2)),
    ],
)
async def test_dice_left_out_of_the_command_stay_as_far_as_they_fit(club, options, dice):
    (friend,) = await lobby(club, 1)
    await make(friend, size=5, eat=1, move=2, grab=2)
    panel = await friend.slash("monster", **options)
    for skill, count in zip(("Eat", "Move", "Grab"), dice, strict=True):
        assert f"**{skill} {count}**" in panel.text


async def test_bad_dice_with_no_size_are_refused_for_their_own_reason(club):
    (friend,) = await lobby(club, 1)
    for options, reason in (
        ({"eat": 0}, "needs a mouth"),
        ({"move": -1}, "0 dice or more"),
        ({"eat": 5, "grab": 5}, "Spend 2 fewer."),
    ):
        assert reason in (await friend.slash("monster", **options)).text
    assert "its 3 dice" in (await friend.slash("monster", move=2)).text


async def test_new_words_for_a_finished_monster_go_straight_to_its_card(club):
    (friend,) = await lobby(club, 1)
    await make(friend)
    assert "Meet Gerald" in (await friend.slash("monster", name="Gerald")).text
    await friend.press("Bring it to the party")
    assert (await entry_of(club, friend)).name == "Gerald"


@pytest.mark.parametrize("send", [by_command, by_form, by_message_command])
async def test_an_upload_is_answered_before_it_is_read(club, send):
    _, friend = await lobby(club, 2)
    await send(club, friend, drawing())
    *_, first, last = [str(r.json) for r in club.env.http_requests if r.path.endswith("@original")]
    assert "Looking at your picture" in first and "Which squares" in last


async def test_the_bot_is_seen_typing_while_it_reads_a_picture_in_the_channel(club):
    _, friend = await lobby(club, 2)
    await by_mention(club, friend, drawing())
    assert any(request.path.endswith("/typing") for request in club.env.http_requests)


@pytest.mark.parametrize("at_a_party", [False, True])
async def test_no_picture_is_invited_or_fetched_where_uploads_are_off(club, at_a_party):
    friend = (await lobby(club, 1))[0] if at_a_party else club.friend("friend")
    async with club.backstage(), club.bot.servers.edit(club.guild.id) as server:
        server.uploads = False
    club.env.lose_uploads()
    await friend.slash("monster")
    old_button = await friend.send_control(f"mt:party.upload:{int(at_a_party)}")
    assert old_button.text.startswith("⚠️") and friend.result.modal is None
    for send in (by_command, by_message_command):
        panel = await send(club, friend, drawing())
        assert panel.text.startswith("⚠️ This server has picture uploads switched off")
        assert panel.buttons[0] == "Make one for me"
    assert "Meet " in (await friend.press("Make one for me")).text


@pytest.mark.pictures
async def test_yells_and_a_description_are_written_from_the_card(club):
    (friend,) = await lobby(club, 1)
    await make(friend, sketch=drawing(), eat_yell="Yum")
    await friend.press("Change it")
    await friend.press("Artist, yells & alt text")
    assert "Yum" in str(friend.result.modal)
    panel = await friend.submit(eat_yell="NOM", grab_yell="\x07", description="An orange\nblob")
    assert "cannot be shown" in panel.text
    await friend.press("Bring it to the party")
    alt = club.last_post.pictures[0]["description"]
    assert "Its picture: An orange blob." in alt and "It yells “NOM”" in alt


async def test_yells_have_limits_and_a_description_goes_with_its_drawing(club):
    (friend,) = await lobby(club, 1)
    assert "24 characters" in (await make(friend, grab_yell="x" * 25)).text
    assert "200 characters" in (await make(friend, description="x" * 201)).text
    await make(friend, sketch=drawing(), description="Orange", grab_yell="Mine")
    assert (await entry_of(club, friend)).description == "Orange"
    await make(friend, sketch=drawing("red"))
    monster = await entry_of(club, friend)
    assert (monster.description, monster.grab_yell) == ("", "Mine")


async def test_an_artist_is_credited_within_a_limit_and_can_be_taken_down(club):
    (friend,) = await lobby(club, 1)
    assert "40 characters" in (await make(friend, artist="x" * 41)).text
    await make(friend, sketch=drawing(), artist="Mia, aged 5")
    assert (await entry_of(club, friend)).artist == "Mia, aged 5"
    await make(friend, sketch=drawing("red"))
    assert (await entry_of(club, friend)).artist == ""
    await friend.press("Change it")
    await friend.press("Artist, yells & alt text")
    await friend.submit(artist="*Leo* @everyone")
    await friend.press("Bring it to the party")
    assert r"Drawn by \*Leo\*" in club.last_post.text and not club.last_post.pinged
    await remove_words(friend, "*Leo* @everyone")
    assert (await entry_of(club, friend)).artist == "" and "Leo" not in public_text(club)


async def test_the_lobbys_slowest_length_counts_the_extra_time_for_stuff(club):
    await lobby(club, 2, laps=1)
    assert "or 3 days if you also run every clock down" in club.posts()[0].text


async def test_the_form_for_the_artist_asks_for_the_artist_first(club):
    (friend,) = await lobby(club, 1)
    await make(friend)
    await friend.press("Change it")
    await friend.press("Artist & yells")
    form = str(friend.result.modal)
    assert form.index("Who drew it?") < form.index("What does it yell")


async def test_a_way_to_move_that_is_taken_down_becomes_the_usual_way_to_move(club):
    (friend,) = await lobby(club, 1)
    await make(friend)
    await friend.press("Change it")
    await friend.press("Name")
    await friend.submit(name="Zed", move="rudely", grab="rude bits")
    await friend.press("Bring it to the party")
    await remove_words(friend, "rudely")
    await remove_words(friend, "rude bits")
    monster = await entry_of(club, friend)
    assert (monster.moves, monster.grabs) == ((Way("scurries"),), (Way("claws"),))
