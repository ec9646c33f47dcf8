"""What stays with a monster and changes no roll (P13). Version 1 of the rules has none of it."""

from dataclasses import replace

from engine.party.model.events import Affected, Event, Presented, Settled
from engine.party.model.limits import MOST_EFFECTS
from engine.party.model.view import Effect, Guest, Loser, Turn
from engine.party.rules import ledger
from engine.protocol import Seat


def after(guests: tuple[Guest, ...], turn: Turn | None, event: Event) -> tuple[Guest, ...]:
    """As `ledger.after`, and with each monster's effects and each presenter's last loser."""
    table = list(ledger.after(guests, turn, _hoarded(event)))
    match event:
        case Presented(stuff):
            table[stuff.presenter] = replace(table[stuff.presenter], loser=None)
        case Affected(seat, presenter, words, int(number)):
            _affect(table, seat, Effect(words, presenter, number))
            table[presenter] = replace(table[presenter], loser=None)
        case Affected(seat, presenter, words) if turn:
            _affect(table, seat, Effect(words, presenter, turn.stuff.number))
        case Settled(stuff) if turn and (lost := [t.seat for t in turn.tries if t.margin < 0]):
            loser = Loser(lost[-1], stuff.number)
            table[stuff.presenter] = replace(table[stuff.presenter], loser=loser)
    return tuple(table)


def _hoarded(event: Event) -> Event:
    """The event with its Stuff as a hoard holds it: small, since every later state repeats it."""
    if not isinstance(event, Settled):
        return event
    stuff = replace(event.stuff, tasty=(), shiny=(), description="")
    return replace(event, stuff=stuff)


def _affect(table: list[Guest], seat: Seat, effect: Effect) -> None:
    """A monster tries once a turn, so a second effect for that turn replaces the first."""
    effects = (*(old for old in table[seat].effects if old.number != effect.number), effect)
    table[seat] = replace(table[seat], effects=effects[-MOST_EFFECTS:])
