"""Coming and going once a table exists: leaving, stand-ins, replacements, pauses and the end."""

from bot.durations import DAY
from bot.tables import lobby
from bot.tables.model import STAND_IN, Member, Player, Status
from bot.tables.preferences import LONGEST_AWAY
from bot.tables.session import Sitting
from engine.errors import Refused
from engine.protocol import Seat
from engine.record import Step

MISSES_BEFORE_KEPT = 2
OFFER_LASTS = 3 * DAY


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
        _pass_hosting(sitting)


def attend(sitting: Sitting, player: Player) -> None:
    """The person is here: they take their seat back, and a game that fell silent goes on."""
    sitting.touch()
    if player.absent:
        if sitting.table.status is Status.PAUSED and fell_silent(sitting):
            sitting.table.status = Status.PLAYING
        sitting.note("took_back", player)
    player.misses, player.absent = 0, False
    _pass_hosting(sitting)


def leave(sitting: Sitting, user: int) -> None:
    sitting.require_open()
    table, player = sitting.table, sitting.player_of(user)
    if not table.has_started:
        lobby.unseat(sitting, player)
        return
    sitting.note("left", player)
    _vacate(player)
    if table.users:
        _pass_hosting(sitting)
    else:
        table.host = None
        finish(sitting)


def offer_seat(
    sitting: Sitting, member: Member, seat: Seat, newcomer: Member, awake_at: float
) -> None:
    """The newcomer is told at `awake_at`, and their time to accept runs from then."""
    sitting.require_started()
    sitting.require_host(member)
    if sitting.table.seat_of(newcomer.id) is not None:
        raise Refused(f"{newcomer.name} already has a seat here.")
    if seat >= len(sitting.names) or sitting.game.is_out(sitting.state, seat):
        raise Refused("That seat is out of the game.")
    for other, player in enumerate(sitting.table.players):
        if other == seat or player.heir == newcomer.id:
            player.heir = newcomer.id if other == seat else None
    offered = sitting.table.players[seat]
    offered.offer_at, offered.offered_until = awake_at, awake_at + OFFER_LASTS
    sitting.touch()


def announce_offers(sitting: Sitting) -> None:
    for player in on_offer(sitting):
        if player.heir and player.offer_at is not None and player.offer_at <= sitting.now:
            player.offer_at = None
            sitting.note("offered", Member(id=player.heir, name=""), player.offered_until)


def on_offer(sitting: Sitting) -> list[Player]:
    """An offer lapses, so that nobody is turned out of their seat weeks later."""
    return [
        player
        for seat, player in enumerate(sitting.table.players)
        if player.heir and sitting.table.is_open and sitting.now < player.offered_until
        if not sitting.game.is_out(sitting.state, seat)
    ]


def accept_seat(sitting: Sitting, member: Member) -> None:
    sitting.require_started()
    player = next((p for p in on_offer(sitting) if p.heir == member.id), None)
    if player is None:
        raise Refused("No seat here is on offer to you. The host offers one with /table replace.")
    if sitting.table.status is Status.PAUSED and fell_silent(sitting):
        sitting.table.status = Status.PLAYING
    if player.user == sitting.table.host:
        sitting.table.host = member.id
    sitting.note("gave_way", player)
    _vacate(player)
    player.user, player.name, player.heir, player.seen = member.id, member.name, None, 0
    player.computer = STAND_IN
    sitting.note("replaced", player)
    attend(sitting, player)


def pause(sitting: Sitting, member: Member) -> None:
    sitting.require_started()
    sitting.require_host(member)
    if sitting.table.status is Status.PAUSED:
        raise Refused("The game is already paused. Restart it with /table resume.")
    sitting.table.status = Status.PAUSED
    sitting.touch()
    sitting.note("paused", member)


def resume(sitting: Sitting, member: Member) -> None:
    """A host who pauses and never returns must not strand the others, so in time anyone may."""
    sitting.require_started()
    paused_for = sitting.now - (sitting.table.stopped_at or sitting.now)
    if paused_for < LONGEST_AWAY or member.id not in sitting.table.users:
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


def host_has_lapsed(sitting: Sitting) -> bool:
    """With no deadline nobody is ever marked absent, so a turn that stalls counts instead."""
    table = sitting.table
    if table.status is not Status.PLAYING:
        return False
    stalled = [
        player.user
        for player in table.players
        if player.call and player.call.started and player.call.reason == "turn"
        if player.call.started < sitting.now - LONGEST_AWAY
    ]
    playing = [player.user for player in people_in_play(sitting)]
    return bool(stalled) and (table.host in stalled or table.host not in playing)


def take_hosting(sitting: Sitting, player: Player) -> None:
    sitting.table.host = player.user
    sitting.note("new_host", player)


def _vacate(player: Player) -> None:
    if player.user is not None:
        player.former.append(player.user)
    player.user = player.plan = player.draft = None
    player.call = player.plan_called = player.last_request = player.unconfirmed = None
    player.misses, player.absent = 0, False


def _pass_hosting(sitting: Sitting) -> None:
    """From a host who has left or gone silent, to whoever is most likely to be looking."""
    table, playing = sitting.table, people_in_play(sitting)
    people = [player for player in table.players if player.user is not None]
    host = next((player for player in people if player.user == table.host), None)
    best = min(people, key=lambda player: (player.absent, player not in playing, player.misses))
    if host is None or (host.absent and not best.absent):
        take_hosting(sitting, best)
