"""What is erased leaves every message, whatever cuts the erasing short, and does not come back."""

import json
import re
from itertools import count

import pytest

from bot.database.connection import Database
from bot.database.files import DELETIONS_LOG
from bot.durations import MINUTE, WEEK
from bot.errors import NotSaved
from bot.posting.channels import Channel
from testkit.games.party import MIXED, drawing, entry_of, load_dice, lobby, make, party, public_text
from testkit.moderation import bar, moderator_of, report
from tests.support.departures import skip
from tests.support.junk import sketch
from tests.support.results import beat
from tests.support.traces import (
    bring_monster,
    erase,
    forget,
    party_of_three,
    pictures_of,
    play_on,
    record_of,
    remove_words,
    traces,
)


def every_message(club):
    """All that the bot has left in any channel or DM, with its pictures' descriptions."""
    backend = club.env.backend
    messages = [it for channel in backend.messages.values() for it in channel.values()]
    mine = [it for it in messages if it.author_id == backend.bot_user.id and not it.is_ephemeral]
    return json.dumps([(it.content, it.components, it.attachments) for it in mine])


async def take_down_picture(friend, place=0):
    listed = await friend.slash("table remove-picture")
    await friend.choose(listed.options[place]["value"])
    return await friend.press("Take it down")


async def test_a_standing_effect_that_is_taken_down_is_not_posted_again(club, monkeypatch):
    ant, *others = await party(club, *MIXED)
    load_dice(monkeypatch, 3, 2, *[1, 6] * 4)
    await ant.slash("plan", moves="effect Rudeword")
    await ant.slash("stuff", scene="A tuba", dice=1)
    for friend in others:
        await friend.slash("play", move="eat")
    await ant.slash("play", move="continue")
    assert "Rudeword" in public_text(club)

    await remove_words(moderator_of(club), "Rudeword")
    await ant.slash("play", move="continue")

    assert "Nobody gets" in public_text(club) and "Rudeword" not in every_message(club)
    assert "Rudeword" not in await traces(club, ant, "Rudeword")


async def test_no_reply_ping_dm_or_moderators_post_keeps_a_forgotten_person(club):
    ann, bob, office = club.friend("Annabelle"), club.friend("Bob"), await club.hidden_channel("o")
    async with club.bot.servers.edit(club.guild.id) as server:
        server.log_channel = office.id
    for friend in (ann, bob):
        async with club.bot.people.edit(friend.id) as person:
            person.dms = True
    await ann.slash("new", game="men")
    await ann.send_control("mt:invite:1", str(bob.id))
    await bob.slash("join")
    await ann.send_control("mt:start:1:sure")
    for _ in range(8):
        await bob.say("whose turn?")
        due, *_ = await club.due()
        await due.slash("play", move=(await due.moves())[0])
        await club.wait(10 * MINUTE)
    await report(ann, club.last_post, "zzreason")
    before = every_message(club)
    assert all(it in before for it in ("Waiting for Annabelle", f"<@{ann.id}>", "Go to the table"))

    await forget(ann)

    assert [it for it in (ann.name, str(ann.id), "zzreason") if it in every_message(club)] == []
    assert "Waiting for Bob" in every_message(club)
    assert not await traces(club, ann, "zzreason")


async def test_a_lobby_that_has_been_deleted_loses_its_post_when_i_am_forgotten(club):
    host, ann = club.friend("Hostess"), club.friend("Annabelle")
    await host.slash("new", game="party")
    await bring_monster(ann, "zzann")
    await host.send_control("mt:end:1:sure")
    await skip(club, 2 * WEEK)
    assert not await club.bot.database.rows("SELECT 1 FROM tables")
    assert ann.name in every_message(club)
    await forget(ann)
    assert ann.name not in every_message(club) and "zzann" not in every_message(club)


def crash_at(patch, write):
    """No transaction gets through from this one on, as if the bot had been killed."""
    writes, transaction = count(), Database.transaction

    def until_the_crash(database):
        if next(writes) >= write:
            raise NotSaved
        return transaction(database)

    patch.setattr(Database, "transaction", until_the_crash)


@pytest.mark.logs_errors
@pytest.mark.parametrize(
    ("how", "write"), [*(("forget", n) for n in (0, 1, 2, 3)), *(("erase", n) for n in (2, 4))]
)
async def test_an_erasure_that_is_cut_short_finishes_at_the_next_start(
    club, monkeypatch, how, write
):
    (_, bob, _), moderator = await party_of_three(club), moderator_of(club)
    pictures = await pictures_of(club, bob)
    await bob.slash("forget-me")
    await moderator.slash("table remove-player", player=bob.actor, erase=True)
    with monkeypatch.context() as patch:
        crash_at(patch, write)
        await (bob.press("Delete my data") if how == "forget" else moderator.press("Erase them"))
    assert "zzbob" in every_message(club)

    await club.restart()
    await club.wait(5)

    assert "zzbob" not in every_message(club) and bob.name not in every_message(club)
    left = await traces(club, bob, "zzbob", *pictures)
    assert left == (set() if how == "forget" else {"id", "packed id"})
    assert bob.id not in (await club.session()).table.users
    assert ("erased" in (await moderator.slash("table moderate")).text) == (how == "erase")


async def test_nothing_is_deleted_unless_a_restore_could_repeat_it(club):
    ann, *_ = await party_of_three(club)
    (club.settings.data_dir / DELETIONS_LOG).mkdir()
    await ann.slash("forget-me")
    assert (await ann.press("Delete my data")).text.startswith("⚠️")
    assert "zzann" in await traces(club, ann, "zzann")


@pytest.mark.logs_errors
async def test_a_card_that_was_sent_just_before_a_crash_is_found(club, monkeypatch):
    ann, send = club.friend("Annabelle"), Channel.send

    async def send_and_crash(*args):
        await send(*args)
        raise RuntimeError

    await bring_monster(ann, "zzann")
    with monkeypatch.context() as patch:
        patch.setattr(Channel, "send", send_and_crash)
        await ann.press("Show it here")
    await club.restart()
    assert club.posts()
    await forget(ann)
    assert not club.posts()


@pytest.mark.parametrize("is_pinged", [True, False])
async def test_a_post_is_cleared_though_it_would_read_otherwise_once_it_is_found(
    club, monkeypatch, is_pinged
):
    ann, bo, _ = await club.start("men", 3, pace="open")
    send = Channel.send

    async def send_unheard(*args):
        await send(*args)
        raise OSError

    def posts_with_bo():
        return [post for post in club.posts() if bo.id in post.mentioned or bo.name in post.text]

    with monkeypatch.context() as patch:
        patch.setattr(Channel, "send", send_unheard)
        await (ann if is_pinged else bo).slash("table nudge")
    assert club.last_post.stored.id == posts_with_bo()[-1].stored.id
    while moves := await bo.moves():
        await bo.slash("play", move=next((move for move in moves if "stop" in move), moves[0]))
    await club.wait(MINUTE)
    await forget(bo)
    assert not posts_with_bo()


async def test_an_erased_player_neither_gets_their_name_back_nor_is_asked_to_a_rematch(club):
    ann, rude, moderator = club.friend("Annabelle"), club.friend("Rudolph"), moderator_of(club)
    await beat(club, ann, rude)
    result = club.last_post
    await erase(moderator, rude)
    await bar(moderator, rude)
    await rude.send_control("mt:play:1", on=result)
    assert "This game is over" in rude.panel.text
    assert rude.name not in (await ann.slash("history")).text

    await moderator.press("Lift the bar")
    await ann.press("Rematch", result)
    assert rude.id not in (await club.session(2)).table.invited
    assert str(rude.id) not in every_message(club)


async def test_every_form_of_a_drawing_goes_and_it_is_listed_once(club):
    ann = club.friend("Annabelle")
    await make(ann, sketch=drawing())
    for label in ("Show it here", "Edit", "Squares", "Rotate", "Next", "Next"):
        await ann.press(label)
    await ann.submit(name="Turned")
    await ann.press("Save changes")
    await ann.slash("new", game="party", computers=1)
    await ann.press("My gallery")
    for label in ("Bring it to this party", "Change it", "Plain crop", "Bring it to the party"):
        await ann.press(label)
    await ann.slash("start")
    assert len(await pictures_of(club, ann)) == 4

    moderator = moderator_of(club)
    assert len((await moderator.slash("table remove-picture")).options) == 1
    await take_down_picture(moderator)

    assert not await pictures_of(club, ann)
    assert not any(post.pictures for post in club.posts())


async def test_a_picture_takes_its_description_and_only_changed_posts_are_counted(club):
    ant, bog, _ = await party(club, *MIXED[:3], laps=1)
    pea = {"picture": ("pea.png", sketch("green")), "description": "zzgreen"}
    await ant.slash("stuff", scene="A pea", dice=1, **pea)
    await play_on(club)
    assert "zzgreen" in await record_of(club)
    before = [post.text for post in club.posts()]

    answer = await take_down_picture(ant)

    changed = sum(post.text != text for post, text in zip(club.posts(), before, strict=True))
    assert changed > 1 and f"out of {changed} posts" in answer.text
    assert "zzgreen" not in await record_of(club) + every_message(club)
    assert "zzgreen" not in await traces(club, bog, "zzgreen")


async def test_saved_stuff_does_not_claim_a_picture_that_has_gone(club):
    _, bog = await party(club, *MIXED[:2])
    await bog.slash("stuff", scene="A pea", dice=1, picture=("pea.png", sketch("green")))
    assert bog.panel.pictures and "Plain crop" in bog.panel.buttons
    await bog.press("Save for my turn")
    await take_down_picture(bog)
    await bog.slash("hand")
    review = await bog.press("Change")
    assert "A pea" in review.text
    assert not review.pictures and not {"Plain crop", "Cut it out"} & set(review.buttons)


@pytest.mark.parametrize("lobby_first", [False, True])
async def test_edits_in_the_gallery_and_in_a_lobby_are_of_one_monster(club, lobby_first):
    (ann,) = await lobby(club, 1)
    in_lobby = await make(ann, size=4, name="Blob")
    if lobby_first:
        in_lobby = await ann.press("Change it")
    await ann.slash("gallery")
    for label in ("Edit", "Name"):
        await ann.press(label)
    await ann.submit(name="Gerald", eats="socks")
    await ann.press("Save changes")

    if not lobby_first:
        in_lobby = await ann.press("Change it", on=in_lobby)
    await ann.press("Dice", on=in_lobby)
    for label in ("+ Eat", "Next"):
        await ann.press(label)
    assert "Gerald" in str(ann.result.modal) and "socks" in str(ann.result.modal)
    await ann.submit(name="Gerald", eats="socks")
    await ann.press("Bring it to the party")

    (kept,) = (await club.bot.galleries.monsters(ann.id)).values()
    assert kept.monster == await entry_of(club, ann)
    assert (kept.monster.name, kept.monster.eats, kept.monster.eat) == ("Gerald", "socks", 2)


async def test_a_forgotten_winner_loses_only_their_name(club):
    ann, bob = club.friend("Annabelle"), club.friend("Bob")
    await beat(club, ann, bob)
    history, stats = (await bob.slash("history")).text, (await bob.slash("stats")).text

    await forget(ann)

    assert (await bob.slash("history")).text == history.replace(ann.name, "Former player")
    assert (await bob.slash("stats")).text == stats
    assert not await traces(club, ann)
    await bob.press("Rematch", on=club.last_post)
    assert (await club.session(2)).names == [bob.name]


async def test_a_thread_takes_its_last_name_and_nothing_waits_for_it(club):
    host, moderator = club.friend("host"), moderator_of(club)
    await host.slash("new", game="men", name="First", thread=True)
    (thread,) = club.channel.threads
    for name in ("Second", "Third", "zzrude"):
        await host.slash("hand", channel=thread)
        await host.send_control("mt:players:1")
        await host.press("Name and seats")
        await host.submit(name=name)

    assert (await remove_words(moderator, "zzrude", channel=thread)).text.startswith("✅")
    await club.wait(11 * MINUTE)

    renames = (it.json for it in club.env.http_requests if it.method == "PATCH" and it.json)
    assert [it["name"] for it in renames if "name" in it] == [
        "Second",
        "Third",
        "Of Monsters and Men",
    ]


async def test_the_answer_points_to_the_players_own_message_with_the_photo(club):
    ant, _ = await party(club, *MIXED[:2])
    message = await ant.say("stuff 1 A pea", attachments=[("pea.png", sketch("green"))])
    answer = await take_down_picture(moderator_of(club))
    assert "still in the message" in answer.text
    assert f"/{club.channel.id}/{message.id}" in str(answer.stored.components)


@pytest.mark.parametrize("by", ["host", "moderator"])
async def test_an_erasure_asks_first_and_only_a_moderators_reaches_a_gallery_or_a_card(club, by):
    host, ann = club.friend("Hostess"), club.friend("Annabelle")
    await bring_monster(ann, "zzann", "red")
    await ann.press("Show it here")
    card, pictures = club.last_post, await pictures_of(club, ann)
    await host.slash("new", game="party")
    await ann.slash("gallery")
    await ann.press("Bring it to this party")
    eraser = host if by == "host" else moderator_of(club)

    asked = await eraser.slash("table remove-player", player=ann.actor, erase=True)
    assert "name, words and pictures leave this game" in asked.text
    assert ("gallery" in asked.text) == (by == "moderator")
    await eraser.press("Cancel")
    assert ann.id in (await club.session()).table.users
    await erase(eraser, ann)

    kept = by == "host"
    assert [post.stored.id for post in club.posts() if "zzann" in post.text] == [
        card.stored.id
    ] * kept
    assert await pictures_of(club, ann) == pictures * kept
    assert ("zzann beast" in (await ann.slash("gallery")).text) == kept


async def test_what_a_host_took_down_cannot_be_brought_back_from_the_gallery(club):
    host, bob = await lobby(club, 2)
    await make(bob, name="zzrude", sketch=drawing())
    await remove_words(host, "zzrude")
    await take_down_picture(host)
    await bob.slash("hand")
    for label in ("Change it", "Plain crop", "Bring it to the party"):
        await bob.press(label)
    entry = await entry_of(club, bob)
    assert (entry.name, entry.picture) == ("Mystery Monster", None)
    assert "zzrude" not in every_message(club) and "zzrude" in (await bob.slash("gallery")).text


async def test_the_same_words_from_two_people_are_each_their_own(club):
    ant, _ = await party(club, {**MIXED[0], "eats": "cake"}, {**MIXED[1], "eats": "cake"})
    await forget(ant)
    assert [monster.eats for monster in (await club.session()).view(None).monsters] == ["", "cake"]


async def test_each_text_is_stored_once_and_no_placeholder_is(club):
    ann, *_ = await party_of_three(club)
    await forget(ann)
    await play_on(club)
    stored = str(
        list(
            await club.bot.database.survey(
                "SELECT doc FROM tables UNION ALL "
                "SELECT doc FROM gallery UNION ALL SELECT move || events FROM steps "
                "UNION ALL SELECT body FROM content WHERE kind != 'picture'"
            )
        )
    )
    words = re.findall(r"zz\w+ \w+|Bobadilla", stored)
    assert len(words) == len(set(words)) > 8
    assert not re.search("Former player|Mystery Monster|long-forgotten", stored)


async def test_a_new_table_of_personal_rows_needs_no_erasing_code(club):
    ann, bob = club.friends(2)
    async with club.bot.database.transaction() as writer:
        await writer.execute("CREATE TABLE scores (user INTEGER)")
        await writer.execute("INSERT INTO scores VALUES (?), (?)", (ann.id, bob.id))
    await forget(ann)
    assert await club.bot.database.column("SELECT user FROM scores") == [bob.id]


async def test_a_redrawn_post_that_came_to_name_someone_just_forgotten_is_drawn_again(
    club, monkeypatch
):
    _ann, bo, cy = await club.start("men", 3, pace="open")
    await forget(bo)
    retold, late = type(club.bot.composer).retold, [f"<@{bo.id}>"]

    async def as_before_bo_went(*args):
        return (await retold(*args)).say(late.pop() if late else None)

    monkeypatch.setattr(type(club.bot.composer), "retold", as_before_bo_went)
    await forget(cy)

    assert not late
    assert str(bo.id) not in "".join(post.text for post in club.posts())
    async with club.backstage():
        assert not await club.bot.database.value("SELECT 1 FROM post_people WHERE user = ?", bo.id)


async def test_a_card_that_is_redrawn_as_its_player_is_forgotten_keeps_no_id(club, monkeypatch):
    host, ann = club.friend("Hostess"), club.friend("Annabelle")
    await host.slash("new", game="party")
    await bring_monster(ann, "zzann", "red")
    edit, done = Channel.edit, []

    async def edit_as_she_goes(*args):
        if not done:
            done.append(True)
            await club.bot.eraser.forget(ann.id)
        await edit(*args)

    async with club.backstage():
        await club.bot.database.write("UPDATE posts SET stale = 1, retell = 1 WHERE kind = 'entry'")
        monkeypatch.setattr(Channel, "edit", edit_as_she_goes)
        await club.bot.posts.redraw()

        assert done
        assert not await club.bot.database.value("SELECT 1 FROM post_people WHERE user = ?", ann.id)
