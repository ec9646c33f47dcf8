"""Coming and going once a table exists: leaving, stand-ins, replacements, pauses and the end."""

from bot.durations import DAY
from bot.tables import lobby
from bot.tables.model import STAND_IN, Member, Player, Status
from bot.tables.preferences import LONGEST_AWAY
from bot.tables.session import TableSession
from engine.errors import Refused
from engine.protocol import Seat
from engine.record import Step

MISSES_BEFORE_KEPT = 2
OFFER_LASTS = 3 * DAY


def people_in_play(session: TableSession) -> list[Player]:
    return [
        player
        for seat, player in enumerate(session.table.players)
        if player.user is not None and not session.game.is_out(session.state, seat)
    ]


def is_stood_in(session: TableSession, player: Player) -> bool:
    """A lent seat is played only while somebody else is there to play against."""
    if player.absent or not _has_lent(session, player):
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
    _pass_hosting(session)


def leave(session: TableSession, user: int) -> None:
    session.require_open()
    if session.latecomer(user):
        session.table.drop_latecomer(user)
        return
    table, player = session.table, session.player_of(user)
    if not table.has_started:
        lobby.unseat(session, player)
        return
    session.note("left", player)
    _vacate(player)
    if table.users:
        _pass_hosting(session)
    else:
        table.host = None
        finish(session)


def offer_seat(
    session: TableSession, member: Member, seat: Seat, newcomer: Member, awake_at: float
) -> None:
    """The newcomer is told at `awake_at`, and their time to accept runs from then."""
    session.require_started()
    session.require_host(member)
    if session.table.seat_of(newcomer.id) is not None:
        raise Refused(f"{newcomer.name} already has a seat here.")
    if seat >= len(session.names) or session.game.is_out(session.state, seat):
        raise Refused("That seat is out of the game.")
    for other, player in enumerate(session.table.players):
        if other == seat or player.offered_to == newcomer.id:
            player.offered_to = newcomer.id if other == seat else None
    offered = session.table.players[seat]
    offered.offer_at, offered.offered_until = awake_at, awake_at + OFFER_LASTS
    session.touch()


def announce_offers(session: TableSession) -> None:
    for player in on_offer(session):
        if player.offered_to and player.offer_at is not None and player.offer_at <= session.now:
            player.offer_at = None
            session.note("offered", Member(id=player.offered_to, name=""), player.offered_until)


def on_offer(session: TableSession) -> list[Player]:
    """An offer lapses, so that nobody is turned out of their seat weeks later."""
    return [
        player
        for seat, player in enumerate(session.table.players)
        if player.offered_to and session.table.is_open and session.now < player.offered_until
        if not session.game.is_out(session.state, seat)
    ]


def accept_seat(session: TableSession, member: Member) -> None:
    session.require_started()
    player = next((p for p in on_offer(session) if p.offered_to == member.id), None)
    if player is None:
        raise Refused("No seat here is on offer to you. The host offers one with /table replace.")
    wake_if_silent(session)
    session.table.drop_latecomer(member.id)
    if player.user == session.table.host:
        session.table.host = member.id
    session.note("gave_way", player)
    _vacate(player)
    player.user, player.offered_to, player.seen = member.id, None, 0
    player.name = session.name_for(member)
    player.computer = STAND_IN
    session.note("replaced", player)
    attend(session, player)


def pause(session: TableSession, member: Member) -> None:
    session.require_started()
    session.require_host(member)
    if session.table.status is Status.PAUSED:
        raise Refused("The game is already paused. Restart it with /table resume.")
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
        raise Refused("The game is not paused.")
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
    finish(session)


def finish(session: TableSession) -> None:
    if session.table.has_started:
        session.log(Step(*session.game.end(session.state)))
        session.table.tell_at = session.now
    else:
        lobby.close(session)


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
    session.table.host = player.user
    session.note("new_host", player)


def _vacate(player: Player) -> None:
    if player.user is not None:
        player.former.append(player.user)
    player.drop_drafts()
    player.user = player.plan = None
    player.pending = player.plan_called = player.last_request = player.unconfirmed = None
    player.misses, player.absent = 0, False


def _pass_hosting(session: TableSession) -> None:
    """From a host who has left or gone silent, to whoever is most likely to be looking."""
    table, playing = session.table, people_in_play(session)
    people = [player for player in table.players if player.user is not None]
    host = next((player for player in people if player.user == table.host), None)
    best = min(people, key=lambda player: (player.absent, player not in playing, player.misses))
    if host is None or (host.absent and not best.absent):
        take_hosting(session, best)
