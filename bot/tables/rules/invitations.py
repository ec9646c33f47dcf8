"""Asking people to a lobby: by name, for a rematch, or by calling the server's role."""

from collections.abc import Iterable

from bot import limits
from bot.durations import DAY, HOUR, MINUTE, spell_duration
from bot.tables.model import Member, Note, Table
from bot.tables.rules import lobby, notices
from bot.tables.session import TableSession
from engine.errors import Refused
from engine.language import N_, _

SERVER_CALL_GAP = HOUR
LOBBY_CALL_GAP = DAY
SHORTEST_KEEPING = 15 * MINUTE


def invite(session: TableSession, member: Member, users: Iterable[int]) -> None:
    """Replaces the list of guests. Nobody is pinged twice by one lobby."""
    table = lobby.changed_by(session, member)
    table.invited = list(dict.fromkeys(users))[: limits.MOST_INVITED]
    unsent = {notice.user for notice in table.notices if notice.what == "invited"}
    table.asked = [user for user in table.asked if user not in unsent]
    for user in table.guests:
        if user not in table.asked:
            table.asked.append(user)
            notices.owe(table, "invited", user)


def _keeping_time(old: Table) -> float:
    """How long a rematch keeps its players' seats: as long as they had for a turn."""
    return max(old.deadline or DAY, SHORTEST_KEEPING)


def check_onlooker(old: Table, user: int, now: float) -> None:
    """Refuses an onlooker's rematch of a private game, or an early one that would lose a player."""
    if old.invite_only and user not in old.users:
        raise Refused(_("That game was invite-only, so only its players can start a rematch."))
    ended = max(old.active_at, old.shown.since if old.shown else 0)
    wait = ended + _keeping_time(old) - now
    if user not in old.users and old.seats and old.seats <= len(old.users) and wait > 0:
        raise lobby.seats_kept(wait)


def ask_back(session: TableSession, old: Table) -> None:
    """Invites an earlier game's players. Only its first rematch pings them."""
    table = session.table
    table.invited = [player.user for player in old.players if player.user and not player.anonymous]
    table.asked = list(table.invited)
    table.kept_until = session.now + _keeping_time(old)
    for user in table.guests if old.rematch is None else ():
        notices.owe(table, "rematch", user)


def check_call(session: TableSession, member: Member, server_called_at: float) -> None:
    """Raises `Refused` unless this lobby may ping the server's role now."""
    table = session.table
    session.require_lobby()
    session.require_host(member)
    if table.invite_only:
        raise Refused(_("This table is invite-only. Open it to all under Players, and then call."))
    if not lobby.free_seats(session):
        raise Refused(_("This table is full, so there is nobody to call."))
    this_lobby = N_("This lobby called for players lately. Try again in {wait}.")
    another = N_("A lobby in this server called for players lately. Try again in {wait}.")
    for refusal, last, gap in (
        (this_lobby, table.called_at, LOBBY_CALL_GAP),
        (another, server_called_at, SERVER_CALL_GAP),
    ):
        if last <= session.now < last + gap:
            wait = spell_duration(last + gap - session.now)
            raise Refused(_(refusal, wait=wait))


def call(session: TableSession, role: int | None) -> None:
    """Uses up the lobby's call. With no `role`, it is made outside the table's own channel."""
    session.touch()
    session.table.called_at = session.now
    if role:
        session.table.notes.append(Note(what="called", role=role))
