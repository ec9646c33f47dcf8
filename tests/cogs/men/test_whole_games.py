"""Whole games through the real bot, as players would play them."""

import pytest

from bot.tables.model import Status
from engine.men.model.setup import pile_size
from engine.men.rules import opening
from testkit.club import MENU

ASIDES = ("More", "Map", "Back", "Undo", "Take my seat")


async def tap_a_move(club, friend):
    """From the newest post to a confirmed move, by any buttons and menus."""
    panel = await friend.press("Play", on=club.last_post)
    for _ in range(60):
        assert all(len(menu["options"]) > 1 for menu in panel.parts(MENU)), panel
        assert "More" not in panel.buttons or len(panel.buttons + panel.parts(MENU)) <= 7, panel
        labels = [label for label in panel.buttons if not label.startswith(ASIDES)]
        if panel.options and club.random.random() < 0.5:
            panel = await friend.choose(club.random.choice(panel.options)["value"])
        else:
            panel = await friend.press(club.random.choice(labels))
        assert not panel.text.startswith("⚠️"), panel
        if panel.text.startswith("✅ Played"):
            return
    raise AssertionError(f"no move was played:\n{panel}")


async def type_a_move(club, friend):
    move = club.random.choice(await friend.moves())
    assert (await friend.slash("play", move=move)).text.startswith("✅ Played")


# Any two of a way to move, a pace and a size of table meet in one of these.
# To save time, most have a third of the pile. The test of `benchmarks.waits` has all of it.
@pytest.mark.parametrize(
    ("make_a_move", "pace", "seats", "whole_pile"),
    [
        (tap_a_move, "printed", 1, True),
        (type_a_move, "open", 1, False),
        (tap_a_move, "open", 4, False),
        (type_a_move, "printed", 4, False),
        (tap_a_move, "printed", 10, False),
        (type_a_move, "open", 10, False),
    ],
)
async def test_a_whole_game_with_a_restart_in_the_middle(
    club, monkeypatch, make_a_move, pace, seats, whole_pile
):
    if not whole_pile:
        monkeypatch.setattr(opening, "pile_size", lambda *table: pile_size(*table) // 3)
    players = await club.start("men", seats, pace=pace)
    moves = 0
    while due := await club.due():
        await make_a_move(club, mover := club.random.choice(due))
        moves += 1
        if moves == 10:
            await club.restart()

    session = await club.session()
    assert session.table.status is Status.FINISHED
    assert session.table.step >= moves > 10
    assert "🏁" in club.last_post.text
    assert club.last_post.pinged == {player.id for player in players if player is not mover}
    assert len(club.last_post.pictures) == 3, "the last map, the chart and the time-lapse"
