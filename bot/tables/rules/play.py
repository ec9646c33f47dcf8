"""The one road for moves: people, plans, stand-ins and computers all come through `make`."""

import asyncio
from typing import Any

from bot.tables import randomness
from bot.tables.model import Interlude, Status
from bot.tables.rules import seats, undo
from bot.tables.session import BURST_SECONDS, TableSession
from engine.errors import NotDue, Refused
from engine.language import _
from engine.protocol import Seat
from engine.record import Step

THINKING_SECONDS = 5
"""If a computer's move has not come by then, as after a restart, the timer asks for it again."""


class Stale(Refused):
    """The seat has moved since the control was drawn."""

    def __init__(self, why: str = "") -> None:
        super().__init__(why or _("That panel was out of date, so nothing was changed."))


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
        raise NotDue(_("The game is paused. The host restarts it with /table resume."))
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
    orders = session.game.planner.standing_orders
    before, after = orders(session.plan(session.acting_seat)), orders(plan)
    session.switched = {name: was for name, was in before.items() if was != after[name]}
    session.keep_plan(session.acting_seat, plan)
    session.player_of(user).plan_held = False


def make(session: TableSession, seat: Seat, move: Any, *, own: bool = True) -> str:
    """Plays and logs a move, and returns its spelling. It is not `own` if a computer chose it."""
    game, player = session.game, session.table.players[seat]
    before, this_round = session.view(seat), game.round(session.state)
    move = session.as_stored(move, player.user if own else None)
    state, events = game.apply(session.state, seat, move)
    spelled = game.spell(move, before)
    in_burst = game.in_burst(state, seat) and game.round(state) == this_round
    undo.note_move(session, seat, own=own, reveals=game.reveals(session.state, state, events))
    session.log(Step(state, events, seat, spelled, move), in_burst=in_burst)
    is_routine = own and seat == session.acting_seat and not game.is_big_news(events)
    if is_routine and player.seen == session.table.step - 1:
        player.seen += 1  # The notice on their panel tells of it.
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
    table, game = session.table, session.game
    calls: dict[Seat, str] = {}
    if not table.has_started:
        return {}
    so_far = _so_far(session, late)
    while table.status is Status.PLAYING and not seats.pause_if_silent(session):
        planned, calls = _consult_plans(session)
        covered = so_far.late if game.round(session.state) == so_far.round else []
        if not _play_one(session, planned, covered):
            break
        await asyncio.sleep(0)  # Other tables' replies go between computer moves.
    so_far.has_moved |= any(step.seat == session.acting_seat for step in session.steps)
    table.interlude = None if thinker(session) is None else so_far
    if table.status is not Status.PLAYING:
        return {}
    _hold_for_more(session, so_far, calling=bool(calls))
    return calls


def thinker(session: TableSession) -> Seat | None:
    """The first seat that is due and is held by a computer too slow to play under the lock."""
    due = session.due if session.table.status is Status.PLAYING else ()
    players, slow = session.table.players, session.game.slow_players
    return next((s for s in due if players[s].user is None and players[s].computer in slow), None)


def _so_far(session: TableSession, late: list[Seat]) -> Interlude:
    """What has set play going: this edit, or an earlier one that a computer is thinking about."""
    earlier, this_round = session.table.interlude, session.game.round(session.state)
    if earlier and earlier.round == this_round:
        late = earlier.late = list(dict.fromkeys(earlier.late + late))
    if earlier and session.acting_seat is None:
        so_far, session.acting_seat = earlier, earlier.acting_seat
    else:
        so_far = Interlude(began=session.step_before, round=this_round, late=late)
        so_far.acting_seat = session.acting_seat
    so_far.retry_at = session.now + THINKING_SECONDS
    return so_far


def _hold_for_more(session: TableSession, so_far: Interlude, *, calling: bool) -> None:
    """A run of one person's moves shares a post, even with replies in between.

    A new round is told at once, unless that would ping people whom the next move pings again.
    """
    table, game, seat = session.table, session.game, session.acting_seat
    if seat is None or table.tell_at is None or not so_far.has_moved:
        return
    is_same_round = game.round(session.state) == so_far.round
    if (calling or is_same_round) and game.in_burst(session.state, seat):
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
        if player.user is None and player.computer in session.game.slow_players:
            thought = session.thought
            if thought and thought[:2] == (session.table.step, session.view(seat)):
                make(session, seat, thought.move, own=False)
                return True
            continue
        standing_in = seats.is_stood_in(session, player)
        if player.user is None or standing_in or seat in late:
            if standing_in and seat not in late:
                session.note("stood_in", player)
            choose = session.game.players[player.computer]
            chance = randomness.for_step(session.opening, session.table.step)
            make(session, seat, choose(session.view(seat), chance), own=False)
            return True
    return False
