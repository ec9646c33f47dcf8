"""The one road for moves: people, plans, stand-ins and computers all come through `make`."""

import asyncio
from random import Random
from typing import Any

from bot.tables import seats
from bot.tables.model import Status
from bot.tables.session import Sitting
from engine.errors import NotDue, Refused
from engine.protocol import Seat
from engine.record import Step


class Stale(Refused):
    """The seat has moved since the control was drawn."""

    def __init__(self, why: str = "That panel was out of date, so nothing was changed.") -> None:
        super().__init__(why)


def by_hand(
    sitting: Sitting, user: int, text: str, *, request: int, decision: int | None = None
) -> str:
    """Plays a person's move, and returns its full spelling.

    `request` is the id of their click or message, and `decision` the count that a control carried.
    """
    seat = sitting.seat_of(user)
    player = sitting.table.players[seat]
    if request == player.last_request or decision not in (None, player.moves):
        raise Stale
    sitting.require_started()
    if sitting.table.status is Status.PAUSED and not seats.fell_silent(sitting):
        raise NotDue("The game is paused. The host restarts it with /table resume.")
    move = sitting.game.parse(text, sitting.view(seat))
    seats.attend(sitting, player)
    player.last_request, sitting.visitor = request, seat
    spelled = make(sitting, seat, move)
    if player.seen == sitting.table.step - 1:
        player.seen += 1
    return spelled


def lay_plan(sitting: Sitting, user: int, plan: Any) -> None:
    sitting.require_started()
    seats.attend(sitting, sitting.player_of(user))
    sitting.visitor = sitting.seat_of(user)
    sitting.keep_plan(sitting.visitor, plan)


def make(sitting: Sitting, seat: Seat, move: Any) -> str:
    game, player = sitting.game, sitting.table.players[seat]
    before, this_round = sitting.view(seat), game.round(sitting.state)
    state, events = game.apply(sitting.state, seat, move)
    spelled = game.spell(move, before)
    in_burst = game.in_burst(state, seat) and game.round(state) == this_round
    sitting.log(Step(state, events, seat, spelled), in_burst=in_burst)
    if seat == sitting.visitor:
        sitting.bursting = in_burst
    player.moves += 1
    if player.user is not None:
        plan = game.planner.played(sitting.plan(seat), before, move, sitting.view(seat))
        sitting.keep_plan(seat, plan)
    return spelled


async def advance(sitting: Sitting, late: list[Seat]) -> dict[Seat, str]:
    """Plays until a person is needed. Returns the seats that should come and plan, and why.

    The stand-in covers the `late` seats for as long as this round keeps them due.
    """
    if not sitting.table.has_started:
        return {}
    late_round = sitting.game.round(sitting.state)
    while sitting.table.status is Status.PLAYING and not seats.pause_if_silent(sitting):
        planned, calls = _consult_plans(sitting)
        covered = late if sitting.game.round(sitting.state) == late_round else []
        if not _play_one(sitting, planned, covered):
            return calls
        await asyncio.sleep(0)  # Other tables' replies go between computer moves.
    return {}


def _consult_plans(sitting: Sitting) -> tuple[dict[Seat, Any], dict[Seat, str]]:
    planned, calls = {}, {}
    for seat, player in enumerate(sitting.table.players):
        if player.user is None or sitting.game.is_out(sitting.state, seat):
            continue
        advice = sitting.game.planner.consult(sitting.plan(seat), sitting.view(seat))
        sitting.keep_plan(seat, advice.plan)
        if advice.move is not None:
            planned[seat] = advice.move
        if advice.call is not None:
            calls[seat] = advice.call
    return planned, calls


def _play_one(sitting: Sitting, planned: dict[Seat, Any], late: list[Seat]) -> bool:
    for seat in sitting.due:
        player = sitting.table.players[seat]
        if seat in planned:
            make(sitting, seat, planned[seat])
            return True
        standing_in = seats.is_stood_in(sitting, player)
        if player.user is None or standing_in or seat in late:
            if standing_in and seat not in late:
                sitting.note("stood_in", player)
            choose = sitting.game.players[player.computer]
            make(sitting, seat, choose(sitting.view(seat), Random()))
            return True
    return False
