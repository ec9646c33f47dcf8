"""Solving the daily puzzle, and what is kept of it."""

import asyncio
from datetime import timedelta

import pytest

from engine.men.puzzles.attempt import Attempt
from engine.men.puzzles.text import NUDGES
from testkit.club import BUTTON, Shown
from testkit.games.puzzles import failing_line, play
from testkit.pictures import draw_quickly
from tests.support.puzzles import MONDAY, puzzle, solve


@pytest.fixture
def ann(club):
    return club.friend("Ann")


async def test_a_week_is_solved_by_buttons_and_makes_a_streak(club, ann):
    for day in range(7):
        await ann.slash("puzzle")
        assert "Solved in 1 try" in (await play(ann, puzzle(day), puzzle(day).solution)).text
        await club.restart(down_for=24 * 3600)
    stats = (await ann.slash("stats")).text
    assert "Streak: **7 days**" in stats and "Solved: **7**" in stats
    assert not club.posts() and not await club.bot.tables.open_for(ann.id)


async def test_a_failed_try_says_why_and_only_finished_tries_count(ann):
    await ann.slash("puzzle")
    await play(ann, puzzle(), puzzle().solution[:1])
    await ann.press("Undo")
    failed = await play(ann, puzzle(), failing_line(puzzle()))
    assert f"the goal is {puzzle().goal}" in failed.text and "You lost" in failed.text
    await ann.press("In words")
    await ann.press("Try again")
    assert "Solved in 2 tries" in (await play(ann, puzzle(), puzzle().solution)).text


async def test_a_double_tap_is_one_move_and_one_try(ann):
    await ann.slash("puzzle")
    (end,) = [b["custom_id"] for b in ann.panel.parts(BUTTON) if b["label"] == "End the round"]
    await ann.send_control(end)
    await ann.send_control(end)
    assert "Solved in 2 tries" in (await solve(ann)).text


async def test_a_half_played_puzzle_survives_a_restart(club, ann):
    await ann.slash("puzzle")
    before = (await play(ann, puzzle(), puzzle().solution[:1])).text
    await club.restart()
    assert (await ann.slash("puzzle")).text == before
    assert "Solved" in (await play(ann, puzzle(), puzzle().solution, made=1)).text
    assert "Solved in 1 try" in (await ann.slash("puzzle")).text


async def test_the_picker_gives_no_advice(ann):
    opened = await ann.slash("puzzle")
    card = next(name for name in opened.buttons if name in ("Move", "Kill", "Grow", "Turn", "Mine"))
    picker = await ann.press(card)
    names = [option["label"] for option in picker.options] or picker.buttons[:-1]
    assert len(names) > 1 and names == sorted(names)
    assert len({button["style"] for button in picker.parts(BUTTON)}) == 1


async def test_two_unlike_counters_in_one_place_are_told_apart(ann):
    def has_pair(days_on):
        options = Attempt.of(puzzle(days_on)).options
        return sum(move.verb == "mine" and move.counter == 2 for move in options) == 1

    days_on = next(filter(has_pair, range(0, -400, -1)))
    await ann.slash("puzzle", date=str(MONDAY + timedelta(days=days_on)))
    (line,) = [
        line for line in (await ann.press("Mine")).text.splitlines() if "1st counter" in line
    ]
    assert "gold" in line


async def test_a_nudge_comes_before_the_answer_which_is_shown_move_by_move(ann):
    opened = await ann.slash("puzzle")
    assert not any("answer" in label for label in opened.buttons)
    assert NUDGES[puzzle().trick] in (await ann.press("Nudge")).text
    shown = await ann.press("Give up, and see the answer")
    assert "\n1. " in shown.text and "\n2. " not in shown.text
    for _ in puzzle().solution[1:]:
        await ann.press("Next move")
    assert f"leaves {puzzle().goal}" in ann.panel.text and "Next move" not in ann.panel.buttons
    solved = await solve(ann)
    assert "not counted" in solved.text and "Share" not in solved.buttons
    assert "None solved" in (await ann.slash("stats")).text


async def test_the_words_give_every_place_when_asked_or_when_the_map_fails(club, ann, monkeypatch):
    def has_words(shown):
        return all(f"- **{place}**" in shown.text for place in puzzle().places)

    assert not has_words(await ann.slash("puzzle"))
    await ann.press("In words")
    assert has_words(await play(ann, puzzle(), puzzle().solution[:1]))

    async def fail(*_):
        return None

    await club.restart()
    with monkeypatch.context() as patch:
        patch.setattr(club.bot.render_pool, "draw", fail)
        assert has_words(await ann.slash("puzzle"))
    assert (await ann.slash("puzzle")).pictures


async def test_the_day_turns_in_my_own_zone_and_the_future_is_refused(club, ann):
    kim = club.friend("Kim")
    await kim.slash("settings", timezone="Asia/Tokyo")
    await club.wait(hours=7)
    assert "Tuesday 5 January" in (await kim.slash("puzzle")).text
    assert "Monday 4 January" in (await ann.slash("puzzle")).text
    assert "yet to come" in (await solve(ann, 1)).text and not ann.panel.pictures
    await solve(kim, 1)
    await kim.press("Share")
    early = await ann.press("Play", club.last_post)
    assert "yet to come" in early.text and "Monday 4 January" in early.text


async def test_an_earlier_day_adds_to_the_tally_but_mends_no_streak(club, ann):
    await solve(ann)
    await club.restart(down_for=48 * 3600)
    assert "Streak: **0 days** (best 1)" in (await ann.slash("stats")).text
    await solve(ann, 2)
    late = await solve(ann, 1)
    assert "Streak: **1 day** (best 1)" in late.text and "Solved: **3**" in late.text
    offered = await ann.actor.autocomplete(club.channel, "puzzle", "date", "")
    assert [choice["name"].endswith("✅") for choice in offered[:4]] == [True, True, True, False]
    assert "Tuesday 5 January" in (await ann.slash("puzzle", date=offered[1]["name"])).text


async def test_a_bad_typed_move_is_explained_and_loses_nothing(ann):
    await ann.slash("puzzle")
    await play(ann, puzzle(), puzzle().solution[:1])
    refused = await ann.slash("puzzle", moves="grow **@everyone**")
    assert "Move 1" in refused.text and "\\*\\*\\@everyone" in refused.text
    assert "Undo" in refused.buttons


async def test_it_works_in_a_direct_message(club, ann):
    asked = await ann.actor.user.slash("puzzle", moves="; ".join(puzzle().solution))
    solved = Shown.of(club.env, asked.response)
    assert "Solved in 1 try" in solved.text and "Share" not in solved.buttons
    assert "Solved: **1**" in (await ann.slash("stats")).text


async def test_a_crowd_draws_the_map_once(club, monkeypatch):
    drawn = []
    draw_quickly(monkeypatch.setattr, lambda: drawn.append(True))
    opening = Attempt.of(puzzle())
    async with club.backstage():  # The simulator takes one interaction at a time.
        maps = await asyncio.gather(
            *(club.bot.puzzle_maps.of(str(MONDAY), opening) for _ in range(1000))
        )
    panels = [await friend.slash("puzzle") for friend in club.friends(3)]
    assert all(maps) and all(panel.pictures for panel in panels) and len(drawn) == 1


@pytest.mark.parametrize(
    "control",
    [
        "puzzle.play:0:2027-01-04:99:False",
        "puzzle.play:0:x::False",
        "puzzle.card:0:men::False:take",
    ],
)
async def test_a_control_that_fits_no_puzzle_is_refused(ann, control):
    await ann.slash("puzzle")
    assert "don't know that button" in (await ann.send_control(f"mt:{control}")).text
