"""Whole parties through the real bot, as friends would play them."""

import pytest

from bot.tables.model import Status
from engine.party.model.events import Settled
from rendering.party import PartyArtist
from rendering.picture import Picture
from testkit.games.party import (
    MIXED,
    drawing,
    load_dice,
    party,
    public_text,
    tap_a_move,
    type_a_move,
    view_of,
)

GIANT = {"size": 8, "eat": 3, "move": 2, "grab": 3}
ANT, BOG, COD, DUG = range(4)
# Each turn: its presenter, its moves, and the highest die of each of its rolls.
A_TIE_AND_A_GIFT = ANT, "Bog eat, Cod eat, Dug eat, Ant continue, Dug give #2", (5, 3, 3, 3, 6, 2)
TWO_THIEVES = BOG, "Ant grab, Cod eat, Dug eat, Cod steal, Dug steal", (6, 2, 1, 3, 1, 2, 5)
A_TEAM = COD, "Ant eat, Bog eat, Dug grab, Ant team, Bog team, Cod pass", (1, 6, 4, 1)
A_BIGGER_TEAM = COD, A_TEAM[1].replace("pass", "team"), (*A_TEAM[2], 5, 1, 1)
A_FIGHT = DUG, "Ant eat, Bog eat, Cod eat, Dug withdraw", (2, 2, 5, 1, 1, 4)


async def by_buttons(club, friend, move):
    await friend.press("Play", on=club.last_post)
    if move.startswith("stuff"):
        await friend.press("Describe it")
        await friend.submit(scene="A wobbly cake", dice=["1"], picture=drawing("red"))
        return await friend.press("Bring it")
    if move.startswith("give"):
        return await friend.choose(move)
    return await friend.press("Team up" if move == "team" else move.capitalize())


async def by_typing(club, friend, move):
    if move.startswith("stuff"):
        return await friend.slash("stuff", scene="A wobbly cake", dice=1, picture=drawing("red"))
    return await friend.slash("play", move=move)


async def play_turn(club, monkeypatch, friends, turn, make_a_move):
    presenter, moves, rolls = turn
    coming = load_dice(monkeypatch, *rolls)
    who = {monster["name"]: friend for monster, friend in zip(MIXED, friends, strict=True)}
    await make_a_move(club, friends[presenter], "stuff")
    for name, move in (move.split(" ", 1) for move in moves.split(", ")):
        assert (await make_a_move(club, who[name], move)).text.startswith("✅ Played")
    assert not coming
    return await view_of(club)


@pytest.mark.parametrize("make_a_move", [by_buttons, by_typing])
async def test_a_party_with_a_tie_a_gift_a_failed_theft_a_theft_and_a_team(
    club, monkeypatch, make_a_move
):
    friends = await party(club, {**MIXED[ANT], "sketch": drawing()}, *MIXED[1:], laps=1)
    fates = []
    for turn, dice in (
        (A_TIE_AND_A_GIFT, [4, 10, 3, 2]),
        (TWO_THIEVES, [5, 9, 6, 1]),
        (A_BIGGER_TEAM, [7, 10, 6, 1]),
        (A_FIGHT, [4, 10, 6, 4]),
    ):
        view = await play_turn(club, monkeypatch, friends, turn, make_a_move)
        assert [guest.dice for guest in view.guests] == dice
        assert club.last_post.pictures
        fates.append((view.last.settled.fate, view.last.settled.owner))

    assert fates == [("given", BOG), ("stolen", COD), ("stolen", ANT), ("withdrawn", None)]
    assert club.last_post.pinged == {friend.id for friend in friends[:DUG]}, "all but who ended it"
    assert len(club.last_post.pictures) == 3, "the last turn, the poster and the time-lapse"
    posted = (await club.session()).content.public
    assert [content.kind for content in posted].count("picture") == 5, (
        "one portrait, and all four Stuffs"
    )


async def test_a_team_that_is_too_small_makes_no_try(club, monkeypatch):
    friends = await party(club, *MIXED)
    for turn in (A_TIE_AND_A_GIFT, TWO_THIEVES, A_TEAM):
        view = await play_turn(club, monkeypatch, friends, turn, by_buttons)
    assert (view.last.settled.fate, view.last.settled.owner) == ("carried", DUG)


@pytest.mark.parametrize(
    ("monsters", "make_a_move"),
    [(MIXED, tap_a_move), (MIXED[:2], type_a_move), ((GIANT,) * 3, tap_a_move)],
)
async def test_any_choices_reach_the_poster_across_a_restart(club, monsters, make_a_move):
    await party(club, *monsters, laps=2)
    moves = 0
    while due := await club.due():
        await make_a_move(club, club.random.choice(due))
        moves += 1
        if moves == 3:
            await club.restart()
    assert (await club.session()).table.status is Status.FINISHED
    assert "Rematch" in club.last_post.buttons


async def test_a_table_of_size_eight_monsters_is_given_a_die_each(club):
    first, *_ = await party(club, GIANT, GIANT, GIANT)
    assert "1 Stuff die" in (await first.slash("hand")).text
    assert [guest.dice for guest in (await view_of(club)).guests] == [1, 1, 1]


async def test_every_turn_gets_its_picture_even_when_several_share_a_post(club, monkeypatch):
    drawn = []

    def note(_, scene):
        view = scene.view
        ended = [event.stuff.number for event in scene.events if isinstance(event, Settled)]
        drawn.append(("ended", *ended) if ended else ("arrived", view.turn.stuff.number))
        assert (view.turn or view.last).stuff.number == drawn[-1][1]
        return Picture(drawing()[1], "turn.png", "a turn")

    friends = await party(club, *MIXED)
    await friends[BOG].slash("plan", moves='stuff 1 "A tuba" eats #1 #3 #4')
    await friends[COD].slash("plan", moves='stuff 1 "A sock" eats #1 #2 #4')
    await friends[DUG].slash("plan", moves="stuff 1 A hat")
    for friend in friends:
        await friend.slash("plan", moves="keep; continue")
    load_dice(monkeypatch, *(6, 1, 6, 1), *(6, 2, 1, 6, 1), *(6, 1, 6, 1))
    monkeypatch.setattr(PartyArtist, "draw", note)
    monkeypatch.setattr(PartyArtist, "turn", note)
    posts = len(club.posts())
    await friends[ANT].slash("stuff", scene="A cake", dice=1, likes="eats #2 #3 #4")

    assert drawn == [("ended", 1), ("ended", 2), ("ended", 3), ("arrived", 4)]
    assert len(club.posts()) == posts + 1 and len(club.last_post.pictures) == 4


@pytest.mark.pictures
async def test_a_party_with_real_pictures_describes_each_of_them(club):
    ant, bog = await party(club, {**MIXED[ANT], "sketch": drawing()}, MIXED[BOG], laps=1)
    assert (
        "Bog" in (await bog.press("My card", on=await bog.slash("hand"))).pictures[0]["description"]
    )
    await ant.slash("stuff", scene="A wobbly cake", dice=1, picture=drawing("red"))
    assert "A wobbly cake" in club.last_post.pictures[0]["description"]
    while due := await club.due():
        await type_a_move(club, due[0])
    turn, poster, _ = club.last_post.pictures
    assert turn["description"].startswith("Turn 2") and "Ant" in poster["description"]
    assert "A wobbly cake" in public_text(club)
