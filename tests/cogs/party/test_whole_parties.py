"""Whole parties through the real bot, as friends would play them."""

import pytest

from bot.tables.model import Status
from tests.cogs.party.guests import drawing, party, tap_a_move, type_a_move

MIXED = (
    {"size": 3, "eat": 1, "move": 1, "grab": 1},
    {"size": 3, "eat": 1, "move": 0, "grab": 2},
    {"size": 5, "eat": 1, "move": 2, "grab": 2},
    {"size": 6, "eat": 3, "move": 1, "grab": 2},
)


async def play_out(club, make_a_move):
    moves = 0
    while due := await club.due():
        await make_a_move(club, club.random.choice(due))
        moves += 1
        if moves == 5:
            await club.restart()
    assert (await club.sitting()).table.status is Status.FINISHED


@pytest.mark.parametrize("make_a_move", [tap_a_move, type_a_move])
async def test_a_whole_party_of_drawn_monsters_with_a_restart(club, make_a_move):
    friends = await party(club, *({**monster, "sketch": drawing()} for monster in MIXED), laps=2)
    await play_out(club, make_a_move)
    assert club.last_post.pinged == {friend.id for friend in friends}
    assert len(club.last_post.pictures) == 3, "the last turn, the poster and the time-lapse"
