"""Pings: who gets one, when, and how many."""

import pytest

from bot.durations import DAY, HOUR, MINUTE, WEEK
from bot.tables.session import BURST_SECONDS
from engine.men.model.moves import Verb
from engine.men.rules.legal import open_moves
from tests.support.clocks import (
    BOTH_GAMES,
    FIRST,
    NUDGE,
    PLAN,
    REMINDER,
    at,
    backstage,
    begin,
    deadline_on,
    draft,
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


def direct_messages(club, friend):
    return club.posts(friend.actor.user.dm_channel)


@BOTH_GAMES
async def test_no_lost_ping_when_a_turn_arrives_just_after_i_looked(club, game):
    first, second = await begin(club, game)
    await second.slash("hand")
    posts = len(club.posts())
    await move(club, first)
    (ping,) = pings(club, second, FIRST)
    assert ping.stored.id in [post.stored.id for post in club.posts()[posts:]]


@BOTH_GAMES
async def test_no_lost_ping_in_my_quiet_hours_even_over_a_restart(club, game):
    await set_time(club, "2027-03-13T23:00-05:00")
    first, second = await begin(club, game, deadline="30m")
    await second.slash("settings", timezone="New York", quiet_hours="10pm-8am")
    await move(club, first)
    assert f"**{second.name}** (asleep)" in club.last_post.text
    await club.wait(hours=3)
    await club.restart()
    morning = at("2027-03-14T08:00-04:00")
    await wait_until(club, morning + MINUTE)

    (ping,) = pings(club, second, FIRST, REMINDER)
    assert posted_at(ping) == pytest.approx(morning, abs=2)
    assert deadline_on(ping) == pytest.approx(morning + 30 * MINUTE, abs=2)


async def test_no_lost_ping_with_my_dms_closed(club):
    first, second = await begin(club, "men")
    await second.slash("settings", dms=True)
    path = f"/channels/{second.actor.user.dm_channel.id}/messages"
    club.env.inject_error("POST", path, status=403, code=50007, times=None)
    await move(club, first)
    await club.wait(hours=1)
    assert len(pings(club, second, FIRST)) == 1
    assert not direct_messages(club, second)
    assert (await club.session()).table.blocked_by is None


async def test_no_lost_ping_when_a_plan_plays_a_card_and_then_runs_out(club):
    """At open pace, a plan's run of cards is no sign that its player is looking."""
    planner, other = await begin(club, "men", pace="open")
    session = await club.session()
    mine = session.seat_of(planner.id)
    card = (await planner.moves())[0]
    plan = session.game.planner.read(card, session.view(mine), session.plan(mine))
    async with backstage(club), club.bot.tables.edit(1) as session:
        session.keep_plan(mine, plan)
    assert (await seat(club, planner)).moves == 1
    assert club.last_post.pinged == {planner.id}
    assert len(pings(club, planner, FIRST)) == 2
    assert len(pings(club, other)) == 1


async def test_a_dm_comes_only_to_those_who_asked_for_one(club):
    first, second = await begin(club, "men")
    await second.slash("settings", dms=True)
    await move(club, first)
    await move(club, second)
    (message,) = direct_messages(club, second)
    assert "your turn in Of Monsters and Men." in message.notification
    assert f"<#{club.channel.id}>" in message.text
    assert not direct_messages(club, first)


async def test_dropping_my_quiet_hours_brings_the_ping_that_they_held(club):
    await set_time(club, "2027-01-10T23:00Z")
    first, second = await begin(club, "men")
    await second.slash("settings", timezone="UTC", quiet_hours="22-8")
    await move(club, first)
    assert not pings(club, second, FIRST)
    await second.slash("settings", quiet_hours="none")
    assert len(pings(club, second, FIRST)) == 1


async def test_everyone_whose_plan_has_broken_is_pinged_in_one_post(club):
    first, *others = await begin(club, "men", 3)
    assert club.last_post.pinged == {first.id, *(other.id for other in others)}
    shared = None
    while shared is None:
        (first,) = await club.due()
        others = [friend for friend in club.everyone if friend is not first]
        offers = [await clearings(club, friend) for friend in club.everyone]
        shared = min(set.intersection(*offers), default=None)
        if shared is None:
            await move(club, first)
    for other in others:
        await other.slash("plan", moves=shared)
    posts = len(club.posts())
    await first.slash("play", move=shared)
    (post,) = club.posts()[posts:]
    assert post.pinged == {other.id for other in others}


async def clearings(club, friend):
    session = await club.session()
    view = session.view(session.seat_of(friend.id))
    moves = [] if view.me.stopped else open_moves(view)
    return {session.game.spell(m, view) for m in moves if m.verb is Verb.DEFOREST}


async def test_a_whole_plan_is_left_in_peace(club):
    first, second, third = await begin(club, "men", 3)
    for friend in (second, third):
        await draft(club, friend)
    await club.wait(hours=12)
    assert [len(pings(club, friend, PLAN)) for friend in (first, second, third)] == [0, 1, 1]


async def test_an_open_pace_burst_shares_one_post_and_pings_nobody(club):
    busy, _ = await begin(club, "men", pace="open")
    posts = len(club.posts())
    for _ in range(2):
        await move(club, busy)
        await club.wait(BURST_SECONDS - 5)
    assert len(club.posts()) == posts
    await club.restart()
    await club.wait(10)
    (post,) = club.posts()[posts:]
    assert not post.pinged
    await club.wait(hours=19)
    assert len(pings(club, busy, REMINDER)) == 1


async def test_a_nudge_pings_whoever_is_due_and_is_rate_limited(club):
    due, other = await begin(club, "men")
    deadline = deadline_on(club.last_post)
    assert "waiting for you alone" in (await due.slash("table nudge")).text
    assert "no seat" in (await club.friend("onlooker").slash("table nudge")).text
    await other.slash("table nudge")
    await club.wait(hours=2)
    assert "Try again in" in (await other.slash("table nudge")).text
    await club.wait(hours=4.1)
    await other.slash("table nudge")
    assert len(pings(club, due, NUDGE)) == 2
    assert deadline_on(club.last_post) == pytest.approx(deadline, abs=1)


async def test_a_nudge_and_a_reminder_that_waited_for_the_morning_are_one_ping(club):
    await set_time(club, "2027-01-10T09:00Z")
    due, other = await begin(club, "men")
    await due.slash("settings", timezone="UTC", quiet_hours="22-8")
    await club.wait(hours=14)
    await other.slash("table nudge")
    await wait_until(club, at("2027-01-11T08:30Z"))
    assert [posted_at(ping) // HOUR % 24 for ping in pings(club, due)] == [9, 8]


@BOTH_GAMES
async def test_away_holds_my_clock_and_i_come_back_to_what_was_left(club, game):
    away, _ = await begin(club, game)
    whole = deadline_on(club.last_post) - now(club)
    await club.wait(whole * 0.8)
    assert "Your clocks are held" in (await away.slash("away", time="5 days")).text
    assert f"**{away.name}** is away until" in club.last_post.text
    back = now(club) + 5 * DAY
    await wait_until(club, back - MINUTE)
    assert len(pings(club, away)) == 2
    await club.wait(2 * MINUTE)
    assert len(pings(club, away)) == 3
    assert deadline_on(club.last_post) == pytest.approx(back + whole * 0.2, abs=3)


async def test_coming_back_early_brings_the_ping(club):
    first, away = await begin(club, "men")
    await away.slash("away")
    await away.choose("1 week")
    await move(club, first)
    assert f"**{away.name}** (away)" in club.last_post.text
    await away.press("I'm back")
    assert club.last_post.pinged == {away.id}


async def test_away_cannot_hold_one_turn_for_more_than_two_weeks(club):
    away, _ = await begin(club, "men")
    assert "to 14 days" in (await away.slash("away", time="15 days")).text
    await away.slash("away", time="2 weeks")
    await club.wait(WEEK)
    await away.slash("away", time="2 weeks")
    await club.wait(WEEK + 12 * HOUR)
    await away.slash("away", time="2 weeks")
    await club.wait(hours=12.1)
    assert told(club, "ran out of time")


async def test_away_is_given_in_full_however_old_the_turn(club):
    away, _ = await begin(club, "men", deadline="none")
    await club.wait(10 * DAY)
    await away.slash("away", time="2 weeks")
    await club.wait(13 * DAY)
    assert len(pings(club, away)) == 2


@BOTH_GAMES
async def test_away_can_lend_my_seat_until_i_am_back(club, game):
    away, other = await begin(club, game, deadline="1 week")
    await away.slash("away", time="3 days", stand_in=True)
    assert f"A stand-in played for **{away.name}**" in club.last_post.text
    for _ in range(3):
        await move(club, other)
    assert len(pings(club, away)) == 1
    await club.wait(3 * DAY + MINUTE)
    await play_until_due(club, away)
    assert await club.due() == [away]
    assert len(pings(club, away)) > 1


async def test_a_game_does_not_play_itself_out_while_everyone_has_lent_their_seat(club):
    players = await club.start("men", 2, computers=1)
    for player in players:
        await player.slash("away", time="3 days", stand_in=True)
    await club.wait(3 * DAY - MINUTE)
    assert (await club.session()).state.round == 1
    await club.wait(2 * MINUTE)
    assert {friend.id for friend in await club.due()} <= club.last_post.pinged
