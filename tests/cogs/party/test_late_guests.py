"""Coming late to a party, through the real bot."""

from bot.tables import steps
from engine.record import read_record, write_record
from testkit.games.party import (
    MIXED,
    drawing,
    lobby,
    make,
    party,
    public_text,
    stored_pictures,
    type_a_move,
    view_of,
)


async def test_a_late_guest_draws_while_play_goes_on_and_the_record_replays(club):
    ant, bog = await party(club, *MIXED[:2], laps=1)
    eve = club.friend("eve")
    await eve.press("Play", on=club.last_post)
    assert "Draw a monster" in (await eve.press("Join in")).text
    await eve.slash("monster", sketch=drawing())
    await ant.slash("stuff", scene="A tuba", dice=1)
    assert await club.due() == [bog]
    await club.restart()
    await club.wait(hours=12)

    assert "at the door" in (await make(eve, name="Eel", size=4)).text
    assert "is bringing **Eel**" in public_text(club) and "Knock, knock" in club.last_post.text
    assert "Eel" in (await ant.slash("board")).text
    while due := await club.due():
        await type_a_move(club, due[0])
    session = await club.session()
    guest = session.view(None).guests[2]
    assert guest.tally.presented == 1 and guest.monster.picture in await stored_pictures(club)
    log = await steps.whole(club.bot.database, session)
    record = write_record(session.game, (log[number] for number in range(len(log))))
    assert read_record(record.encode())[1][-1].state == session.state


async def test_between_turns_a_late_guest_is_asked_at_once_and_pings_nobody(club):
    ant, bog = await party(club, *MIXED[:2])
    eve, posts = club.friend("eve"), len(club.posts())
    await eve.slash("join")
    await make(eve, name="Eel")
    assert "joins the party" in club.last_post.text
    assert not any(post.pinged for post in club.posts()[posts:])
    assert "settled" in (await make(eve, name="Another")).text
    await ant.slash("stuff", scene="A tuba", dice=1)
    assert club.last_post.pinged == {bog.id, eve.id}


async def test_an_invite_only_party_lets_in_only_those_who_were_invited(club):
    host, invited, stranger = await lobby(club, 3, computers=1)
    async with club.backstage(), club.bot.tables.edit(1) as session:
        session.table.invite_only, session.table.invited = True, [invited.id]
    await make(host)
    await host.slash("start")
    assert "invite-only" in (await stranger.slash("join")).text
    assert "invite-only" in (await make(stranger)).text
    assert "Join in" not in (await stranger.slash("hand")).buttons
    assert (await make(invited)).text.startswith("✅")


async def test_the_last_seat_goes_to_whoever_finishes_first(club):
    host, slow, quick = await lobby(club, 3, computers=8)
    await make(host)
    await host.slash("start")
    await slow.slash("join")
    await make(quick)
    assert "full" in (await make(slow)).text
    assert len((await club.session()).table.players) == 10


async def test_someone_who_left_cannot_take_a_second_seat(club):
    _, bog = await party(club, *MIXED[:2])
    await bog.slash("leave")
    await bog.press("Leave the game")
    assert "/table replace" in (await bog.slash("join")).text


async def test_a_latecomer_can_think_better_of_it(club):
    await party(club, *MIXED[:2])
    eve = club.friend("eve")
    await eve.slash("join")
    assert "left" in (await eve.slash("leave")).text
    assert not (await club.session()).table.latecomers


async def test_forget_me_reaches_a_latecomer_and_a_late_guest(club):
    ant, _ = await party(club, *MIXED[:2])
    eve, fay = club.friend("eve"), club.friend("fay")
    await eve.slash("monster", sketch=drawing(), name="zzEel")
    await make(fay, name="zzFly", sketch=drawing("red"))
    for friend in (eve, fay):
        await friend.slash("forget-me")
        await friend.press(friend.panel.buttons[0])
    kept = await club.bot.database.rows("SELECT doc FROM tables")
    kept += await club.bot.database.rows("SELECT move, events FROM steps")
    assert "zz" not in repr((kept, await view_of(club))) and str(eve.id) not in repr(kept)
    assert not any((await stored_pictures(club)).values())
    assert (await ant.slash("stuff", scene="A tuba", dice=1)).text.startswith("✅")


async def test_a_game_that_takes_no_late_player_says_so(club):
    await club.start("men", 2)
    assert "already started" in (await club.friend("eve").slash("join")).text
