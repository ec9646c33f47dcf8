"""Before the game: joining, choosing, settings and the start."""

from typing import Any

from bot import limits
from bot.content.model import TABLE_NAME
from bot.durations import MINUTE, spell_duration
from bot.tables import randomness
from bot.tables.model import Member, Player, Status, Table
from bot.tables.rules import notices
from bot.tables.session import TableSession
from engine.errors import Refused
from engine.language import N_, _, ngettext
from engine.record import Step
from engine.words import fold

CHOOSING_TIME = 10 * MINUTE
"""How long a full lobby, in which nothing changes, waits for those who are choosing."""


class NoSeat(Refused):
    """The table has no seat for a newcomer."""


def join(session: TableSession, member: Member) -> None:
    """Joining twice is harmless."""
    table = changing(session).table
    if table.seat_of(member.id) is None:
        if not admits(session, member.id):
            raise Refused(_("This table is invite-only. Ask its host to invite you."))
        _require_room(session, 1)
        if member.id not in table.invited and not spare_seats(session):
            raise seats_kept(table.kept_until - session.now)
        table.players.append(Player(user=member.id, name=session.name_for(member)))
    session.acting_seat = table.seat_of(member.id)


def admits(session: TableSession, user: int) -> bool:
    table = session.table
    return not table.invite_only or user in (table.host, *table.invited)


def free_seats(session: TableSession) -> int:
    return (session.table.seats or session.game.table_sizes[-1]) - len(session.table.players)


def spare_seats(session: TableSession) -> int:
    """The free seats that a rematch is not keeping for its guests."""
    kept = len(session.table.guests) if session.now < session.table.kept_until else 0
    return max(0, free_seats(session) - kept)


def seats_kept(seconds: float) -> NoSeat:
    why = N_("The seats are kept for those who played the last game, for {wait} more.")
    return NoSeat(_(why, wait=spell_duration(seconds)))


def enter(session: TableSession, member: Member, entry: Any) -> None:
    """Sets what the member brings to the game, seating them if need be."""
    join(session, member)
    me = session.player_of(member.id)
    others = [session.entry(p) for p in session.table.players if p is not me and p.entry]
    session.game.check_entry(entry, others)
    session.keep_entry(me, entry)


def add_computers(session: TableSession, member: Member, computer: str, count: int = 1) -> None:
    changed_by(session, member)
    if computer not in session.game.players:
        raise Refused(_("This game has no such computer player."))
    _require_room(session, count)
    kind = session.game.introduce(computer).name
    for __ in range(count):
        names = (f"{kind} {n}" for n in range(1, len(session.names) + 2))
        name = next(name for name in names if name not in session.names)
        session.table.players.append(Player(user=None, name=name, computer=computer))


def handle(player: Player) -> str:
    """Names a player in a control, whoever joins or leaves meanwhile."""
    return str(player.user or player.name)


def remove(session: TableSession, member: Member, who: str) -> None:
    table = changed_by(session, member)
    player = next((player for player in table.players if handle(player) == who), None)
    if player is None:
        raise Refused(_("They have already left the table."))
    unseat(session, player)
    table.invited = [user for user in table.invited if user != player.user]
    if player.user and player.user != member.id:
        notices.owe(table, "removed", player.user)


def unseat(session: TableSession, player: Player) -> None:
    table = changing(session).table
    table.players.remove(player)
    notices.drop(table, player.user or 0)
    if player.user == table.host:
        table.host = next(iter(table.users), None)
        if table.host:
            notices.owe(table, "hosting", table.host)
    if table.host is None:
        session.close(Status.CLOSED)


def set_name(session: TableSession, member: Member, typed: str) -> None:
    """A name with nothing to see in it clears the table's name."""
    table = changed_by(session, member)
    name = " ".join(typed.split()) if fold(typed) else None
    if name and len(name) > (most := limits.LONGEST_TABLE_NAME):
        raise Refused(_("A table's name can have {most} characters at most.", most=most))
    if name != table.name:
        table.name = name and session.content.words(member.id, TABLE_NAME, name)


def set_seats(session: TableSession, member: Member, seats: int | None) -> None:
    """With `None`, the table holds all that the game can, and the host starts it."""
    table, sizes = changed_by(session, member), session.game.table_sizes
    if seats is not None and seats not in sizes:
        why = N_("{game} seats {least} to {most}.")
        raise Refused(_(why, game=_(session.game.title), least=sizes[0], most=sizes[-1]))
    if seats is not None and seats < (number := len(table.players)):
        raise Refused(_("{number} are seated already. Remove a player first.", number=number))
    table.seats = seats


def set_options(session: TableSession, member: Member, options: Any, deadline: int | None) -> None:
    changed_by(session, member)
    session.table.options = session.game.options.dump_python(options, mode="json")
    session.table.deadline = deadline


def unready(session: TableSession) -> list[Player]:
    """The people for whom a full lobby waits."""
    return [
        player
        for player in session.table.players
        if player.user is not None
        if (player.choosing and session.now < choosing_ends(session))
        or player.making
        or not session.game.is_ready(session.entry(player))
    ]


def choosing_ends(session: TableSession) -> float:
    return session.table.active_at + CHOOSING_TIME


def is_set(session: TableSession) -> bool:
    """Whether the lobby is full and ready, and so starts by itself."""
    table = session.table
    return (
        table.status is Status.LOBBY and table.seats == len(table.players) and not unready(session)
    )


def start_if_ready(session: TableSession) -> None:
    if is_set(session):
        seat = session.acting_seat
        _start(session, None if seat is None else session.table.players[seat].user)


def start(session: TableSession, member: Member) -> None:
    changed_by(session, member)
    _start(session, member.id)


def _start(session: TableSession, by: int | None) -> None:
    """`by` is the person whose act began the game, and who is therefore looking at it."""
    table, game = changing(session).table, session.game
    if len(table.players) < game.table_sizes.start:
        why = N_("{title} needs {start} players. Wait for a friend, or add a computer player.")
        raise Refused(_(why, title=_(game.title), start=game.table_sizes.start))
    entries = [session.entry(player) for player in table.players]
    opening = game.start(session.options, entries, randomness.new_seed())
    table.players = [table.players[index] for index in opening.seating]
    for player in table.players:
        player.drop_drafts()
    table.status, table.lobby_changed, table.asked = Status.PLAYING, False, []
    table.invited = table.guests  # They may be late.
    session.opening = game.states.dump_json(opening.state)
    session.log(Step(opening.state, opening.events))
    table.tell_at, session.acting_seat = session.now, table.seat_of(by) if by else None


def changing(session: TableSession) -> TableSession:
    """Call before any change to a lobby, so that its post follows."""
    session.require_lobby()
    session.touch()
    session.table.lobby_changed = True
    return session


def changed_by(session: TableSession, host: Member) -> Table:
    """`changing`, for what only the host or a moderator may do."""
    changing(session).require_host(host)
    return session.table


def _require_room(session: TableSession, wanted: int) -> None:
    free, seats = free_seats(session), session.table.seats or session.game.table_sizes[-1]
    if wanted > free > 0:
        why = ngettext(
            "This table has only {count} seat left: it seats {seats}.",
            "This table has only {count} seats left: it seats {seats}.",
            free,
            seats=seats,
        )
        raise NoSeat(why)
    if wanted > free:
        raise NoSeat(_("This table is full: it seats {seats}.", seats=seats))
