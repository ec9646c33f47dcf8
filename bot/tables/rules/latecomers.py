"""Joining a game that has started. A latecomer gets a seat only once their entry is ready."""

from contextlib import suppress
from typing import Any

from bot.tables.model import Member, Player
from bot.tables.rules import play, seats
from bot.tables.session import TableSession
from engine.errors import Refused
from engine.language import _

MOST_LATECOMERS = 20
"""Past this, the earliest is dropped, so that people who never finish cannot block the door."""


def check_welcome(session: TableSession, user: int) -> None:
    """Raises `Refused` unless this person, who has no seat, may still get one."""
    table = session.table
    session.require_open()
    session.game.check_late_entry(session.state)
    if any(user in player.former for player in table.players):
        why = _("You have had a seat here. Ask the host to give it back with /table replace.")
        raise Refused(why)
    if table.invite_only and user not in table.invited:
        why = _("This table is invite-only. Its host can offer a seat with /table replace.")
        raise Refused(why)


def is_welcome(session: TableSession, user: int) -> bool:
    with suppress(Refused):
        check_welcome(session, user)
        return True
    return False


def join(session: TableSession, member: Member) -> None:
    """Lets a person start on their entry. Nobody waits for them, and joining twice is harmless."""
    check_welcome(session, member.id)
    if session.latecomer(member.id) is None:
        waiting = [*session.table.latecomers, Player(user=member.id, name=session.name_for(member))]
        session.table.latecomers = waiting[-MOST_LATECOMERS:]


def enter(session: TableSession, member: Member, entry: Any) -> None:
    """Gives a latecomer the next seat, and plays their entrance."""
    join(session, member)
    table, game = session.table, session.game
    player = session.entrant(member.id)
    table.drop_latecomer(member.id)
    player.name = session.name_for(member)
    session.keep_entry(player, entry)
    player.seen = table.step + 1
    seats.wake_if_silent(session)
    table.players.append(player)
    session.acting_seat = len(table.players) - 1
    play.make(session, session.acting_seat, game.late_entry(session.entry(player)))
    session.touch()
