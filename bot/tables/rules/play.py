"""The one road for moves: people, plans, stand-ins and computers all come through `make`."""

import asyncio
from typing import Any

from bot.tables import randomness
from bot.tables.model import Status
from bot.tables.rules import seats, undo
from bot.tables.session import BURST_SECONDS, TableSession
from engine.errors import NotDue, Refused
from engine.protocol import Seat
from engine.record import Step


class Stale(Refused):
    """The seat has moved since the control was drawn."""

    def __init__(self, why: str = "That panel was out of date, so nothing was changed.") -> None:
        super().__init__(why)


def by_hand(
    session: TableSession, user: int, text: str, *, request: int, decision: int | None = None
) -> str:
    """Plays a person's move, and returns its full spelling.

    `request` is the id of their click or message, and `decision` the count that a control carried.
    """
    seat = session.seat_of(user)
    player = session.table.players[seat]
    if request == player.last_request or decision not in (None, player.moves):
        raise Stale
    session.require_started()
    if session.table.status is Status.PAUSED and not seats.fell_silent(session):
        raise NotDue("The game is paused. The host restarts it with /table resume.")
    move = session.game.parse(text, session.view(seat))
    seats.attend(session, player)
    player.last_request, session.acting_seat = request, seat
    spelled = make(session, seat, move)
    if player.seen == session.table.step - 1:
        player.seen += 1
    return spelled


def lay_plan(session: TableSession, user: int, plan: Any) -> None:
    session.require_started()
    seats.attend(session, session.player_of(user))
    session.acting_seat = session.seat_of(user)
    session.keep_plan(session.acting_seat, plan)
    session.player_of(user).plan_held = False


def make(session: TableSession, seat: Seat, move: Any, *, own: bool = True) -> str:
    """Plays and logs a move, and returns its spelling. It is not `own` if a computer chose it."""
    game, player = session.game, session.table.players[seat]
    before, this_round = session.view(seat), game.round(session.state)
    state, events = game.apply(session.state, seat, move)
    spelled = game.spell(move, before)
    in_burst = game.in_burst(state, seat) and game.round(state) == this_round
    undo.note_move(session, seat, own=own, reveals=game.reveals(session.state, state, events))
    session.log(Step(state, events, seat, spelled), in_burst=in_burst)
    session.played_pictures.update(game.move_pictures(move))
    player.moves, player.plan_held = player.moves + 1, False
    if game.is_aside(move) and player.pending and player.pending.reason == "turn":
        player.pending.token = str(player.moves)  # The same question, so no new ping or clock.
    if player.user is not None:
        plan = game.planner.played(session.plan(seat), before, move, session.view(seat))
        session.keep_plan(seat, plan)
    return spelled


async def advance(session: TableSession, late: list[Seat]) -> dict[Seat, str]:
    """Plays until a person is needed. Returns the seats that should come and plan, and why.

    The stand-in covers the `late` seats for as long as this round keeps them due.
    """
    if not session.table.has_started:
        return {}
    late_round = session.game.round(session.state)
    while session.table.status is Status.PLAYING and not seats.pause_if_silent(session):
        planned, calls = _consult_plans(session)
        covered = late if session.game.round(session.state) == late_round else []
        if not _play_one(session, planned, covered):
            _hold_for_more(session, late_round, calling=bool(calls))
            return calls
        await asyncio.sleep(0)  # Other tables' replies go between computer moves.
    return {}


def _hold_for_more(session: TableSession, began_in: int, *, calling: bool) -> None:
    """A run of one person's moves shares a post, even with replies in between.

    A new round is told at once, unless that would ping people whom the next move pings again.
    """
    table, game, seat = session.table, session.game, session.acting_seat
    if seat is None or table.tell_at is None or all(step.seat != seat for step in session.steps):
        return
    if (calling or game.round(session.state) == began_in) and game.in_burst(session.state, seat):
        table.tell_at = session.now + BURST_SECONDS


def _consult_plans(session: TableSession) -> tuple[dict[Seat, Any], dict[Seat, str]]:
    planned, calls = {}, {}
    for seat, player in enumerate(session.table.players):
        if player.user is None or session.game.is_out(session.state, seat):
            continue
        advice = session.game.planner.consult(session.plan(seat), session.view(seat))
        session.keep_plan(seat, advice.plan)
        if advice.move is not None and not player.plan_held:
            planned[seat] = advice.move
        if advice.call is not None:
            calls[seat] = advice.call
    return planned, calls


def _play_one(session: TableSession, planned: dict[Seat, Any], late: list[Seat]) -> bool:
    for seat in session.due:
        player = session.table.players[seat]
        if seat in planned:
            make(session, seat, planned[seat])
            return True
        standing_in = seats.is_stood_in(session, player)
        if player.user is None or standing_in or seat in late:
            if standing_in and seat not in late:
                session.note("stood_in", player)
            choose = session.game.players[player.computer]
            chance = randomness.for_step(session.opening, session.table.step)
            make(session, seat, choose(session.view(seat), chance), own=False)
            return True
    return False
