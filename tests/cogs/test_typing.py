"""What phones and Discord's own client do to typed text, across the commands."""

import pytest

from testkit.games.men import table_at
from testkit.games.party import MIXED, party, view_of


async def labels(club, friend, command, option, typed=""):
    offered = await friend.actor.autocomplete(club.channel, command, option, typed)
    assert offered
    return {choice["name"]: choice["value"] for choice in offered}


async def test_every_label_of_join_is_taken_as_its_value(club):
    me = club.friend("me")
    await me.slash("new", game="men")
    for option in ("race", "start"):
        for label, value in list((await labels(club, me, "join", option)).items())[::4]:
            await me.slash("join", **{option: f"{label} "})
            assert (await club.session()).table.players[0].entry[option] == value


async def test_a_label_that_warns_is_taken_as_its_move(club):
    me, _ = await table_at(club, dwarves="Baetica", elves="Thule", hand="men")
    label = next(label for label in await labels(club, me, "play", "move", "men baet"))
    assert "dooms you" in label
    with_value = (await labels(club, me, "play", "move", label))[label]
    assert with_value == "men Baetica"
    assert "Type that move" not in (await me.slash("play", move=label[:-1])).text
    assert (await club.session()).player_of(me.id).moves == 1


async def test_every_label_of_rules_opens_its_topic(club):
    me = club.friend("me")
    for label, value in list((await labels(club, me, "rules", "topic")).items())[::5]:
        by_label = (await me.slash("rules", topic=label)).text
        assert by_label == (await me.slash("rules", topic=value)).text


@pytest.mark.parametrize("marks", ["„“", "«»", "「」"])
async def test_any_languages_quotes_set_a_scene_apart(club, marks):
    ant, *_ = await party(club, *MIXED[:2])
    await ant.slash("play", move="stuff 2 {0}A cake{1} effect {0}Turns pink{1}".format(*marks))
    assert (await view_of(club)).turn.stuff.scene == "A cake"
    assert (await club.session()).view(0).effect == "Turns pink"


async def test_a_phones_apostrophe_finds_a_monster(club):
    ant, bog, _ = await party(club, *MIXED[:2], {**MIXED[2], "name": "Bob's Blob"})
    await ant.slash("play", move='stuff 1 "A cake" eats Bob’s Blob')
    assert (await view_of(club)).turn.stuff.tasty == (2,)
    assert (await bog.slash("plan", moves="give Bob’s Blob")).text.startswith("✅")


async def test_two_players_with_one_name_are_told_apart(club):
    first, second = (club.friend(user, nick="Sam") for user in ("sam_j", "sam_k"))
    await first.slash("new", game="men")
    await second.slash("join")
    assert "**Sam**" in club.last_post.text and "**Sam (sam\\_k)**" in club.last_post.text
    await first.slash("start")
    for friend in (first, second):
        await friend.slash("hand")
    assert (await club.session()).names in (["Sam", "Sam (sam_k)"], ["Sam (sam_k)", "Sam"])


async def test_two_monsters_with_one_name_are_told_apart_and_every_label_of_likes_is_taken(club):
    twins = [{**monster, "name": "Eats and Runs"} for monster in MIXED[1:3]]
    ant, *_ = await party(club, MIXED[0], *twins)
    offered = await labels(club, ant, "stuff", "likes")
    assert offered["eats Eats and Runs #3"] == "eats #3" and len(offered) == 5
    await ant.slash("stuff", scene="A cake", likes="Nobody")
    assert {"Eats and Runs #2", "Eats and Runs #3"} <= {each["label"] for each in ant.panel.options}
    await ant.slash("stuff", scene="A cake", dice=1, likes="eats Eats and Runs #3")
    assert (await view_of(club)).turn.stuff.tasty == (2,)
    assert "Eats and Runs #3" in club.last_post.text + club.last_post.notification
