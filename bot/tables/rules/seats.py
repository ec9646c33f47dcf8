"""Coming and going once a table exists: leaving, stand-ins, pauses and the end."""

from bot.club import ranking
from bot.people.preferences import LONGEST_AWAY
from bot.tables.model import Member, Player, Status
from bot.tables.rules import lobby, notices
from bot.tables.session import TableSession
from engine.errors import Refused
from engine.language import _
from engine.record import Step

MISSES_BEFORE_KEPT = 2


def people_in_play(session: TableSession) -> list[Player]:
    return [
        player
        for seat, player in enumerate(session.table.players)
        if player.user is not None and not session.game.is_out(session.state, seat)
    ]


def is_stood_in(session: TableSession, player: Player) -> bool:
    """A lent seat is played only while somebody else is there to play against."""
    if player.absent or not (session.table.has_started and _has_lent(session, player)):
        return player.absent
    return any(not p.absent and not _has_lent(session, p) for p in people_in_play(session))


def _has_lent(session: TableSession, player: Player) -> bool:
    person = session.preferences(player)
    return person.lends_seats and person.away_until > session.now


def fell_silent(session: TableSession) -> bool:
    people = people_in_play(session)
    return bool(people) and all(player.absent for player in people)


def pause_if_silent(session: TableSession) -> bool:
    if silent := fell_silent(session):
        session.table.status = Status.PAUSED
        session.note("fell_silent", None)
        for player in people_in_play(session):
            notices.owe(session.table, "awaited", player.user or 0)
    return silent


def wake_if_silent(session: TableSession) -> None:
    """Restarts a game that paused itself, because somebody has come."""
    if session.table.status is Status.PAUSED and fell_silent(session):
        session.table.status = Status.PLAYING


def miss(session: TableSession, player: Player) -> None:
    player.misses += 1
    player.absent = player.misses >= MISSES_BEFORE_KEPT
    if not fell_silent(session):
        session.note("seat_kept" if player.absent else "timed_out", player)
        _pass_hosting(session)


def attend(session: TableSession, player: Player) -> None:
    """The person is here: they take their seat back, and a game that fell silent goes on."""
    session.touch()
    if player.absent:
        wake_if_silent(session)
        session.note("took_back", player)
    player.misses, player.absent = 0, False
    _keep_seat(session, player)
    _pass_hosting(session, player)


def leave(session: TableSession, user: int, removed_by: int | None = None) -> None:
    session.require_open()
    if session.latecomer(user):
        session.table.drop_latecomer(user)
        return
    table, player = session.table, session.player_of(user)
    if not table.has_started:
        lobby.unseat(session, player)
        return
    session.note("left" if removed_by in (None, user) else "was_removed", player)
    seats_out = sum(session.game.is_out(session.state, seat) for seat in range(len(table.players)))
    ranking.leave(table, user, removed_by, seats_out)
    _end_offers_by(session, user)
    vacate(session, player)
    if table.users:
        _pass_hosting(session)
    else:
        table.host = None
        finish(session)


def come_back(session: TableSession, user: int) -> None:
    """The person has ended their time off early."""
    table, seat = session.table, session.seat_of(user)
    if table.has_started and not session.game.is_out(session.state, seat):
        _keep_seat(session, table.players[seat])
        session.note("back", table.players[seat])


def end_offer(session: TableSession, player: Player) -> None:
    """The channel hears of it only if it heard of the offer."""
    if player.offered_to and player.offer_at is None and session.now < player.offered_until:
        session.note("offer_ended", player)
    player.offered_to = player.offered_by = None


def _keep_seat(session: TableSession, player: Player) -> None:
    """An offer of someone's seat lapses when they return, unless they made it."""
    if player.offered_by != player.user:
        end_offer(session, player)


def _end_offers_by(session: TableSession, user: int | None) -> None:
    """Their offer of their own seat stands."""
    for player in session.table.players:
        if user and player.offered_by == user and user not in (player.user, *player.former[-1:]):
            end_offer(session, player)


def pause(session: TableSession, member: Member) -> None:
    session.require_started()
    session.require_host(member)
    if session.table.status is Status.PAUSED:
        raise Refused(_("The game is already paused. Restart it with /table resume."))
    session.table.status = Status.PAUSED
    session.touch()
    session.note("paused", member)


def resume(session: TableSession, member: Member) -> None:
    """A host who pauses and never returns must not strand the others, so in time anyone may."""
    session.require_started()
    paused_for = session.now - (session.table.stopped_at or session.now)
    if paused_for < LONGEST_AWAY or member.id not in session.table.users:
        session.require_host(member)
    if session.table.status is not Status.PAUSED:
        raise Refused(_("The game is not paused."))
    if fell_silent(session):
        for player in people_in_play(session):
            player.misses, player.absent = 0, False
    session.table.status = Status.PLAYING
    session.touch()
    session.note("resumed", member)


def end(session: TableSession, member: Member) -> None:
    session.require_open()
    session.require_host(member)
    session.note("ended", member)
    ranking.end_early(session.table, member.id)
    session.acting_seat = session.table.seat_of(member.id)
    finish(session)


def finish(session: TableSession) -> None:
    if session.table.has_started:
        session.log(Step(*session.game.end(session.state)))
        session.table.tell_at = session.now
    else:
        lobby.changing(session).close(Status.CLOSED)


def host_has_lapsed(session: TableSession) -> bool:
    """With no deadline nobody is ever marked absent, so a turn that stalls counts instead."""
    table = session.table
    if table.status is not Status.PLAYING:
        return False
    stalled = [
        player.user
        for player in table.players
        if player.pending and player.pending.started and player.pending.reason == "turn"
        if player.pending.started < session.now - LONGEST_AWAY
    ]
    playing = [player.user for player in people_in_play(session)]
    return bool(stalled) and (table.host in stalled or table.host not in playing)


def take_hosting(session: TableSession, player: Player) -> None:
    make_host(session, player.user)
    session.note("new_host", player)


def make_host(session: TableSession, user: int | None) -> None:
    _end_offers_by(session, session.table.host)
    session.table.host = user


def vacate(session: TableSession, player: Player) -> None:
    if player.user is not None:
        player.former.append(player.user)
        player.vacated_in = session.game.round(session.state)
    player.drop_drafts()
    player.user = player.plan = None
    player.pending = player.plan_called = player.last_request = player.unconfirmed = None
    player.misses, player.absent = 0, False


def _pass_hosting(session: TableSession, present: Player | None = None) -> None:
    """From a host who has left or gone silent, to whoever is most likely to be looking."""
    table, playing = session.table, people_in_play(session)
    people = [player for player in table.players if player.user is not None]
    host = next((player for player in people if player.user == table.host), None)
    away = [player for player in people if session.preferences(player).away_until > session.now]
    best = min(people, key=lambda it: (it.absent, it in away, it not in playing, it.misses))
    if host is None or (host.absent and not best.absent):
        take_hosting(session, best)
        if best is not present:
            notices.owe(table, "hosting", best.user or 0)
