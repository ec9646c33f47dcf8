"""Typed moves in the channel, where nothing can be answered in private."""

import pytest
from simcord.backend.serializers import message_payload

from testkit.games.men import table_at
from testkit.games.party import drawing, lobby, stored_pictures


@pytest.fixture
async def me(club):
    me, _ = await table_at(club, dwarves="Wallia", elves="Thule", hand="move grow hide")
    return me


async def test_a_message_that_mentions_the_bot_is_a_move(club, me):
    await me.say("MOVE wal -> británnica")
    assert "to Britannica." in club.last_post.text


async def test_a_long_message_is_refused_before_its_markup_is_read(club, me, monkeypatch):
    await me.say("***move wallia britannica***")
    assert "to Britannica." in club.last_post.text
    monkeypatch.delattr("cogs.framework.messages.as_typed")
    await me.say("*" * 1950 + "x")
    assert "at most 1000 characters" in club.last_post.text


async def test_a_reply_or_a_passing_mention_is_only_chat(club, me):
    post = club.last_post
    await me.actor.send(club.channel, "move wallia britannica", reply_to=post.handle)
    await me.actor.send(club.channel, f"hey <@{club.bot.user.id}> move wallia britannica")
    await me.actor.send(club.channel, f"thanks <@{club.bot.user.id}>!")
    assert club.last_post.stored is post.stored


async def test_refusals_that_depend_on_a_hand_all_look_alike(club, me):
    replies = set()
    for move in ("teleport wallia sicilia", "grow sicilia", "men baetica", "turn wallia"):
        await me.say(move)
        replies.add((club.last_post.text, *club.last_post.buttons))
    assert replies == {("⚠️ That was not played. Press Play to see why, in private.", "Play")}


async def test_a_near_miss_gets_a_suggestion_and_is_not_played(club, me):
    await me.say("move walia britannica")
    assert "Did you mean Wallia" in club.last_post.text
    assert await club.due() == [me]


async def test_a_secret_choice_is_not_taken_in_public(club, me):
    await me.say("stop discard hide")
    assert "secret" in club.last_post.text
    assert await club.due() == [me]


async def test_a_move_out_of_turn_or_from_an_onlooker_is_told_why(club, me):
    await club.everyone[1].say("stop")
    assert "not your turn" in club.last_post.text
    await club.friend("onlooker").say("stop")
    assert "no seat" in club.last_post.text


async def moves_made(club):
    return (await club.session()).player_of(club.everyone[0].id).moves


async def test_a_move_may_be_a_polite_sentence_with_the_mention_last(club, me):
    await me.actor.send(club.channel, f"**Grow in Britannica**, <@{club.bot.user.id}> please!")
    await club.everyone[1].say("stop please")
    assert [player.moves for player in (await club.session()).table.players] == [1, 1]


async def test_a_mention_of_the_bots_role_is_told_what_to_do(club, me):
    role = club.bot.get_guild(club.guild.id).me.top_role
    await me.actor.send(club.channel, f"{role.mention} stop")
    assert "That mention is my role" in club.last_post.text
    await me.say(f"{role.mention} stop")
    assert await moves_made(club) == 1


async def test_a_call_for_help_is_answered_with_or_without_a_game(club):
    me = club.friend("me")
    await me.say("help")
    assert "/new" in club.last_post.text
    await me.slash("new", game="men")
    for words in ("", "how do I play?", "Hello!"):
        await me.say(words)
        assert club.last_post.buttons == ["Play", "Help"]
    assert (await me.press("Help", on=club.last_post)).text == (await me.slash("help")).text


async def test_an_edit_mends_a_typo_and_never_plays_twice(club):
    (me,) = await table_at(club, dwarves="Wallia", hand="move grow hide")
    message = await me.say("grow britanica")
    await me.actor.edit(message, message.content.replace("britanica", "britannica"))
    assert await moves_made(club) == 1
    await club.restart()
    await me.actor.edit(message, message.content.replace("grow britanica", "hide wallia"))
    assert "changes nothing" in club.last_post.text and await moves_made(club) == 1


async def test_an_edit_long_after_plays_nothing_and_a_links_preview_is_no_edit(club, me):
    message = await me.say("stpo")
    await club.wait(hours=1)
    await me.actor.edit(message, message.content.replace("stpo", "stop"))
    assert "changes nothing" in club.last_post.text and await moves_made(club) == 0
    await club.wait(120)
    posts = len(club.posts())
    stored = club.env.backend.get_message(club.channel.id, message.id)
    club.env.backend.emit("MESSAGE_UPDATE", message_payload(club.env.backend, stored))
    await club.env.settle()
    assert len(club.posts()) == posts


async def test_play_on_a_refusal_opens_the_panel_with_the_reason_for_its_writer_alone(club, me):
    reason = (await me.slash("play", move="grow thule")).text.splitlines()[0]
    await me.say("grow thule")
    refused = club.last_post
    assert reason.startswith("⚠️") and reason not in refused.text
    assert (await me.press("Play", on=refused)).text.startswith(reason)
    assert "⚠️" not in (await club.everyone[1].press("Play", on=refused)).text.splitlines()[0]


async def test_the_same_move_sent_twice_asks_before_it_is_played_again(club):
    (me,) = await table_at(club, dwarves="Wallia", hand="move grow hide")
    await me.say("stop discard all")
    await me.say("Stop discard all")
    question = club.last_post
    assert "a second time?" in question.text and await moves_made(club) == 1
    assert "not yours" in (await club.friend("other").press("Play it again", on=question)).text
    for _ in range(2):
        await me.press("Play it again", on=question)
        assert await moves_made(club) == 2


async def test_the_same_move_is_played_after_a_look_at_the_panel_or_a_long_pause(club):
    (me,) = await table_at(club, dwarves="Wallia", hand="move grow hide")
    await me.say("stop discard all")
    await me.slash("hand")
    await me.say("stop discard all")
    await club.wait(hours=1)
    await me.say("stop discard all")
    assert await moves_made(club) == 3


async def test_my_own_forwarded_picture_becomes_my_monster(club):
    (me,) = await lobby(club, 1)
    sent = await me.actor.send(club.channel, attachments=[drawing()])
    forward = await me.actor.forward(sent, club.channel)
    await me.actor.context_menu(club.channel, "Use as my monster", forward)
    assert await stored_pictures(club)


async def test_a_reply_to_my_own_picture_is_told_the_way_that_works(club):
    (me,) = await lobby(club, 1)
    sent = await me.actor.send(club.channel, attachments=[drawing()])
    await me.say("use this please", reply_to=sent)
    assert "Apps → Use as my monster" in club.last_post.text


async def test_a_picture_that_is_only_spoken_of_is_told_the_way_that_works(club):
    (me,) = await lobby(club, 1)
    await me.say("use the picture above")
    assert "Apps → Use as my monster" in club.last_post.text


async def test_a_picture_is_found_behind_another_file(club):
    (me,) = await lobby(club, 1)
    await me.say("", attachments=[("notes.txt", b"Arms: 4"), drawing()])
    assert await stored_pictures(club)


async def test_a_command_typed_as_a_move_is_made_tappable(club, me):
    meant = {
        "undo please": "undo",
        "/board": "board",
        "Pause!": "table pause",
        "table end": "table end",
        "plan grow britannica; stop": "plan",
        "grow britannica; stop": "plan",
    }
    for words, command in meant.items():
        await me.say(words)
        assert club.last_post.commands == [command], words
    assert await moves_made(club) == 0


async def test_another_word_for_stop_is_told_the_word_and_is_not_played(club, me):
    for words in ("pass", "end my turn", "Done!"):
        await me.say(words)
        assert "type “stop”" in club.last_post.text
    assert await moves_made(club) == 0


async def test_asking_whose_turn_it_is_is_answered(club, me):
    await club.everyone[1].say("whose turn is it?")
    assert f"Waiting for {me.name}" in club.last_post.text


async def test_a_question_is_never_a_move(club, me):
    for question in ("can I stop?", "ok, should I stop", "stop?", "Grow in Wallia？ 🤔"):
        await me.say(question)
        assert "reads as a question" in club.last_post.text
    assert "reads as a question" in (await me.slash("play", move="may I stop")).text
    assert await moves_made(club) == 0


@pytest.mark.parametrize(
    ("card", "typed", "told"),
    [
        ("men", "men growth achaia", "Men Growth in Achaia"),
        ("grow", "Play my Monster Growth in Hibernia", "Grow in Hibernia"),
        ("move", "movement wallia hibernia", "Move Wallia → Hibernia"),
        ("ability", "special ability wallia", "Mine in Wallia"),
        ("grow ability", "stop discard monster growth, special ability", "Grow and Mine"),
    ],
)
async def test_a_cards_printed_name_plays_it(club, card, typed, told):
    me, _ = await table_at(club, dwarves="Wallia", elves="Thule", hand=card)
    notice = (await me.slash("play", move=typed)).text.partition("\n")[0]
    assert notice.startswith("✅ Played") and notice.endswith(told)
