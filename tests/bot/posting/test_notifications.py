"""What reaches a phone, and what the channel keeps of it."""

from types import SimpleNamespace
from unittest.mock import AsyncMock

import pytest

from bot.posting.markup import length
from cogs.men.posts import MenPosts
from testkit import schema
from testkit.club import Shown
from testkit.games.men import table_at
from tests.support.clocks import begin, deadline_on, miss_a_turn, move, play_until_due
from tests.support.lobbies import end, posts_pinging

MESSAGES = "/channels/1/messages"


def requests_to_channels(club):
    return [r.method for r in club.env.http_requests if r.path.startswith("/channels/")]


async def test_a_ping_says_who_which_game_and_the_public_danger(club):
    trolls, elves = await table_at(
        club,
        trolls="Thule",
        elves="Dacia",
        cleared="Dacia",
        hand="men grow",
        hands={"elves": "hide move"},
        round=2,
    )
    await trolls.slash("play", move="men Dacia")
    post = club.last_post
    assert post.notification.splitlines()[0] == (
        f"▶️ <@{elves.id}>: your turn in Of Monsters and Men. ⚠️ Men have reached your Elf in Dacia."
    )
    assert "Hide" not in post.notification
    assert post.pinged == {elves.id}
    assert post.buttons == ["Play"]
    assert post.pictures[0]["description"]


@pytest.mark.parametrize(
    ("game", "title"), [("men", "Of Monsters and Men"), ("party", "Monster Party")]
)
async def test_every_post_is_silent_or_leads_with_its_ping(club, game, title):
    first, second = await begin(club, game)
    await play_until_due(club, second)
    await first.slash("table nudge")
    await club.wait(hours=30)
    await club.everyone[0].slash("table pause")
    await club.everyone[0].slash(
        "table replace", newcomer=club.friend("Cy").actor, player=second.actor
    )
    await club.everyone[0].slash("table end")
    await club.everyone[0].press("End the game")
    pings = [post for post in club.posts() if post.pinged]
    assert len(pings) >= 5
    for post in pings:
        line = post.notification.splitlines()[0]
        assert title in line and "<@" in line
    assert {post.notification for post in club.posts() if not post.pinged} == {None}


async def test_a_monsters_name_stays_text_in_a_ping(club):
    ann, bo = club.friends(2)
    await ann.slash("new", game="party")
    for friend, size in ((ann, 1), (bo, 2)):
        name = f"@everyone `/new` <@{bo.id}"
        await friend.slash("monster", name=name, size=size, eat=1, move=0, grab=0)
    await ann.slash("start")
    await club.wait(121)
    assert club.last_post.pinged == {ann.id}
    assert r"\@everyone \`/new\` \<@" in club.last_post.notification
    assert not club.last_post.commands


async def test_a_turn_costs_one_post_and_at_most_one_edit(club):
    first, second = await begin(club, "men")
    await play_until_due(club, second)
    before = len(requests_to_channels(club))
    await play_until_due(club, first)
    assert requests_to_channels(club)[before:] == ["POST", "PATCH"]


async def test_a_ping_with_too_much_for_one_message_becomes_the_whole_post(club, monkeypatch):
    _, second = await begin(club, "men")
    story = [f"Line {number} of a very long round, told at some length." for number in range(60)]
    monkeypatch.setattr(MenPosts, "story", AsyncMock(return_value=story))
    await play_until_due(club, second)
    post = club.last_post
    assert post.pinged == post.mentioned == {second.id}
    assert length(post.notification) <= 2000
    assert story[-1] in post.text
    assert len(post.pictures) == 1


async def test_a_ping_cut_off_before_its_pictures_gets_them_and_is_not_repeated(club, monkeypatch):
    first, _ = await table_at(club, dwarves="Thule", elves="Wallia", hand="grow move")
    monkeypatch.setattr(MenPosts, "story", AsyncMock(return_value=["A long line. " * 100] * 2))
    club.env.inject_error("PATCH", "/channels/*/messages/*", status=503)
    await first.slash("play", move="grow Thule")
    before = len(club.posts())
    assert not club.last_post.pictures
    await club.restart(down_for=600)
    await club.wait(60)
    assert len(club.posts()) == before
    assert len(club.last_post.pictures) == 1


async def test_a_mention_stays_while_its_player_is_still_wanted(club):
    first, second = await begin(club, "men", pace="open")
    opening = club.last_post
    assert opening.pinged == {first.id, second.id}
    await move(club, second)
    await club.wait(60)
    assert club.last_post.stored is not opening.stored
    assert opening.mentioned == {first.id}


async def test_a_form_has_a_new_id_only_when_its_text_is_new(club):
    ann, ids = club.friend("Ann"), []
    for hours in ("22-8", "22-8", "23-7"):
        await ann.slash("settings", timezone="Europe/Berlin", quiet_hours=hours)
        await ann.press("Change")
        ids.append(ann.result.modal["custom_id"])
    assert ids[0] == ids[1] != ids[2]


async def test_commands_in_messages_are_tappable(club):
    ann = club.friend("Ann")
    assert (await ann.slash("hand")).commands == ["tables", "new", "help"]
    await ann.slash("help")
    assert {"new", "hand", "forget-me"} <= set((await ann.press("Commands")).commands)
    await club.restart()
    await ann.slash("new", game="men")
    assert (await ann.slash("table nudge")).commands == ["start"]
    await ann.say("grow Thule")
    assert club.last_post.commands == ["start"]


async def test_only_personal_commands_are_offered_in_a_dm(club):
    commands = [command.to_dict(club.bot.tree) for command in club.bot.tree.get_commands()]
    anywhere = {command["name"] for command in commands if command["contexts"] != [0]}
    assert anywhere == {"away", "forget-me", "games", "settings", "puzzle"}


async def test_a_refused_picture_is_logged_with_the_reason(club, caplog):
    _, second = await begin(club, "men")
    club.env.inject_error("POST", "/channels/*/messages", status=400, message="Explicit content")
    await play_until_due(club, second)
    assert club.last_post.pinged == {second.id}
    assert "refused a picture" in caplog.text and "Explicit content" in caplog.text


@pytest.mark.parametrize(
    "body",
    [
        {"content": "<@1>", "allowed_mentions": {"users": ["1"]}},
        {"flags": schema.COMPONENTS_V2, "allowed_mentions": {"users": ["1"]}},
        {"flags": schema.COMPONENTS_V2},
    ],
)
def test_the_harness_rejects_a_ring_with_no_words(body):
    assert "no words" in schema.problems("POST", MESSAGES, body)[0]


def test_the_harness_rejects_a_form_id_that_is_reused_with_new_text():
    def opened(text):
        box = {"type": 4, "custom_id": "zone", "style": 1, "value": text}
        field = {"type": schema.LABEL, "label": "Zone", "component": box}
        form = {"title": "Hours", "custom_id": "mt:set-hours:0", "components": [field]}
        body = {"type": schema.MODAL, "data": form}
        return SimpleNamespace(method="POST", path="/interactions/1/a/callback", json=body)

    schema.check_requests([opened("Berlin"), opened("Berlin")])
    with pytest.raises(AssertionError, match="shown again with other text"):
        schema.check_requests([opened("Berlin"), opened("Tokyo")])


def dms_to(club, friend):
    backend = club.env.backend
    sent = backend.messages[backend.get_dm_channel(friend.id).id].values()
    return [Shown(club.env, message) for message in sent]


async def test_a_dm_says_when_time_runs_out_and_how_the_game_went(club):
    dwarves, elves = await table_at(club, dwarves="Wallia", elves="Thule", hand="grow")
    await elves.slash("settings", dms=True)
    await dwarves.slash("play", move="grow Britannica")
    assert deadline_on(dms_to(club, elves)[-1]) == deadline_on(club.last_post)
    await end(dwarves)
    assert "Nobody won." in dms_to(club, elves)[-1].notification


async def test_someone_whose_seat_a_stand_in_keeps_is_told_once(club):
    sleeper, _ = await begin(club, "men")
    await sleeper.slash("settings", dms=True)
    for _ in range(2):
        await miss_a_turn(club, sleeper)
    await move(club, (await club.due())[0])
    for sent in (posts_pinging(club, sleeper), dms_to(club, sleeper)):
        told = [post for post in sent if "A stand-in has the seat" in post.notification]
        assert told == sent[-1:]


async def test_someone_removed_from_a_game_is_told_once_and_not_said_to_have_left(club):
    host, pest, _ = await club.start("men", 3)
    await pest.slash("settings", dms=True)
    await host.slash("table remove-player", player=pest.actor)
    await club.wait(hours=1)
    (direct,) = dms_to(club, pest)
    assert "you were taken out of Of Monsters and Men" in direct.notification
    assert f"**{pest.name}** was removed" in posts_pinging(club, pest)[-1].text
    assert not any("has left" in post.text for post in club.posts())
