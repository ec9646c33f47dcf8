import re

import pytest

from bot.club import ladder
from bot.content import retention
from bot.errors import NotSaved
from testkit.games.men import table_at
from tests.fixtures.make_sample import play_on
from tests.support.results import beat, end_early, join_ladder, ratings, start, wipe_out
from tests.support.traces import erase, forget, traces


@pytest.fixture
async def trio(club):
    friends = [club.friend(name) for name in ("Annabelle", "Bobadilla", "Cyprianus")]
    await join_ladder(*friends)
    return friends


async def test_equal_survivors_tie_and_the_rest_rank_by_how_long_they_lasted(club, trio):
    ann, bob, cy = trio
    await join_ladder(di := club.friend("Di"))
    await start(club, ann, bob, cy, di, computers=1)
    await wipe_out(club, ann)
    await wipe_out(club, cy)
    await wipe_out(club, finish=True)
    rated = await ratings(ann)
    assert rated["Bobadilla"] == rated["Di"] > rated["Cyprianus"] > rated["Annabelle"]
    assert "`1` **Di**" in ann.panel.text and "`3` **Cyprianus**" in ann.panel.text
    assert f"1, Di, {rated['Di']}" in ann.panel.pictures[0]["description"]
    assert f"Di {rated['Di']} (+{rated['Di'] - 1000})" in club.last_post.text
    await club.restart()
    await ann.slash("hand")
    assert await ratings(ann) == rated


async def six_monsters_to_one(club, first, second):
    await table_at(
        club,
        [first, second],
        elves="Thule Thule Dacia Lugia Suebia Suionia",
        trolls="Wallia",
        men_left=0,
    )
    await wipe_out(club, finish=True)


async def test_survivors_are_placed_by_monsters_alive_everywhere(club, trio):
    ann, bob, _ = trio
    await six_monsters_to_one(club, ann, bob)
    post = club.last_post
    assert post.text.startswith("## 🏆 Annabelle comes first!") and "still alive wins" in post.text
    assert "`1` **Annabelle** · 6 Elves\n`2` **Bobadilla** · 1 Troll" in post.text
    assert await ratings(ann) == {"Annabelle": 1026, "Bobadilla": 974}
    assert ann.panel.text.count("won 1/1") == 2
    history = (await ann.slash("history")).text
    assert "and Bobadilla (Trolls) won\n`1` **Annabelle**\n`2` **Bobadilla**" in history
    mine = (await bob.slash("stats")).text.split("This server")[0]
    assert "First place: 0 of 1 (0%)\nAverage place: 2.0" in mine and "survived 1 of 1" in mine
    assert bob.panel.text.count("First place") == 1
    assert "Your place: **2** of 2" in (await bob.press("Play", on=club.posts()[-2])).text


async def test_nobody_in_first_place_loses_rating(club, trio):
    ann, bob, _ = trio
    await six_monsters_to_one(club, ann, bob)
    await start(club, ann, bob)
    await wipe_out(club, finish=True)
    assert "share first place" in club.last_post.text
    rated = await ratings(ann)
    assert rated["Annabelle"] == 1026 and rated["Bobadilla"] > 974


async def test_a_leaver_and_a_replaced_player_have_one_story(club, trio):
    ann, bob, cy = trio
    di = club.friend("Di")
    await table_at(
        club, trio, elves="Thule Thule Dacia", trolls="Wallia Lugia", gnomes="Hibernia", men_left=9
    )
    await ann.slash("table replace", newcomer=di.actor, player=bob.actor)
    await di.press("Accept the seat", club.last_post)
    await cy.slash("away", time="1 day")
    await leave(ann)
    await wipe_out(club, finish=True)

    post, history = club.last_post.text, (await cy.slash("history")).text
    assert post.startswith("## 🏆 Bobadilla comes first!") and "Bobadilla 10" in post
    for line in (
        "`1` **Bobadilla** (finished by Di)",
        "`2` **Cyprianus**",
        "`3` **Annabelle** (left)",
    ):
        assert line in post and line in history
    assert list(await ratings(cy)) == ["Bobadilla", "Cyprianus", "Annabelle"]
    of_bob, of_ann, of_di = [
        (await friend.slash("stats")).text.split("This server")[0] for friend in (bob, ann, di)
    ]
    assert "First place: 1 of 1" in of_bob and "Trolls survived 1 of 1" in of_bob
    assert "Average place: 3.0" in of_ann and "Elves survived 0 of 1" in of_ann
    assert "1 game played" in of_di and "place" not in of_di
    await forget(bob)
    assert "Former player** (finished by Di)" in (await cy.slash("history")).text
    assert not await traces(club, bob)


async def test_a_leaver_is_placed_above_those_who_had_already_died_out(club, trio):
    ann, bob, cy = trio
    await start(club, ann, bob, cy)
    await wipe_out(club, cy)
    await leave(bob)
    await wipe_out(club, finish=True)
    placed = re.findall(r"`(\d)` \*\*(\w+)", club.last_post.text)
    assert placed == [("1", "Annabelle"), ("2", "Bobadilla"), ("3", "Cyprianus")]
    assert list(await ratings(ann)) == [name for _, name in placed]


async def test_all_who_left_a_game_that_is_ended_early_take_their_loss(club, trio):
    ann, bob, cy = trio
    await start(club, ann, bob, cy)
    await leave(bob)
    await leave(cy)
    await end_early(ann)
    rated = await ratings(ann)
    assert list(rated) == ["Cyprianus", "Bobadilla"] and rated["Cyprianus"] < 1000
    assert "did not see to their end" in (await cy.slash("stats")).text


async def test_only_members_are_shown_and_coming_back_is_no_fresh_start(club):
    ann, bob = club.friend("Ann"), club.friend("Bob")
    await beat(club, ann, bob)
    assert "join to see" in club.last_post.text and await ratings(ann) == {}
    await join_ladder(bob)
    await beat(club, ann, bob)
    assert "Ann" not in club.last_post.text.split("/ladder")[1]
    assert "Rating" not in (await ann.slash("stats")).text
    assert "1000 → 974 → **953**" in (await bob.slash("stats")).text and bob.panel.pictures
    assert await ratings(bob) == {"Bob": 953}
    await bob.press("Leave the ladder")
    assert await ratings(ann) == {}
    await join_ladder(bob)
    assert await ratings(ann) == {"Bob": 953}


async def test_solo_games_parties_and_games_ended_early_do_not_count(club, trio):
    ann, bob, cy = trio
    await start(club, ann, computers=2)
    await wipe_out(club, finish=True)
    await start(club, ann, bob, cy)
    await wipe_out(club, cy)
    await end_early(ann)
    await ann.slash("new", game="party", laps=1, computers=1)
    await bob.slash("join")
    await ann.slash("start")
    await ann.press("Start anyway")
    await play_on(club, 3)
    assert "/ladder" not in club.last_post.text and await ratings(ann) == {}


@pytest.mark.parametrize("way", ["leaves", "leaves it to Di", "is replaced", "all leave"])
async def test_nothing_dodges_a_loss(club, trio, way):
    ann, bob, cy = trio
    await join_ladder(di := club.friend("Di"))
    await start(club, bob, ann, cy)
    if way == "leaves":
        await leave(ann)
        await wipe_out(club, cy, finish=True)
        assert "Annabelle's stand-in" in (await bob.slash("history")).text
    elif way == "leaves it to Di":
        await leave(ann)
        seats = (await bob.slash("table replace", newcomer=di.actor)).options
        await bob.choose(next(seat["value"] for seat in seats if seat["label"] == ann.name))
        await di.press("Accept the seat", club.last_post)
        await wipe_out(club, cy, finish=True)
    elif way == "is replaced":
        await bob.slash("table replace", newcomer=di.actor, player=ann.actor)
        await di.press("Accept the seat", club.last_post)
        await wipe_out(club, di, finish=True)
    else:
        await wipe_out(club, ann)
        for friend in (bob, cy):
            await leave(friend)
    rated = await ratings(bob)
    assert len(rated) == 3 and list(rated)[-1] == "Annabelle" and rated["Annabelle"] < 1000


@pytest.mark.parametrize("way", ["leaves", "leaves first", "ends it when out"])
async def test_a_game_ended_early_counts_only_against_whoever_gave_it_up(club, trio, way):
    ann, bob, cy = trio
    await start(club, ann, bob, *[cy] * (way != "leaves first"))
    if way == "ends it when out":
        await wipe_out(club, ann)
        await end_early(ann)
    else:
        await leave(ann)
        is_host = (await club.session()).table.host == bob.id
        await (leave(bob) if way == "leaves first" else end_early(bob if is_host else cy))
    rated = await ratings(bob)
    assert list(rated) == ["Annabelle"] and rated["Annabelle"] < 1000


@pytest.mark.parametrize("erase", [False, True])
async def test_a_host_wins_nothing_by_removing_a_rival_nor_dodges_by_removing_themself(
    club, trio, erase
):
    ann, bob, cy = trio
    await start(club, ann, bob, cy)
    for friend in (bob, ann):
        await ann.slash("table remove-player", player=friend.actor, erase=erase)
        if erase:
            await ann.press("Erase them")
    await wipe_out(club, finish=True)
    rated = await ratings(ann)
    assert rated["Bobadilla"] == rated["Cyprianus"] > rated["Annabelle"]


async def test_a_bar_hides_a_member_until_it_is_lifted(club, trio):
    ann, bob, cy = trio
    await beat(club, bob, ann)
    async with club.backstage():
        await club.bot.moderation.bar(club.guild.id, cy.id, bob.id)
    assert list(await ratings(bob)) == ["Annabelle"] and "barred" in bob.panel.text
    async with club.backstage():
        await club.bot.moderation.lift(club.guild.id, cy.id, bob.id)
    assert list(await ratings(bob)) == ["Bobadilla", "Annabelle"]


async def leave(friend):
    panel = await friend.slash("leave")
    await friend.press(panel.buttons[0])


async def test_the_forgotten_disappear_and_their_rivals_keep_their_wins(club, trio):
    ann, bob, _ = trio
    await beat(club, ann, bob)
    first = (await ratings(ann))["Annabelle"]
    await start(club, ann, bob)
    await forget(bob)
    await wipe_out(club, finish=True)
    rated = await ratings(ann)
    assert list(rated) == ["Annabelle"] and rated["Annabelle"] > first
    assert not await traces(club, bob)
    assert "not finished a game" in (await bob.slash("stats")).text


@pytest.mark.parametrize("way", ["forgotten", "erased"])
async def test_a_name_that_is_taken_out_leaves_the_last_posts_ratings(club, trio, way):
    ann, bob, _ = trio
    await beat(club, ann, bob)
    await club.wait(200)
    (post,) = [post for post in club.posts() if "Bobadilla 974" in post.text]
    if way == "forgotten":
        await forget(bob)
    else:
        await erase(ann, bob)
    assert "Bobadilla" not in post.text and "Annabelle 1026" in post.text


async def test_a_game_whose_end_is_not_saved_is_rated_only_when_it_is(club, trio, monkeypatch):
    ann, bob, _ = trio
    add = ladder.add

    async def add_and_fail(*args):
        await add(*args)
        raise NotSaved

    await start(club, ann, bob)
    with monkeypatch.context() as failing, pytest.raises(NotSaved):
        failing.setattr(ladder, "add", add_and_fail)
        await wipe_out(club, bob, finish=True)
    assert await ratings(ann) == {}
    await wipe_out(club, bob, finish=True)
    assert await ratings(ann) == {"Annabelle": 1026, "Bobadilla": 974}


async def test_a_server_can_switch_it_off(club, trio):
    ann, bob, _ = trio
    await beat(club, ann, bob)
    rated = await ratings(ann)
    club.env.backend.guilds[club.guild.id].owner_id = ann.id

    async def switch():
        await ann.slash("setup")
        await ann.send_control(next(b["custom_id"] for b in ann.panel.parts(2) if is_ladders(b)))

    await switch()
    await beat(club, bob, ann)
    assert "/ladder" not in club.last_post.text
    assert "ladder off" in (await bob.slash("ladder")).text
    assert "Rating" not in (await bob.slash("stats")).text
    await switch()
    assert await ratings(ann) == rated


def is_ladders(button):
    return "ladder" in button.get("custom_id", "")


async def test_servers_are_kept_apart_and_erased_alone(club, trio):
    ann, bob, _ = trio
    await beat(club, ann, bob)
    first = club.guild
    club.guild = club.env.create_guild("Other")
    club.channel = club.guild.create_text_channel("games")
    for friend in (ann, bob):
        friend.actor = club.guild.add_member(friend.actor.user)
    await club.env.settle()
    assert await ratings(ann) == {} and "None yet" in (await ann.slash("history")).text
    await join_ladder(ann, bob)
    await beat(club, bob, ann)
    async with club.backstage():
        await retention.delete_server(club.bot.database, first.id)
    assert await ratings(ann) == {"Bobadilla": 1026, "Annabelle": 974}
    assert "2 games" not in (await ann.slash("stats")).text
    for rows in ("ratings", "ladder_members", "results", "finished", "tallies"):
        assert str(first.id) not in str(await club.bot.database.rows(f"SELECT * FROM {rows}"))


async def test_a_long_ladder_has_pages_and_always_shows_me(club, monkeypatch, trio):
    monkeypatch.setattr("cogs.club.ladder.ROWS_A_PAGE", 1)
    ann, bob, cy = trio
    await beat(club, ann, bob)
    assert list(await ratings(bob)) == ["Annabelle", "Bobadilla"]
    assert list(await ratings(cy)) == ["Annabelle"]
    assert "Bobadilla" in (await cy.press("Lower")).text and "Lower" not in cy.panel.buttons


async def test_whoever_leaves_the_server_leaves_its_ladder_within_a_day(club, trio):
    ann, bob, cy = trio
    await beat(club, ann, bob)
    club.env.inject_error("GET", "/guilds/*/members/*", status=403)
    before = await ratings(cy)
    assert list(before) == ["Annabelle", "Bobadilla"], "no answer is not a departure"
    club.guild.remove_member(ann.actor)
    assert await ratings(cy) == before, "Discord is not asked at every look"
    await club.wait(hours=25)
    assert await ratings(cy) == {"Bobadilla": before["Bobadilla"]}
    assert "`1` **Bobadilla**" in cy.panel.text
