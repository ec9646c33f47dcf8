"""What each event does to the guests' dice, hoards and tallies."""

from dataclasses import replace

from engine.party.model.events import (
    Affected,
    Arrived,
    Event,
    Presented,
    Raced,
    Restocked,
    Settled,
    Skipped,
    Stuff,
    Supplied,
    Theft,
    Tried,
)
from engine.party.model.limits import LONGEST_KEPT, MOST_EFFECTS
from engine.party.model.view import Effect, Gift, Guest, Loser, Turn
from engine.protocol import Seat
from engine.words import shorten


def after(guests: tuple[Guest, ...], turn: Turn | None, event: Event) -> tuple[Guest, ...]:
    """The guests once `event` has happened. `turn` is the turn up to that event."""
    table = list(guests)
    match event:
        case Restocked():
            for seat in range(len(table)):
                _add(table, seat, 1)
        case Skipped(seat):
            _add(table, seat, skipped=1)
        case Supplied(seat):
            _add(table, seat, 1)
        case Arrived(seat):
            table[seat] = replace(table[seat], waiting=False)
        case Presented(stuff):
            table[stuff.presenter] = replace(table[stuff.presenter], loser=None)
            _add(table, stuff.presenter, -stuff.dice, presented=1)
        case Raced(again=False):
            for seat in event.fighters:
                _add(table, seat, fights=1)
        case Tried():
            _tried(table, event, first=turn is not None and not turn.tries)
        case Affected(seat, presenter, words, int(number)):
            _affect(table, seat, Effect(words, presenter, number))
            table[presenter] = replace(table[presenter], loser=None)
        case Affected(seat, presenter, words) if turn:
            _affect(table, seat, Effect(words, presenter, turn.stuff.number))
        case Theft():
            _theft(table, event)
        case Settled():
            _settled(table, event)
            if turn and (lost := [tried.seat for tried in turn.tries if tried.margin < 0]):
                presenter, loser = turn.stuff.presenter, Loser(lost[-1], turn.stuff.number)
                table[presenter] = replace(table[presenter], loser=loser)
    return tuple(table)


def kept(words: str) -> str:
    """As much of a scene as a hoard holds."""
    return shorten(" ".join(words.split()), LONGEST_KEPT)


def _keepsake(stuff: Stuff) -> Stuff:
    """Stuff as it is hoarded. Every later state repeats it, so it is kept small."""
    return replace(stuff, scene=kept(stuff.scene), tasty=(), shiny=(), description="")


def _add(table: list[Guest], seat: Seat, dice: int = 0, **deeds: int) -> None:
    guest = table[seat]
    counts = {deed: getattr(guest.tally, deed) + more for deed, more in deeds.items()}
    table[seat] = replace(guest, dice=guest.dice + dice, tally=replace(guest.tally, **counts))


def _tried(table: list[Guest], tried: Tried, first: bool) -> None:
    if tried.margin > 0:
        _add(table, tried.seat, tried.dice, firsts=first)
    elif tried.margin == 0:
        _add(table, tried.seat, ties=1, firsts=first)
    else:
        _add(table, tried.seat, -tried.dice, flops=1, firsts=first)
        _add(table, tried.against.seat, tried.dice, repelled=1)


def _affect(table: list[Guest], seat: Seat, effect: Effect) -> None:
    """A monster tries once a turn, so a second effect for that turn replaces the first."""
    effects = (*(old for old in table[seat].effects if old.number != effect.number), effect)
    table[seat] = replace(table[seat], effects=effects[-MOST_EFFECTS:])


def _theft(table: list[Guest], theft: Theft) -> None:
    stolen, team = theft.margin > 0, len(theft.rolls) > 1
    for seat, share in zip(theft.thieves, theft.shares, strict=True):
        _add(
            table, seat, share if stolen else -share, stole=stolen, fumbled=not stolen, teamed=team
        )
    moved = sum(theft.shares)
    _add(table, theft.against.seat, -moved if stolen else moved, robbed=stolen)


def _settled(table: list[Guest], settled: Settled) -> None:
    stuff, winner, owner = _keepsake(settled.stuff), settled.winner, settled.owner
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
