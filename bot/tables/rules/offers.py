"""Offering a seat in a game that has started to a newcomer, who must accept it."""

from bot.durations import DAY
from bot.tables.model import STAND_IN, Member, Player
from bot.tables.rules import notices, seats
from bot.tables.session import TableSession
from engine.errors import Refused
from engine.language import _
from engine.protocol import Seat

OFFER_LASTS = 3 * DAY


def make(
    session: TableSession, member: Member, seat: Seat, newcomer: Member, awake_at: float
) -> None:
    """The newcomer is told at `awake_at`, and their time to accept runs from then."""
    table = session.table
    session.require_started()
    session.require_host(member)
    if table.seat_of(newcomer.id) is not None:
        raise Refused(_("{name} already has a seat here.", name=newcomer.name))
    if seat >= len(session.names) or session.game.is_out(session.state, seat):
        raise Refused(_("That seat is out of the game."))
    offered = table.players[seat]
    if _knows_another_hand(session, newcomer.id, seat):
        why = _(
            "{name} has seen the secrets of another seat. Offer them this one in the next "
            "round, or give them their own back.",
            name=newcomer.name,
        )
        raise Refused(why)
    if offered.user and offered.user != member.id and offered not in standing(session):
        notices.owe(table, "seat_offered", offered.user)
    for player in table.players:
        if player.offered_to == newcomer.id:
            player.offered_to = None
    offered.offered_to, offered.offered_by = newcomer.id, member.id
    offered.offer_at, offered.offered_until = awake_at, awake_at + OFFER_LASTS
    session.touch()


def _knows_another_hand(session: TableSession, user: int, offered: Seat) -> bool:
    game, state = session.game, session.state
    return any(
        user in player.former and player.vacated_in == game.round(state)
        for seat, player in enumerate(session.table.players)
        if seat != offered and not game.is_out(state, seat)
    )


def announce(session: TableSession) -> None:
    for player in standing(session):
        if player.offered_to and player.offer_at is not None and player.offer_at <= session.now:
            player.offer_at = None
            session.note("offered", Member(id=player.offered_to, name=""), player.offered_until)


def standing(session: TableSession) -> list[Player]:
    """The seats on offer. An offer lapses, so that nobody is turned out weeks later."""
    return [
        player
        for seat, player in enumerate(session.table.players)
        if player.offered_to and session.table.is_open and session.now < player.offered_until
        if not session.game.is_out(session.state, seat)
    ]


def accept(session: TableSession, member: Member) -> None:
    table = session.table
    session.require_started()
    player = next((p for p in standing(session) if p.offered_to == member.id), None)
    if player is None:
        why = _("No seat here is on offer to you. The host offers one with /table replace.")
        raise Refused(why)
    seats.wake_if_silent(session)
    table.drop_latecomer(member.id)
    if player.user is not None and player.user == player.offered_by:
        session.note("gave_way", player)
    elif any(notice.user == player.user for notice in table.notices) and player.user:
        notices.owe(table, "seat_lost", player.user)  # They slept through the offer.
    else:
        session.note("was_replaced", player)
    player.offered_to = player.offered_by = None
    if player.user == table.host:
        seats.make_host(session, member.id)
    seats.vacate(session, player)
    if len(player.former) == 1:
        player.first_name = player.name
    player.user, player.seen, player.skipped_from = member.id, 0, None
    player.name = session.name_for(member)
    player.computer = STAND_IN
    session.note("replaced", player)
    seats.attend(session, player)


def cancel(session: TableSession, member: Member, seat: Seat | None) -> None:
    """Ends an offer, for its newcomer, its holder, the host or a moderator."""
    table = session.table
    session.require_started()
    offers = [p for p in standing(session) if seat is None or table.players.index(p) == seat]
    if not offers:
        raise Refused(_("No seat here is on offer now."))
    own = [player for player in offers if member.id in (player.user, player.offered_to)]
    if not own:
        session.require_host(member)
    for player in own or offers:
        seats.end_offer(session, player)
        if player.user == member.id:
            seats.attend(session, player)
    session.touch()
