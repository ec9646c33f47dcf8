"""Pings that tell one person one thing, once. They wait for the end of quiet hours."""

from bot.durations import MINUTE
from bot.people.preferences import Preferences
from bot.tables.model import Member, Notice, NoticeKind, Status, Table
from bot.tables.session import TableSession

LOBBY_LULL = 2 * MINUTE
"""A lobby's new host is pinged only once the coming and going has stopped."""


def owe(table: Table, what: NoticeKind, user: int) -> None:
    """Takes the place of whatever the person was yet to be told."""
    drop(table, user)
    table.notices.append(Notice(what=what, user=user))


def drop(table: Table, user: int) -> None:
    table.notices = [notice for notice in table.notices if notice.user != user]


def release(session: TableSession) -> None:
    """Posts those whose people are awake, and forgets those that are no longer true."""
    table = session.table
    standing, table.notices = [it for it in table.notices if _stands(table, it)], []
    for notice in standing:
        if due_at(session, notice) <= session.now:
            session.note(notice.what, Member(id=notice.user, name=""))
        else:
            table.notices.append(notice)


def due_at(session: TableSession, notice: Notice) -> float:
    table, moment = session.table, session.now
    if notice.what == "hosting" and not table.has_started:
        moment = max(moment, table.active_at + LOBBY_LULL)
    person = session.people.get(notice.user) or Preferences()
    if notice.what in ("hosting", "awaited"):  # The others cannot wait for a holiday's end.
        moment = max(moment, person.away_until)
    return person.awake_at(moment)


def _stands(table: Table, notice: Notice) -> bool:
    if not table.is_open:
        return False
    match notice.what:
        case "invited" | "rematch":
            return not table.has_started and notice.user in table.guests
        case "seat_offered":
            return any(p.user == notice.user and p.offered_to for p in table.players)
        case "hosting":
            return notice.user == table.host
        case "awaited":
            return table.status is Status.PAUSED and notice.user in table.users
        case "removed" | "unseated" | "seat_lost":
            return notice.user not in table.users
