"""Putting a person out of an open table, whatever part they have in it."""

from bot.tables.model import Table
from bot.tables.rules import notices, seats
from bot.tables.session import TableSession


def is_asked(table: Table, user: int) -> bool:
    """Whether they hold an invitation, or the offer of a seat."""
    return user in table.invited or any(player.offered_to == user for player in table.players)


def turn_out(session: TableSession, user: int, by: int | None) -> None:
    """Takes their seat, and withdraws whatever they were asked to."""
    table = session.table
    if not table.is_open:
        return
    for player in table.players:
        if player.offered_to == user:
            seats.end_offer(session, player)
    uninvite(table, user)
    if session.has_panel(user):
        seats.leave(session, user, by)


def dismiss(session: TableSession, user: int, by: int) -> None:
    """Turns them out, and tells them if they had a seat."""
    seated = session.has_panel(user)
    turn_out(session, user, by)
    if seated and user != by:
        notices.owe(session.table, "unseated", user)


def uninvite(table: Table, user: int) -> None:
    table.lobby_changed |= user in table.invited and not table.has_started
    table.invited = [other for other in table.invited if other != user]
    notices.drop(table, user)
