"""What each event does to the guests' dice, hoards, tallies and effects."""

from dataclasses import replace

from engine.party.model import events
from engine.party.model.limits import MOST_EFFECTS
from engine.party.model.view import Effect, Gift, Guest, Loser, Turn
from engine.protocol import Seat


def after(guests: tuple[Guest, ...], turn: Turn | None, event: events.Event) -> tuple[Guest, ...]:
    """The guests once `event` has happened. `turn` is the turn up to that event."""
    table = list(guests)
    match event:
        case events.Restocked():
            for seat in range(len(table)):
                _add(table, seat, 1)
        case events.Skipped(seat):
            _add(table, seat, skipped=1)
        case events.Supplied(seat):
            _add(table, seat, 1)
        case events.Arrived(seat):
            table[seat] = replace(table[seat], waiting=False)
        case events.Presented(stuff):
            _add(table, stuff.presenter, -stuff.dice, presented=1)
        case events.Raced(again=False):
            for seat in event.fighters:
                _add(table, seat, fights=1)
        case events.Tried():
            _tried(table, event, first=turn is not None and not turn.tries)
        case events.Theft():
            _theft(table, event)
        case events.Settled():
            _settled(table, event)
    return tuple(table)


def after_lasting(
    guests: tuple[Guest, ...], turn: Turn | None, event: events.Event
) -> tuple[Guest, ...]:
    """As `after`, and with what stays (P13), of which version 1 of the rules has none."""
    if isinstance(event, events.Settled):  # Every later state repeats a hoard, so it is kept small.
        event = replace(event, stuff=replace(event.stuff, tasty=(), shiny=(), description=""))
    table = list(after(guests, turn, event))
    match event:
        case events.Presented(stuff):
            table[stuff.presenter] = replace(table[stuff.presenter], loser=None)
        case events.Affected(seat, presenter, words, int(number)):
            _affect(table, seat, Effect(words, presenter, number))
            table[presenter] = replace(table[presenter], loser=None)
        case events.Affected(seat, presenter, words) if turn:
            _affect(table, seat, Effect(words, presenter, turn.stuff.number))
        case events.Settled(stuff) if turn:
            if lost := [tried.seat for tried in turn.tries if tried.margin < 0]:
                loser = Loser(lost[-1], stuff.number)
                table[stuff.presenter] = replace(table[stuff.presenter], loser=loser)
    return tuple(table)


def _affect(table: list[Guest], seat: Seat, effect: Effect) -> None:
    """A monster tries once a turn, so a second effect for that turn replaces the first."""
    effects = (*(old for old in table[seat].effects if old.number != effect.number), effect)
    table[seat] = replace(table[seat], effects=effects[-MOST_EFFECTS:])


def _add(table: list[Guest], seat: Seat, dice: int = 0, **deeds: int) -> None:
    guest = table[seat]
    counts = {deed: getattr(guest.tally, deed) + more for deed, more in deeds.items()}
    table[seat] = replace(guest, dice=guest.dice + dice, tally=replace(guest.tally, **counts))


def _tried(table: list[Guest], tried: events.Tried, first: bool) -> None:
    if tried.margin > 0:
        _add(table, tried.seat, tried.dice, firsts=first)
    elif tried.margin == 0:
        _add(table, tried.seat, ties=1, firsts=first)
    else:
        _add(table, tried.seat, -tried.dice, flops=1, firsts=first)
        _add(table, tried.against.seat, tried.dice, repelled=1)


def _theft(table: list[Guest], theft: events.Theft) -> None:
    stolen, team = theft.margin > 0, len(theft.rolls) > 1
    for seat, share in zip(theft.thieves, theft.shares, strict=True):
        _add(table, seat, share if stolen else -share, stole=stolen, teamed=team)
        _add(table, seat, fumbled=theft.margin < 0, ties=theft.margin == 0)
    moved = sum(theft.shares)
    _add(table, theft.against.seat, -moved if stolen else moved, robbed=stolen)


def _settled(table: list[Guest], settled: events.Settled) -> None:
    stuff, winner, owner = settled.stuff, settled.winner, settled.owner
    if winner is None or owner is None:
        _add(table, stuff.presenter, stuff.dice, withdrew=settled.fate == "withdrawn")
        presenter = table[stuff.presenter]
        table[stuff.presenter] = replace(presenter, unwon=(*presenter.unwon, stuff))
        return
    guest = table[owner]
    if settled.fate == "eaten":
        table[owner] = replace(guest, eaten=(*guest.eaten, stuff))
    elif settled.fate == "given":
        table[owner] = replace(guest, gifts=(*guest.gifts, Gift(stuff, winner)))
        _add(table, owner, settled.dice)
        _add(table, winner, -settled.dice, gave=1)
    else:
        table[owner] = replace(guest, carried=(*guest.carried, stuff))
