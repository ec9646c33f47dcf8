"""Deadlines, stand-ins, and when the clocks stand still."""

import asyncio

import pytest

from bot.durations import DAY, HOUR, MINUTE, WEEK
from bot.tables.model import Status
from bot.tables.rules import play
from engine.men.model.cards import COMPULSORY
from tests.support.clocks import (
    BOTH_GAMES,
    FIRST,
    REMINDER,
    at,
    backstage,
    begin,
    deadline_on,
    miss_a_turn,
    move,
    now,
    pings,
    play_until_due,
    posted_at,
    seat,
    set_time,
    told,
    wait_until,
)

TIMED_OUT = "ran out of time"


async def times_out_at(club, friend, deadline):
    moves = (await seat(club, friend)).moves
    await wait_until(club, deadline - 2)
    assert (await seat(club, friend)).moves == moves, "timed out early"
    await club.wait(4)
    assert (await seat(club, friend)).moves > moves, "did not time out"
    assert f"**{friend.name}** {TIMED_OUT}" in club.last_post.text


@BOTH_GAMES
@pytest.mark.parametrize(
    ("typed", "seconds"), [({}, DAY), ({"deadline": "2m"}, 120), ({"deadline": "1 week"}, WEEK)]
)
async def test_a_turn_gets_one_ping_and_one_reminder_and_then_a_stand_in(
    club, game, typed, seconds
):
    due, _ = await begin(club, game, **typed)
    if game == "party":  # It opens with presenting, which has longer.
        seconds += max(seconds // 2, 5 * 60)
    deadline = deadline_on(club.last_post)
    assert deadline == pytest.approx(now(club) + seconds, abs=2)
    await wait_until(club, deadline - 3)

    first, reminder = pings(club, due)
    assert REMINDER in reminder.text
    assert posted_at(reminder) - posted_at(first) == pytest.approx(seconds * 0.75, abs=2)
    assert deadline_on(reminder) == pytest.approx(deadline, abs=1)
    await times_out_at(club, due, deadline)


async def test_with_no_deadline_there_is_one_reminder_and_no_stand_in(club):
    due, _ = await begin(club, "men", deadline="none")
    await club.wait(3 * WEEK)
    assert len(pings(club, due)) == 2
    assert await club.due() == [due]
    assert not told(club, "<t:")


async def test_a_stand_in_plays_compulsory_cards(club):
    await begin(club, "men", pace="open", deadline="1h")
    session = await club.session()
    assert any(card in COMPULSORY for s in session.due for card in session.view(s).hand)
    await club.wait(HOUR + 2)

    session = await club.session()
    assert session.state.round == 2
    assert session.state.position.men or session.state.position.deforested
    assert club.last_post.text.count("so a stand-in played for them") == 2


@pytest.mark.parametrize("head_start", [0, 1], ids=["the timer first", "the move first"])
async def test_a_move_at_the_instant_of_the_deadline_lands_at_most_once(club, head_start):
    due, _ = await begin(club, "men", deadline="1h")
    text, deadline = (await due.moves())[0], deadline_on(club.last_post)
    await wait_until(club, deadline - 1)
    club.env.backend.advance_clock(3)

    async def ring():
        async with club.bot.tables.edit(1, tick=True):
            pass

    async def confirm():
        async with club.bot.tables.edit(1) as session:
            play.by_hand(session, due.id, text, request=1, decision=0)

    async with backstage(club):
        racers = [confirm(), ring()] if head_start else [ring(), confirm()]
        outcomes = await asyncio.gather(*racers, return_exceptions=True)

    assert (await seat(club, due)).moves == 1
    assert told(club, TIMED_OUT) == 1 - head_start
    assert [type(error) for error in outcomes if error] == [play.Stale] * (1 - head_start)


@pytest.mark.parametrize(
    ("start", "deadline", "reminded", "ends"),
    [
        ("2027-01-10T03:00Z", "2 days", "2027-01-11T15:00Z", "2027-01-12T09:00Z"),
        ("2027-01-10T21:50Z", "20m", "2027-01-11T08:00Z", "2027-01-11T08:05Z"),
        ("2027-03-27T21:00Z", "4h", "2027-03-28T08:00+01:00", "2027-03-28T09:00+01:00"),
        ("2027-10-30T20:00Z", "4h", "2027-10-31T08:00Z", "2027-10-31T09:00Z"),
    ],
)
async def test_nobody_is_reminded_or_times_out_asleep(club, start, deadline, reminded, ends):
    await set_time(club, start)
    due, _ = await begin(club, "men", deadline=deadline)
    await due.slash("settings", timezone="London", quiet_hours="22-8")
    assert deadline_on(await due.slash("hand")) == pytest.approx(at(ends), abs=2)
    await times_out_at(club, due, at(ends))
    assert posted_at(pings(club, due, REMINDER)[0]) == pytest.approx(at(reminded), abs=2)


@BOTH_GAMES
async def test_the_clock_does_not_run_while_the_bot_is_down(club, game):
    due, _ = await begin(club, game)
    deadline = deadline_on(club.last_post)
    await club.wait(hours=10)
    await club.restart(down_for=3 * DAY)
    await club.wait(hours=1)
    assert len(pings(club, due)) == 1
    assert deadline_on(await due.slash("hand")) == pytest.approx(deadline + 3 * DAY, abs=2)
    await times_out_at(club, due, deadline + 3 * DAY)


async def test_a_quick_restart_leaves_a_deadline_as_it_was_announced(club):
    due, _ = await begin(club, "men")
    deadline = deadline_on(await due.slash("hand"))
    for _ in range(2):
        await club.wait(hours=10)
        await club.restart(down_for=20)
    assert deadline_on(await due.slash("hand")) == deadline
    assert len(pings(club, due)) == 2
    await times_out_at(club, due, deadline)


@BOTH_GAMES
async def test_the_clock_does_not_run_while_the_game_is_paused(club, game):
    host, _ = await club.start(game, 2)
    (due,), deadline = await club.due(), deadline_on(club.last_post)
    await club.wait(hours=10)
    await host.slash("table pause")
    await club.wait(2 * DAY)
    await club.restart(down_for=DAY)
    assert "paused" in (await due.slash("play", move="stop")).text
    assert len(pings(club, due)) == 1

    await host.slash("table resume")
    assert club.last_post.pinged >= {due.id}
    assert deadline_on(club.last_post) == pytest.approx(deadline + 3 * DAY, abs=2)
    await times_out_at(club, due, deadline + 3 * DAY)


async def test_nobody_comes_back_from_a_pause_to_a_clock_with_a_minute_on_it(club):
    host, _ = await club.start("men", 2)
    (due,) = await club.due()
    await club.wait(DAY - MINUTE)
    await host.slash("table pause")
    await club.wait(WEEK)
    await host.slash("table resume")
    assert club.last_post.pinged == {due.id}
    assert deadline_on(club.last_post) == pytest.approx(now(club) + HOUR, abs=2)
    await times_out_at(club, due, now(club) + HOUR)


async def test_pausing_and_resuming_at_once_renews_no_grace(club):
    host, _ = await club.start("men", 2)
    (due,), deadline = await club.due(), deadline_on(club.last_post)
    await wait_until(club, deadline - 30 * MINUTE)
    for _ in range(3):
        await host.slash("table pause")
        await host.slash("table resume")
        assert deadline_on(club.last_post) == pytest.approx(deadline, abs=5)
        await club.wait(8 * MINUTE)
    await times_out_at(club, due, deadline_on(await due.slash("hand")))


@pytest.mark.parametrize("pinged", [True, False], ids=["once pinged", "before the ping"])
async def test_moving_my_quiet_hours_again_and_again_stalls_no_turn(club, pinged):
    first, second = await begin(club, "men", deadline="1h")
    staller = first if pinged else second
    for lap in range(16):
        hour = int(now(club) // HOUR)
        hours = f"{(hour - 1) % 24:02}:00-{(hour + 11) % 24:02}:00"
        await staller.slash("settings", timezone="UTC", quiet_hours=hours)
        if lap == 0 and not pinged:
            await play_until_due(club, staller)
        await club.wait(hours=5)
        if lap < 2:
            assert not told(club, f"**{staller.name}** {TIMED_OUT}")
    assert told(club, f"**{staller.name}** {TIMED_OUT}")


async def test_quiet_hours_that_are_lengthened_in_the_night_hold_in_full(club):
    await set_time(club, "2027-01-10T23:00Z")
    due, _ = await begin(club, "men", deadline="4h")
    for hours in ("22-7", "22-8", "22-9"):
        await due.slash("settings", timezone="UTC", quiet_hours=hours)
    await times_out_at(club, due, at("2027-01-11T10:00Z"))


@pytest.mark.parametrize(("status", "code"), [(403, 50013), (503, 0)])
async def test_the_clock_does_not_run_while_the_prompt_is_undelivered(club, status, code):
    first, second = await begin(club, "men", deadline="10m")
    club.env.inject_error("POST", "/channels/*/messages", status=status, code=code, times=None)
    await move(club, first)
    await club.wait(hours=1)
    club.env.backend.faults.clear()
    await club.wait((await club.session()).table.post.retry_at - now(club) + 1)

    (ping,) = pings(club, second, FIRST, REMINDER)
    assert deadline_on(ping) == pytest.approx(posted_at(ping) + 10 * MINUTE, abs=2)
    await times_out_at(club, second, deadline_on(ping))


@BOTH_GAMES
async def test_after_two_misses_the_stand_in_keeps_the_seat_until_one_tap(club, game):
    gone, *_ = await begin(club, game, 3)
    for _ in range(2):
        await miss_a_turn(club, gone)
    assert "A stand-in has the seat" in club.last_post.text
    pinged = len(pings(club, gone))
    while f"A stand-in played for **{gone.name}**" not in club.last_post.text:
        await move(club, (await club.due())[0])
    assert len(pings(club, gone)) == pinged

    await gone.press("Take my seat back", on=club.last_post)
    assert "is back in their seat" in club.last_post.text
    await play_until_due(club, gone)
    assert await club.due() == [gone]
    assert len(pings(club, gone)) > pinged


async def test_a_move_between_two_misses_keeps_the_seat(club):
    due, _ = await begin(club, "men")
    await miss_a_turn(club, due)
    await play_until_due(club, due)
    await move(club, due)
    await miss_a_turn(club, due)
    assert told(club, TIMED_OUT) == 2
    assert not (await seat(club, due)).absent


@BOTH_GAMES
async def test_when_everyone_has_gone_silent_the_game_waits_for_the_first_one_back(club, game):
    host, guest = await club.start(game, 2, computers=1)
    await club.wait(WEEK)
    assert "Everyone has gone quiet" in club.last_post.text
    assert club.last_post.pinged == {host.id, guest.id}
    posts = len(club.posts())
    await club.wait(WEEK)
    assert len(club.posts()) == posts

    await guest.press("Take my seat back", on=club.last_post)
    table = (await club.session()).table
    assert (table.status, table.host) == (Status.PLAYING, guest.id)
    assert await club.due() == [guest]
    assert guest.id in club.last_post.pinged


@BOTH_GAMES
async def test_an_abandoned_game_closes_after_a_warning(club, game):
    players = await club.start(game, 2)
    await club.wait(4 * WEEK + MINUTE)
    assert "It closes on" in club.last_post.text
    assert club.last_post.pinged == {player.id for player in players}
    await club.wait(WEEK - HOUR)
    assert (await club.session()).table.is_open
    await club.wait(HOUR)
    assert "Nobody came back" in club.last_post.text
    assert await club.bot.database.value("SELECT wake_at FROM tables") is None


async def test_an_abandoned_lobby_closes_after_a_warning_that_one_tap_answers(club):
    host = club.friend("host")
    await host.slash("new", game="men")
    await host.slash("away", time="2 weeks")
    await club.wait(WEEK + DAY)
    assert club.last_post.pinged == {host.id}
    await host.press("Play", on=club.last_post)
    await club.wait(WEEK + DAY)
    assert len(pings(club, host)) == 2
    await club.wait(DAY + MINUTE)
    assert "Nobody came back" in club.last_post.text
    assert "⚠️" not in (await host.slash("new", game="men")).text


async def test_an_outage_does_not_count_towards_abandonment(club):
    await club.friend("host").slash("new", game="men")
    await club.restart(down_for=4 * WEEK)
    await club.wait(6 * DAY)
    assert len(club.posts()) == 1


@pytest.mark.parametrize("pace", ["printed", "open"])
@pytest.mark.parametrize("trick", ["undo", "time off"])
async def test_the_time_that_was_left_resumes_however_often_the_clock_is_stopped(club, trick, pace):
    due, _ = await begin(club, "men", deadline="4h", pace=pace)
    deadline, card = deadline_on(club.last_post), (await due.moves())[0]
    await club.wait(hours=3.5)
    for _ in range(2):
        if trick == "undo":
            await due.slash("play", move=card)
            assert "Taken back" in (await due.slash("undo")).text
        else:
            await due.slash("away", time="1h")
            await due.press("I'm back")
        assert deadline_on(await due.slash("hand")) == pytest.approx(deadline, abs=5)
        await club.wait(10 * MINUTE)
    if trick == "undo" and pace == "open":  # Still due, after a move that was made before.
        assert deadline_on(await due.slash("play", move=card)) == pytest.approx(deadline, abs=5)
    await wait_until(club, deadline - 10)
    assert not told(club, f"**{due.name}** {TIMED_OUT}")
    await club.wait(20)
    assert told(club, f"**{due.name}** {TIMED_OUT}")


async def test_nobody_comes_back_from_days_off_to_a_clock_with_a_minute_on_it(club):
    due, _ = await begin(club, "men")
    await club.wait(DAY - MINUTE)
    await due.slash("away", time="3 days")
    await club.wait(3 * DAY + 1)
    assert deadline_on(club.last_post) == pytest.approx(now(club) + HOUR, abs=3)
    await times_out_at(club, due, deadline_on(club.last_post))


@BOTH_GAMES
async def test_whoever_has_lent_their_seats_gets_a_panel_in_a_lobby(club, game):
    for friend, command in zip(club.friends(2), ["new", "join"], strict=True):
        await friend.slash("away", time="1 day", stand_in=True)
        panel = await friend.slash(command, **{"game": game} if command == "new" else {})
        assert "###" in panel.text and "stand-in" not in panel.text
