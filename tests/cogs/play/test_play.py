"""/play, and the posts that follow a move."""

from contextlib import asynccontextmanager

import pytest
import simcord

from bot.client import create_bot
from bot.people.storage import People
from testkit.games.men import table_at
from testkit.games.party import MIXED, party


async def test_autocomplete_spreads_over_every_kind_and_is_empty_out_of_turn(club):
    me, rival = await table_at(club, elves="Lugia", dwarves="Thule", hand="teleport grow move hide")
    offered = await me.moves()
    assert len(offered) == 25
    assert {move.split()[0] for move in offered} == {"teleport", "grow", "move", "hide", "stop"}
    assert "stop" in offered
    assert await me.moves("tele sic") == ["teleport Lugia Sicilia"]
    assert await rival.moves() == []


async def test_a_wrong_move_gets_its_reason_in_private_and_changes_nothing(club):
    me, _ = await table_at(club, dwarves="Thule", elves="Lugia", hand="men")
    before, posts = await club.session(), len(club.posts())
    assert "Wallia is still forest" in (await me.slash("play", move="men wallia")).text
    assert ((await club.session()).state, len(club.posts())) == (before.state, posts)


async def test_a_repeated_typed_move_is_recognised(club):
    me, _ = await table_at(club, dwarves="Thule", elves="Lugia", hand="men men")
    await me.slash("play", move="men baetica")
    assert "already played" in (await me.slash("play", move="men baetica")).text


async def lose_the_reply_to(club, friend, move):
    club.env.inject_error("PATCH", "/webhooks/*", status=404, times=2)  # And the apology.
    await friend.actor.slash(club.channel, "play", move=move)


async def test_typing_a_move_again_after_its_reply_was_lost_does_not_play_it_twice(club):
    (me,) = await table_at(club, dwarves="Thule", hand="men men grow")
    await lose_the_reply_to(club, me, "men baetica")
    await club.restart()
    assert "already played" in (await me.slash("play", move="MEN bae")).text
    assert (await club.session()).state.position.men == {"Baetica": 1}

    assert (await me.slash("play", move="men baetica")).text.startswith("✅")
    assert (await club.session()).state.position.men == {"Baetica": 2}


async def test_typing_a_games_last_move_again_is_told_that_it_counted(club):
    await party(club, *MIXED[:2], laps=1)
    while due := await club.due():
        friend, move = due[0], (await due[0].moves())[0]
        await lose_the_reply_to(club, friend, move)
        assert "already played" in (await friend.slash("play", move=move)).text
    assert "Rematch" in friend.panel.buttons
    assert "/new" in (await friend.slash("play", move=move)).text


@pytest.mark.parametrize(("hours", "move"), [(0, "men achaia"), (1, "men baetica")])
async def test_another_move_or_a_much_later_one_is_no_retry(club, hours, move):
    (me,) = await table_at(club, dwarves="Thule", hand="men men grow")
    await lose_the_reply_to(club, me, "men baetica")
    await club.wait(hours=hours)
    assert (await me.slash("play", move=move)).text.startswith("✅")


async def test_a_confirmed_typed_move_may_be_made_again_at_once(club):
    (me,) = await table_at(club, dwarves="Thule", hand="men men grow")
    for _ in range(2):
        await me.slash("play", move="men baetica")
    assert (await club.session()).state.position.men == {"Baetica": 2}


async def test_a_confirmed_move_is_no_retry_however_slowly_the_bot_tidies_up(club, monkeypatch):
    (me,) = await table_at(club, dwarves="Thule", hand="men men grow")
    edit, slowed = People.edit, []

    @asynccontextmanager
    async def slow_edit(people, user):
        slowed.append(user)
        await club.bot.wait_for("disk_is_free")
        async with edit(people, user) as person:
            yield person

    monkeypatch.setattr(People, "edit", slow_edit)
    for _ in range(2):
        assert (await me.slash("play", move="men baetica")).text.startswith("✅")
        assert slowed, "the panel had a tip to note as seen"
    assert (await club.session()).state.position.men == {"Baetica": 2}
    async with club.backstage():
        club.bot.dispatch("disk_is_free")


async def test_autocomplete_warns_of_a_move_that_dooms_my_last_monster(club):
    me, _ = await table_at(club, dwarves="Baetica", elves="Suionia", hand="men move")
    offered = await me.actor.autocomplete(club.channel, "play", "move", "men")
    assert {c["value"]: c["name"] for c in offered if c["name"] != c["value"]} == {
        "men Baetica": "men Baetica ⚠️ dooms you"
    }


async def test_a_run_of_computer_moves_shares_one_post_and_only_the_newest_keeps_its_map(club):
    (me,) = await club.start("men", 1, computers=3)
    posts = len(club.posts())
    await me.slash("play", move=next(m for m in await me.moves() if m != "magic"))
    await club.wait(46)
    *_, earlier, newest = club.posts()
    assert len(club.posts()) == posts + 1
    assert all(race in newest.text for race, *_ in (await club.session()).view(None).standings)
    assert (len(earlier.pictures), len(newest.pictures)) == (0, 1)
    assert "Round 1" in earlier.text
    assert "Your turn" in (await me.press("Play", on=earlier)).text


@pytest.mark.pictures
async def test_the_real_map_is_posted_with_alt_text_and_under_600_kb(club):
    await club.start("men", 2)
    (shown,), (file,) = club.last_post.pictures, club.last_post.stored.attachments
    assert "Map of Europe, round 1" in shown["description"]
    assert 50_000 < file["size"] < 600_000


async def test_the_bot_runs_under_plain_simcord_with_no_token_or_privileged_intent(
    tmp_path, monkeypatch
):
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("DISCORD_TOKEN", raising=False)
    monkeypatch.setenv("MONSTERTABLE_DATA_DIR", str(tmp_path / "here"))
    async with simcord.run(create_bot(), settle_timeout=15) as env:
        guild = env.create_guild()
        channel, user = guild.create_text_channel("games"), guild.add_member(env.create_user("me"))
        await user.slash(channel, "new", game="men")
        assert len(channel.history()) >= 1
        intents = env.bot.intents
    assert not (intents.members or intents.presences or intents.message_content)
    assert list((tmp_path / "here").glob("*.sqlite3"))


async def test_a_call_to_plan_survives_the_tidying_of_its_post(club):
    await club.start("men", 2)
    (first,) = await club.due()
    (other,) = set(club.everyone) - {first}
    call = club.last_post
    await first.slash("play", move=next(m for m in await first.moves() if m != "magic"))
    assert not call.pictures
    assert f"<@{other.id}>: press Play" in call.text
    assert other.id in call.mentioned


async def test_stop_may_name_its_discards_without_the_word_discard(club):
    me, _ = await table_at(club, dwarves="Thule", elves="Lugia", hand="hide move")
    assert "Played: Stop, discarding Hide" in (await me.slash("play", move="stop hide")).text


async def test_picked_mentions_and_emoji_are_kept_as_words_and_not_as_ids(club):
    me, other = await party(club, {}, {})
    role = club.guild.create_role("Cooks")
    scene = f"<@{other.id}> and {role.mention} bake <:cake:123456789012345678>"
    await me.slash("stuff", scene=scene, dice=1)
    assert "@someone and @Cooks bake :cake:" in club.last_post.text


async def test_a_refused_form_is_acknowledged_before_anything_is_drawn(club, monkeypatch):
    host, guest = club.friends(2)
    await host.slash("new", game="party")
    await guest.slash("join")
    await guest.press("Make one for me")
    answered = []

    async def draw(*_):
        answered.append(list(club.env.backend.interactions.values())[-1].responded)

    monkeypatch.setattr(club.bot.render_pool, "draw", draw)
    assert "Only the host" in (await guest.press("Settings", on=club.posts()[0])).text
    assert answered == [True]
