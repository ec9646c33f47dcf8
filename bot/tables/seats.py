"""Coming and going once a table exists: leaving, stand-ins, replacements, pauses and the end."""

from bot.tables import lobby
from bot.tables.model import STAND_IN, Member, Player, Status
from bot.tables.sitting import Sitting
from engine.errors import Refused
from engine.protocol import Seat
from engine.record import Step

MISSES_BEFORE_KEPT = 2


def people_in_play(sitting: Sitting) -> list[Player]:
    return [
        player
        for seat, player in enumerate(sitting.table.players)
        if player.user is not None and not sitting.game.is_out(sitting.state, seat)
    ]


def is_stood_in(sitting: Sitting, player: Player) -> bool:
    """A lent seat is played only while somebody else is there to play against."""
    if player.absent or not _has_lent(sitting, player):
        return player.absent
    return any(not p.absent and not _has_lent(sitting, p) for p in people_in_play(sitting))


def _has_lent(sitting: Sitting, player: Player) -> bool:
    person = sitting.person(player)
    return person.lends_seats and person.away_until > sitting.now


def fell_silent(sitting: Sitting) -> bool:
    people = people_in_play(sitting)
    return bool(people) and all(player.absent for player in people)


def pause_if_silent(sitting: Sitting) -> bool:
    if silent := fell_silent(sitting):
        sitting.table.status = Status.PAUSED
        sitting.note("fell_silent", None)
    return silent


def miss(sitting: Sitting, player: Player) -> None:
    player.misses += 1
    player.absent = player.misses >= MISSES_BEFORE_KEPT
    if not fell_silent(sitting):
        sitting.note("seat_kept" if player.absent else "timed_out", player)
        if player.absent:
            _pass_hosting(sitting, player)


def attend(sitting: Sitting, player: Player) -> None:
    """The person is here: they take their seat back, and a game that fell silent goes on."""
    sitting.touch()
    if player.absent:
        if sitting.table.status is Status.PAUSED and fell_silent(sitting):
            sitting.table.status = Status.PLAYING
        sitting.note("took_back", player)
    player.misses, player.absent = 0, False
    hosts = [p for p in sitting.table.players if p.user == sitting.table.host and p.absent]
    for host in hosts:
        _pass_hosting(sitting, host)


def leave(sitting: Sitting, user: int) -> None:
    sitting.require_open()
    table, player = sitting.table, sitting.player_of(user)
    if not table.has_started:
        lobby.unseat(sitting, player)
        return
    sitting.note("left", player)
    _vacate(player)
    if table.host == user:
        table.host = next(iter(table.users), None)
        _announce_host(sitting)
    if not table.users:
        finish(sitting)


def offer_seat(sitting: Sitting, member: Member, seat: Seat, newcomer: Member) -> None:
    sitting.require_started()
    sitting.require_host(member)
    if sitting.table.seat_of(newcomer.id) is not None:
        raise Refused(f"{newcomer.name} already has a seat here.")
    if seat >= len(sitting.names) or sitting.game.is_out(sitting.state, seat):
        raise Refused("That seat is out of the game.")
    for other, player in enumerate(sitting.table.players):
        if other == seat or player.heir == newcomer.id:
            player.heir = newcomer.id if other == seat else None
    sitting.touch()
    sitting.note("offered", newcomer)


def accept_seat(sitting: Sitting, member: Member) -> None:
    sitting.require_started()
    player = next((p for p in sitting.table.players if p.heir == member.id), None)
    if player is None:
        raise Refused("No seat here is on offer to you. The host offers one with /table replace.")
    if sitting.table.status is Status.PAUSED and fell_silent(sitting):
        sitting.table.status = Status.PLAYING
    if player.user == sitting.table.host:
        sitting.table.host = member.id
    _vacate(player)
    player.user, player.name, player.heir, player.seen = member.id, member.name, None, 0
    player.computer = STAND_IN
    attend(sitting, player)
    sitting.note("replaced", player)


def pause(sitting: Sitting, member: Member) -> None:
    sitting.require_started()
    sitting.require_host(member)
    if sitting.table.status is Status.PAUSED:
        raise Refused("The game is already paused. Restart it with /table resume.")
    sitting.table.status = Status.PAUSED
    sitting.touch()
    sitting.note("paused", member)


def resume(sitting: Sitting, member: Member) -> None:
    sitting.require_started()
    sitting.require_host(member)
    if sitting.table.status is not Status.PAUSED:
        raise Refused("The game is not paused.")
    if fell_silent(sitting):
        for player in people_in_play(sitting):
            player.misses, player.absent = 0, False
    sitting.table.status = Status.PLAYING
    sitting.touch()
    sitting.note("resumed", member)


def end(sitting: Sitting, member: Member) -> None:
    sitting.require_open()
    sitting.require_host(member)
    sitting.note("ended", member)
    finish(sitting)


def finish(sitting: Sitting) -> None:
    if sitting.table.has_started:
        sitting.log(Step(*sitting.game.end(sitting.state)))
        sitting.table.tell_at = sitting.now
    else:
        lobby.close(sitting)


def _vacate(player: Player) -> None:
    if player.user is not None:
        player.former.append(player.user)
    player.user = player.plan = player.call = player.plan_called = player.last_request = None
    player.misses, player.absent = 0, False


def _pass_hosting(sitting: Sitting, absentee: Player) -> None:
    present = [p.user for p in sitting.table.players if p.user is not None and not p.absent]
    if absentee.user == sitting.table.host and present:
        sitting.table.host = present[0]
        _announce_host(sitting)


def _announce_host(sitting: Sitting) -> None:
    if sitting.table.host is not None:
        sitting.note("new_host", sitting.player_of(sitting.table.host))
