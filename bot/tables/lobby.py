"""Before the game: joining, choosing, settings and the start."""

from collections.abc import Iterable
from typing import Any

from bot import limits
from bot.tables import randomness
from bot.tables.model import Member, Player, Status
from bot.tables.session import TableSession
from engine.errors import Refused
from engine.record import Step
from engine.words import counted


def join(session: TableSession, member: Member) -> None:
    """Joining twice is harmless."""
    table = _changing(session).table
    if table.seat_of(member.id) is not None:
        return
    if table.invite_only and member.id not in (table.host, *table.invited):
        raise Refused("This table is invite-only. Ask its host to invite you.")
    _require_room(session, 1)
    table.players.append(Player(user=member.id, name=session.name_for(member)))


def enter(session: TableSession, member: Member, entry: Any) -> None:
    """Sets what the member brings to the game, seating them if need be."""
    join(session, member)
    me = session.player_of(member.id)
    others = [session.entry(p) for p in session.table.players if p is not me and p.entry]
    session.game.check_entry(entry, others)
    me.entry = session.game.entries.dump_python(entry, mode="json")


def add_computers(session: TableSession, member: Member, computer: str, count: int = 1) -> None:
    _changing(session).require_host(member)
    if computer not in session.game.players:
        raise Refused("This game has no such computer player.")
    _require_room(session, count)
    kind = session.game.introduce(computer).name
    for _ in range(count):
        names = (f"{kind} {n}" for n in range(1, len(session.names) + 2))
        name = next(name for name in names if name not in session.names)
        session.table.players.append(Player(user=None, name=name, computer=computer))


def handle(player: Player) -> str:
    """Names a player in a control, whoever joins or leaves meanwhile."""
    return str(player.user or player.name)


def remove(session: TableSession, member: Member, who: str) -> None:
    table = _changing(session).table
    session.require_host(member)
    player = next((player for player in table.players if handle(player) == who), None)
    if player is None:
        raise Refused("They have already left the table.")
    unseat(session, player)


def unseat(session: TableSession, player: Player) -> None:
    table = _changing(session).table
    table.players.remove(player)
    table.invited = [user for user in table.invited if user != player.user]
    if player.user == table.host:
        table.host = next(iter(table.users), None)
    if table.host is None:
        close(session)


def set_invited(session: TableSession, member: Member, users: Iterable[int] | None) -> None:
    """`None` opens the table to everyone."""
    table = _changing(session).table
    session.require_host(member)
    table.invite_only, table.invited = users is not None, list(users or ())[: limits.MOST_INVITED]


def set_options(session: TableSession, member: Member, options: Any, deadline: int | None) -> None:
    _changing(session).require_host(member)
    session.table.options = session.game.options.dump_python(options, mode="json")
    session.table.deadline = deadline


def start(session: TableSession, member: Member) -> None:
    table, game = _changing(session).table, session.game
    session.require_host(member)
    if len(table.players) < game.table_sizes.start:
        raise Refused(
            f"{game.title} needs {game.table_sizes.start} players. "
            "Wait for a friend, or add a computer player."
        )
    entries = [session.entry(player) for player in table.players]
    opening = game.start(session.options, entries, randomness.new_seed())
    table.players = [table.players[index] for index in opening.seating]
    for player in table.players:
        player.drop_drafts()
    table.status, table.lobby_changed = Status.PLAYING, False
    table.invited = [user for user in table.invited if user not in table.users]  # They may be late.
    session.opening = game.states.dump_json(opening.state)
    session.log(Step(opening.state, opening.events))
    table.tell_at, session.acting_seat = session.now, table.seat_of(member.id)


def close(session: TableSession) -> None:
    _changing(session).close(Status.CLOSED)


def _changing(session: TableSession) -> TableSession:
    session.require_lobby()
    session.touch()
    session.table.lobby_changed = True
    return session


def _require_room(session: TableSession, wanted: int) -> None:
    most = session.game.table_sizes[-1]
    free = most - len(session.table.players)
    if wanted > free:
        left = f"has only {counted(free, 'seat')} left" if free else "is full"
        raise Refused(f"This table {left}: {session.game.title} seats {most}.")
