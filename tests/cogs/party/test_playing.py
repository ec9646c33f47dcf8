"""Stuff, secrets and standing answers, through the real bot."""

import asyncio
import re

import pytest

from engine.party.model import limits
from engine.party.model.events import Raced
from testkit.games.party import (
    MIXED,
    drawing,
    load_dice,
    lobby,
    make,
    party,
    public_text,
    stored_pictures,
    tap_a_move,
    view_of,
)

FUSSY = MIXED[0], {**MIXED[1], "eats": "cakes"}, {**MIXED[2], "carries": "hats"}, MIXED[3]


def chosen(panel):
    return [option["label"] for option in panel.options if option.get("default")]


def menu_id(panel, ending):
    return next(m["custom_id"] for m in panel.parts(3) if m["custom_id"].endswith(ending))


async def test_likes_come_ready_ticked_and_the_presenter_has_the_last_word(club):
    ant, bog, cod, dug = await party(club, *FUSSY)
    await ant.slash("stuff")
    await club.restart()
    panel = await ant.submit(scene="A cake in a hat", dice=["2"])
    assert chosen(panel)[:2] == ["Bog", "Cod"]
    assert "cake in a hat" not in public_text(club)
    await ant.actor.select(panel.handle, [], custom_id=menu_id(panel, "shiny"))
    await ant.actor.select(panel.handle, ["1", "3"], custom_id=menu_id(panel, "tasty"))
    await ant.press("Bring it")

    assert club.last_post.pinged == {cod.id}
    assert "can't resist" in (await bog.slash("hand")).text
    assert not await dug.moves()


@pytest.mark.parametrize(
    ("likes", "marked"),
    [({}, ((1,), (2,))), ({"likes": "none"}, ((), ())), ({"likes": "carries dug"}, ((), (3,)))],
)
async def test_the_command_presents_at_once(club, likes, marked):
    ant, *_ = await party(club, *FUSSY)
    await ant.slash("stuff", scene="A cake in a hat", dice=2, **likes)
    stuff = (await view_of(club)).turn.stuff
    assert (stuff.dice, (stuff.tasty, stuff.shiny)) == (2, marked)


async def test_the_likes_option_offers_the_other_monsters(club):
    ant, *_ = await party(club, *MIXED)
    offered = await ant.actor.autocomplete(club.channel, "stuff", "likes", "bog")
    assert [choice["value"] for choice in offered] == ["eats #2", "carries #2"]


async def test_refused_stuff_keeps_its_words_and_its_picture(club):
    ant, *_ = await party(club, *MIXED)
    for options, reason in (
        ({"dice": 6, "picture": drawing()}, "only 5 dice"),
        ({"dice": 10**9}, "only 5 dice"),
        ({"dice": 0}, "at least 1 die"),
        ({"dice": 1, "likes": "eats Zed"}, "no monster called"),
        ({"dice": 1, "picture": ("a.pdf", b"%PDF-1.4")}, "PDF"),
    ):
        panel = await ant.slash("stuff", scene="A tuba", **options)
        assert reason in panel.text and "A tuba" in panel.text and panel.pictures
        assert (await view_of(club)).turn is None
    await ant.press("Bring it")
    assert (await view_of(club)).turn.stuff.picture in await stored_pictures(club)
    assert "already been brought" in (await ant.send_control("mt:party.bring:1")).text


async def test_a_scene_that_is_missing_or_too_long_can_be_mended(club):
    ant, *_ = await party(club, *MIXED)
    assert "300 characters" in (await ant.slash("stuff", scene="x" * 5000, dice=1)).text
    await ant.press("Bin it")
    assert "Bring it" not in (await ant.slash("stuff", picture=drawing())).buttons
    await ant.press("Describe it")
    await ant.submit(scene="A tuba", picture=drawing("red"))
    assert len(await stored_pictures(club)) == 2, "the new cut-out and its crop, and no more"
    await ant.press("Bin it")
    assert not await stored_pictures(club)


async def test_stuff_needs_a_seat_at_a_party_that_has_begun(club):
    host, stranger = await lobby(club, 2, computers=1)
    assert "not started" in (await host.slash("stuff")).text
    await make(host)
    await host.slash("start")
    assert "no seat" in (await stranger.slash("stuff", scene="A tuba", dice=1)).text


async def test_repeating_the_command_brings_the_stuff_once(club):
    ant, *_ = await party(club, *MIXED)
    await ant.slash("stuff", scene="A tuba", dice=1)
    assert "already played" in (await ant.slash("stuff", scene="A tuba", dice=1)).text
    assert (await club.session()).table.step == 1


async def test_half_written_stuff_outlasts_a_surprise(club):
    ant, *_ = await party(club, *MIXED)
    await ant.slash("stuff")
    await ant.submit(scene="A tuba")
    await ant.press("Back")
    assert "not saved yet" in (await ant.press("Surprise me")).text
    assert "A tuba" in (await ant.press("Finish it")).text


async def test_a_second_tap_on_surprise_me_does_nothing(club):
    ant, *_ = await party(club, *MIXED)
    await ant.slash("hand")
    await ant.press("Surprise me")
    assert "out of date" in (await ant.send_control("mt:party.surprise:1:0")).text
    assert (await club.session()).plan(0).stuff is None


async def test_stuff_made_ready_is_secret_until_its_turn_and_then_needs_no_ping(club, monkeypatch):
    ant, bog = await party(club, *MIXED[:2])
    assert "not your turn" in (await bog.slash("stuff", scene="A tuba", dice=2)).text
    assert "is ready" in (await bog.press("Save for my turn")).text
    await ant.slash("stuff", scene="A cake", dice=1)
    assert "tuba" not in public_text(club)
    load_dice(monkeypatch, 1, 1)
    await bog.slash("play", move="eat")
    assert "A tuba" in club.last_post.text and club.last_post.pinged == {ant.id}


async def test_a_declaration_shows_the_true_odds_and_has_a_hint(club):
    ant, bog, *_ = await party(club, *MIXED)
    await ant.slash("stuff", scene="A tuba", dice=1)
    panel = await bog.slash("hand")
    assert re.search(r"Eat\*\* with 1 die\n-# 42% to win, 17% to tie", panel.text)
    assert re.search(r"Grab\*\* with 2 dice\n-# 58% to win, 17% to tie", panel.text)
    await bog.press("Hint")
    assert "**grab**" in (await bog.press("Play that")).text


async def test_answers_given_with_a_declaration_save_every_later_wait(club, monkeypatch):
    ant, bog, cod, dug = await party(club, *MIXED)
    await ant.slash("stuff", scene="A tuba", dice=1)
    assert chosen(await cod.slash("hand")) == [
        "If I eat it: ask me",
        "Steal: ask me",
        "Team up: ask me",
    ]
    assert chosen(await bog.slash("hand")) == ["If I eat it: ask me", "Team up: ask me"]
    await cod.choose("steal never")
    assert "Steal: ask me" in chosen(await cod.choose("steal ask"))
    await cod.choose("give #2")
    load_dice(monkeypatch, 6, 1, 6, 1)
    for friend in (bog, dug):
        await friend.slash("play", move="eat")
    await cod.press("Eat")
    assert (await view_of(club)).last.settled.owner == 1
    assert "gave you" in (await bog.slash("hand")).text


async def test_every_standing_answer_on_offer_is_accepted_and_shown(club):
    _, _, cod, _ = await party(club, *MIXED)
    for option in (await cod.slash("hand")).options:
        assert option["label"] in chosen(await cod.choose(option["value"]))


async def test_the_presenter_says_what_happens_to_a_loser(club, monkeypatch):
    ant, *_ = await party(club, *MIXED)
    load_dice(monkeypatch, 6, 1, 1, 3)
    await ant.slash("stuff", scene="A tuba", dice=1, likes="eats #2 #3 #4")
    await ant.press("Say what")
    await club.restart()
    await ant.submit(effect="Toots: all night", then=["withdraw"])
    assert "Toots: all night" in club.last_post.text
    assert (await view_of(club)).last.settled.fate == "withdrawn"


@pytest.mark.parametrize(
    ("command", "options"),
    [("play", {"move": "stuff 1 A tuba"}), ("stuff", {"scene": "A tuba", "dice": 1})],
)
async def test_a_planned_effect_reaches_the_only_other_monster(club, monkeypatch, command, options):
    ant, bog = await party(club, *MIXED[:2])
    await ant.slash("plan", moves="effect Turns pink")
    await ant.slash(command, **options)
    assert "pink" not in public_text(club) + (await bog.slash("hand")).text
    load_dice(monkeypatch, 1, 3)
    await bog.press("Eat")
    assert "Turns pink" in club.last_post.text


async def test_an_effect_planned_in_mid_turn_is_used_by_the_continue_button(club, monkeypatch):
    ant, *_ = await party(club, *MIXED)
    load_dice(monkeypatch, 6, 1, 1, 3, 6, 1)
    await ant.slash("stuff", scene="A tuba", dice=1, likes="eats #2 #3 #4")
    await ant.slash("plan", moves="effect Turns pink")
    await ant.press("Continue")
    assert "Turns pink" in club.last_post.text


async def test_three_of_four_declarations_stand_across_a_restart(club):
    ant, *early, late = await party(club, *MIXED, {**MIXED[3], "name": "Eel"})
    await ant.slash("stuff", scene="A tuba", dice=1)
    await late.slash("hand")
    for friend in early:
        await friend.slash("play", move="grab")
    clock = (await club.session()).table.players[4].pending.started
    await club.restart()
    assert (await club.session()).table.players[4].pending.started == pytest.approx(clock, abs=2)
    await late.press("Eat")
    view = await view_of(club)
    assert (view.turn or view.last).wants == {1: "grab", 2: "grab", 3: "grab", 4: "eat"}


async def test_the_last_two_declarations_sent_together_roll_move_once(club, monkeypatch):
    ant, bog, cod, dug = await party(club, *MIXED)
    await ant.slash("stuff", scene="A tuba", dice=1)
    await bog.slash("play", move="eat")
    coming = load_dice(monkeypatch, 6, 1, 6, 1)
    panels = [await friend.slash("hand") for friend in (cod, dug)]
    (eat,) = {b["custom_id"] for panel in panels for b in panel.parts(2) if b["label"] == "Eat"}
    await asyncio.gather(cod.send_control(eat), dug.send_control(eat))
    assert not coming and len((await view_of(club)).turn.each(Raced)) == 1
    assert cod.panel.text.startswith("✅") and dug.panel.text.startswith("✅")


async def test_nothing_that_others_can_see_depends_on_a_secret(club):
    async def seen_by_others():
        return public_text(club), (await cod.slash("hand")).text, (await cod.slash("board")).text

    ant, bog, cod, _ = await party(club, *MIXED)
    await ant.slash("stuff", scene="A tuba", dice=1)
    for _ in range(3):  # Until the news and the tips have been seen.
        public, hand, board = await seen_by_others()
    await bog.slash("plan", moves="team always; stuff 1 A secret sock")
    assert await seen_by_others() == (public, hand, board)

    assert "**grab**" in (await bog.slash("play", move="grab")).text
    now = await seen_by_others()
    assert now[:2] == (public, hand) and now[2].count("grab") == board.count("grab")
    await cod.say("eat")
    assert "secret" in club.last_post.text and await cod.moves()


async def test_players_words_show_as_typed_and_ping_nobody(club, monkeypatch):
    role = club.guild.create_role("mods")
    name = f"@everyone <@&{role.id}> `怪`🐙"
    words = f"@here <@{club.friend('bystander').id}> ```[ж](https://a.example) <@&{role.id}> وحش 🎂"
    ant, bog = await party(club, {**MIXED[0], "name": name}, {**MIXED[1], "eats": words})
    await ant.slash("stuff")
    await ant.submit(scene=f"Scene {words}", effect=f"Effect {words}")
    load_dice(monkeypatch, 1, 3)
    private = ant.panel.text + (await ant.press("Bring it")).text + (await bog.slash("hand")).text

    public = public_text(club)
    for sent in (name, f"Scene {words}", f"Effect {words}"):
        typed = re.sub(r"<@\d+>", "@someone", sent.replace(role.mention, "@mods"))
        assert typed in re.sub(r"\\(.)", r"\1", public)
    live = re.sub(r"\\.", "", public + private)
    assert not re.search(r"@everyone|@here|<@&|```|\]\(", live)
    assert set().union(*(post.pinged for post in club.posts())) == {bog.id}, "Ant never left"


async def test_ten_seats_with_the_longest_texts_stay_within_discords_limits(club):
    """The `club` fixture checks every request against them."""

    def longest(limit):
        return ("🐙*" * limit)[:limit]

    friends = await lobby(club, 10, laps=1)
    for size, friend in zip((3, 3, 3, 4, 4, 5, 5, 6, 7, 8), friends, strict=True):
        await friend.slash("monster", size=size)
        await friend.press("Next")
        way, likes = longest(limits.LONGEST["way"]), "*" * limits.LONGEST["eats"]
        await friend.submit(
            name=longest(limits.LONGEST["name"]), move=way, grab=way, eats=likes, carries=likes
        )
        await friend.press("Bring it to the party")
    await friends[0].slash("start")
    for friend in friends[:3]:
        await friend.slash("plan", moves=f"effect {longest(limits.LONGEST['effect'])}")
        await friend.slash("stuff")
        await friend.submit(scene=longest(limits.LONGEST["scene"]), dice=["4"])
        await friend.press("Bring it" if friend is friends[0] else "Save for my turn")
    while (await view_of(club)).number < 3:
        await tap_a_move(club, (await club.due())[0])
    for friend in friends:
        assert not (await friend.slash("hand")).text.startswith("⚠️")
    await friend.slash("board")
    await friends[0].slash("table end")
    await friends[0].press(friends[0].panel.buttons[0])
    assert "Rematch" in club.last_post.buttons


async def test_each_new_thing_gets_its_tip_once(club):
    ant, bog, *_ = await party(club, *MIXED)
    assert "More dice guard" in ant.panel.text
    await ant.press("Surprise me")
    assert "highest die" in (await bog.slash("hand")).text
    assert "highest die" not in (await bog.slash("hand")).text


@pytest.mark.parametrize(
    ("likes", "marked"), [("none", ((), ())), ("carries Dug", ((), (3,))), (None, ((1,), (2,)))]
)
async def test_likes_given_before_the_scene_are_not_guessed_again(club, likes, marked):
    ant, *_ = await party(club, *FUSSY)
    if likes:
        await ant.slash("stuff", likes=likes)
    await ant.slash("stuff", picture=drawing())
    await ant.press("Describe it")
    await ant.submit(scene="A cake in a hat")
    await ant.press("Bring it")
    stuff = (await view_of(club)).turn.stuff
    assert (stuff.tasty, stuff.shiny) == marked


@pytest.mark.parametrize("likes", ["eats Ant", "carries #9", "eats #0"])
async def test_refused_likes_do_not_spoil_the_next_try(club, likes):
    ant, *_ = await party(club, *MIXED)
    assert "other monsters" in (await ant.slash("stuff", scene="A tuba", dice=1, likes=likes)).text
    assert (await ant.press("Bring it")).text.startswith("✅ Played")


async def test_the_likes_option_reads_its_own_labels(club):
    """Discord sends the label in place of the value once a chosen suggestion is edited."""
    ant, *_ = await party(club, MIXED[0], {**MIXED[1], "name": "Lady Nibble"})
    for choice in await ant.actor.autocomplete(club.channel, "stuff", "likes", ""):
        by_label = await ant.slash("stuff", scene="A tuba", likes=choice["name"])
        assert not by_label.text.startswith("⚠️"), choice
        by_value = await ant.slash("stuff", scene="A tuba", likes=choice["value"])
        assert by_label.options == by_value.options


@pytest.mark.parametrize("by_form", [True, False])
async def test_other_stuff_does_not_take_the_old_picture(club, by_form):
    ant, *_ = await party(club, *MIXED)
    await ant.slash("stuff", scene="A tuba", picture=drawing())
    if by_form:
        await ant.slash("stuff", scene="A sock")
        await ant.submit(scene="A sock")
        await ant.press("Bring it")
    else:
        await ant.slash("stuff", scene="A sock", dice=1)
    assert (await view_of(club)).turn.stuff.picture is None
    assert not await stored_pictures(club)


async def test_binning_a_second_idea_leaves_the_stuff_that_is_ready(club):
    _, bog = await party(club, *MIXED[:2])
    await bog.slash("plan", moves="stuff 1 A tuba")
    await bog.slash("stuff", scene="A sock", dice=1)
    assert "is ready: “A tuba”" in (await bog.press("Bin it")).text
    await bog.press("Change")
    assert "tuba" not in (await bog.press("Bin it")).text


async def test_a_failed_theft_counts_among_my_losses(club, monkeypatch):
    ant, bog, cod, dug = await party(club, *MIXED)
    load_dice(monkeypatch, 6, 1, 4, 1, 2)
    await ant.slash("stuff", scene="A tuba", dice=1, likes="eats Bog Dug carries Cod")
    await dug.slash("play", move="steal")
    for friend in (ant, bog):
        await friend.slash("play", move="pass")
    assert "cost you 2 dice" in (await dug.slash("hand")).text
    assert "cost you" not in (await cod.slash("hand")).text
