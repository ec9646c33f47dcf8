"""Putting a person out of a table, whatever part they have in it."""

from typing import get_args

from bot.tables.model import Note, NoticeKind, PersonalNews, Player, Status, Table
from bot.tables.rules import notices, seats
from bot.tables.session import TableSession

NOBODY = 0
"""Stands for a forgotten person among a seat's former players, so that it still counts as left."""
_POINTLESS_WITHOUT_A_NAME = (*get_args(NoticeKind), *get_args(PersonalNews))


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


def erase(session: TableSession, user: int, by: int | None) -> None:
    """Turns out someone whose content has been erased. In a finished game, their result stays."""
    turn_out(session, user, by)
    for player in session.table.players:
        player.anonymous |= player.user == user


def forget(session: TableSession, user: int) -> None:
    """Takes a person's id out of the table, in such a way that their friends can play on."""
    table = session.table
    if table.is_open and user in table.users:
        seats.leave(session, user)
    table.players = [_player_without(player, user) for player in table.players]
    table.drop_latecomer(user)
    table.host = None if table.host == user else table.host
    uninvite(table, user)
    table.asked = [other for other in table.asked if other != user]
    table.lobby_changed |= table.status is Status.LOBBY
    table.notes = _notes_without(table.notes, user)
    for post in filter(None, (table.post, table.shown)):
        post.notes = _notes_without(post.notes, user)
        post.pings = [ping for ping in post.pings if ping.user != user]


def _player_without(player: Player, user: int) -> Player:
    player.former = [NOBODY if other == user else other for other in player.former]
    if user in (player.offered_to, player.offered_by):
        player.offered_to = player.offered_by = None
    if player.user != user:
        return player
    # Built afresh, so that nothing is kept by oversight.
    kept = {name: getattr(player, name) for name in ("name", "former", "entry", "moves")}
    return Player(user=None, anonymous=True, **kept)


def _notes_without(notes: list[Note], user: int) -> list[Note]:
    return [
        Note(what=note.what) if note.user == user else note
        for note in notes
        if note.user != user or note.what not in _POINTLESS_WITHOUT_A_NAME
    ]
