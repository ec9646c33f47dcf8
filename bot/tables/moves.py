"""Plays a person's move exactly once, however it arrives and however often; or takes it back."""

from zlib import crc32

from bot.durations import MINUTE
from bot.tables import steps
from bot.tables.model import Unconfirmed
from bot.tables.rules import play, undo
from bot.tables.service import Tables
from bot.tables.session import TableSession
from engine.errors import Refused
from engine.language import _
from engine.protocol import Seat
from engine.words import fold

RETRY_WINDOW = 30 * MINUTE
"""For so long, typing an unconfirmed move again is a retry and not a second move."""
ECHO_WINDOW = 10 * MINUTE
"""For so long, sending a move to the channel again is asked about before it is played."""


class Repeated(Refused):
    """The person has just played this move in the channel, and may think that it was lost."""

    def __init__(self, decision: int) -> None:
        super().__init__(_("I have already played that move."))
        self.decision = decision


async def play_once(
    tables: Tables,
    session: TableSession,
    user: int,
    move: str,
    request: int,
    decision: int | None = None,
    *,
    public: bool = False,
) -> str:
    """Plays a move within an edit of its table, and returns its full spelling.

    `request` is the id of the click, command or message. `decision` is the count of the seat's
    moves that a control carried. A `public` move was typed in the channel, where it stays in view
    and where no answer may tell of an earlier secret move.
    """
    seat = session.seat_of(user)
    player = session.table.players[seat]
    if public and request != player.last_request:
        await _refuse_an_echo(tables, session, seat, move)
    if session.table.has_started:
        move = session.game.planner.complete(move, session.view(seat), session.plan(seat))
    if decision is None and not public:
        decision = await _retried_decision(tables, session, seat, move)
        player.unconfirmed = Unconfirmed(decision=player.moves, at=session.now)
    try:
        return play.by_hand(session, user, move, request=request, decision=decision)
    except Refused:
        if not public and await _was_played(tables, session, seat, move, decision):
            raise Refused(_("That move was already played, and counts once.")) from None
        raise


async def take_back(
    tables: Tables, session: TableSession, user: int, request: int, decision: int | None = None
) -> list[str]:
    """Undoes a person's last move within an edit of its table. Returns what they had played."""
    seat, table = session.seat_of(user), session.table
    player = table.players[seat]
    typed, last = decision is None, player.unconfirmed
    just_undid = player.moves - 1 if 0 < player.undone_at == player.moves else None
    if typed and last and last.decision == just_undid and last.at >= session.now - RETRY_WINDOW:
        decision = just_undid
    if decision is not None and decision == just_undid:
        raise Refused(_("That move was already taken back."))
    if request == player.last_request or decision not in (None, player.moves):
        raise play.Stale
    step = undo.target(session, seat)
    undone = await undoable_moves(tables, session, seat)
    told = await tables.events(session, step + 1, table.posted_step)
    undo.rewind(session, seat, (await tables.as_of(session, step)).state, was_public=bool(told))
    player.last_request = request
    if typed:
        player.unconfirmed = Unconfirmed(decision=player.moves - 1, at=session.now)
    return undone


async def undoable_moves(tables: Tables, session: TableSession, seat: Seat) -> list[str]:
    """What an undo would take back. Raises `Refused` if there can be none."""
    step = undo.target(session, seat)
    return await steps.moves_of(tables.database, session, seat, after=step)


def check(session: TableSession, user: int, move: str) -> None:
    """Raises what playing the move would raise, and plays nothing."""
    session.require_started()
    game, seat = session.game, session.seat_of(user)
    move = game.planner.complete(move, view := session.view(seat), session.plan(seat))
    game.apply(session.state, seat, game.parse(move, view))


async def _refuse_an_echo(tables: Tables, session: TableSession, seat: Seat, move: str) -> None:
    """The words count as well as the move, since `stop discard all` is another move each round."""
    player, checksum = session.table.players[seat], crc32(fold(move).encode(errors="replace"))
    last = player.unconfirmed
    if last and last.public_checksum is not None and last.at > session.now - ECHO_WINDOW:
        same_words = last.public_checksum == checksum
        if same_words or await _was_played(tables, session, seat, move, last.decision):
            raise Repeated(player.moves)
    player.unconfirmed = Unconfirmed(
        decision=player.moves, at=session.now, public_checksum=checksum
    )


async def _retried_decision(
    tables: Tables, session: TableSession, seat: Seat, move: str
) -> int | None:
    """A typed move carries no count, so it takes that of the unconfirmed one that it repeats."""
    last = session.table.players[seat].unconfirmed
    if last is None or last.public_checksum is not None or last.at < session.now - RETRY_WINDOW:
        return None
    return last.decision if await _was_played(tables, session, seat, move, last.decision) else None


async def _was_played(
    tables: Tables, session: TableSession, seat: Seat, move: str, decision: int | None
) -> bool:
    made = await steps.moves_of(tables.database, session, seat)
    if not made:
        return False
    try:
        view = session.view(seat)
        spelled = session.game.spell(session.game.parse(move, view), view)
    except Refused:
        spelled = move
    if decision is None:
        return seat not in session.due and made[-1] == spelled
    player = session.table.players[seat]
    in_the_log = max(player.undone_at, player.moves - len(made)) <= decision < player.moves
    return in_the_log and made[decision - player.moves] in (move, spelled)
