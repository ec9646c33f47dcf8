"""Who gets a say, and what they may choose. All of this follows from public facts."""

from collections.abc import Iterable, Sequence

from engine.party.model.events import Raced, Stuff, Want
from engine.party.model.monster import Monster
from engine.party.model.view import Guest, Phase, Turn, View, table_order
from engine.protocol import Seat

UNBEATABLE = 6


def others(guests: Sequence[Guest], seat: Seat | None) -> tuple[Seat, ...]:
    """The other seats, in order round the table."""
    return tuple(other for other in table_order(guests) if other != seat)


def wants_open(monster: Monster, seat: Seat, stuff: Stuff) -> tuple[Want, ...]:
    """What a monster may declare. One matched like forces it, and Grab 0 always eats."""
    tasty, shiny = seat in stuff.tasty, seat in stuff.shiny
    if not monster.grab or (tasty and not shiny):
        return ("eat",)
    return ("grab",) if shiny and not tasty else ("eat", "grab")


def dice_for(monster: Monster, want: Want) -> int:
    return monster.eat if want == "eat" else monster.grab


def untried(turn: Turn, seats: Iterable[Seat]) -> tuple[Seat, ...]:
    tried = [attempt.seat for attempt in turn.tries]
    return tuple(seat for seat in seats if seat not in tried)


def still_to_try(turn: Turn) -> tuple[Seat, ...]:
    return untried(turn, turn.wants)


def next_to_try(turn: Turn) -> Seat | None:
    """The fastest untied mover, and Move 0 last of all. `None` if fighters must roll again."""
    if races := turn.each(Raced):
        if ahead := untried(turn, races[-1].order):
            return ahead[0]
        if races[-1].fighters:
            return None
    return still_to_try(turn)[0]


def size_of(guests: Sequence[Guest], seats: Iterable[Seat]) -> int:
    return sum(guests[seat].monster.size for seat in seats)


def _grabbers(guests: Sequence[Guest]) -> dict[Seat, int]:
    """The size of each monster at the table that has any Grab."""
    return {s: guests[s].monster.size for s in table_order(guests) if guests[s].monster.grab}


def thieves(guests: Sequence[Guest], holder: Seat) -> tuple[Seat, ...]:
    """Bigger monsters that can grab, biggest first."""
    sizes = _grabbers(guests)
    bigger = [seat for seat, size in sizes.items() if size > guests[holder].monster.size]
    return tuple(sorted(bigger, key=lambda seat: -sizes[seat]))


def teammates(guests: Sequence[Guest], holder: Seat) -> tuple[Seat, ...]:
    """Smaller monsters that can grab, provided that all together they would be big enough."""
    size = guests[holder].monster.size
    smaller = tuple(seat for seat, other in _grabbers(guests).items() if other < size)
    return smaller if size_of(guests, smaller) > size else ()


def possible_thieves(guests: Sequence[Guest], turn: Turn) -> tuple[Seat, ...]:
    """All who could steal the Stuff that has just been grabbed."""
    won = turn.tries[-1]
    if won.roll.best == UNBEATABLE:
        return ()
    return tuple(sorted((*thieves(guests, won.seat), *teammates(guests, won.seat))))


def asked(
    phase: Phase, guests: Sequence[Guest], presenter: Seat, turn: Turn | None
) -> tuple[Seat, ...]:
    """The seats that the open question is put to."""
    if phase in ("present", "withdraw"):
        return (presenter,)
    if turn is None:
        return ()
    if phase == "declare":
        return tuple(
            seat
            for seat in others(guests, presenter)
            if len(wants_open(guests[seat].monster, seat, turn.stuff)) > 1
        )
    return (turn.tries[-1].seat,) if phase == "keep" else possible_thieves(guests, turn)


def on_table(turn: Turn | None) -> Turn:
    """The turn in progress, for code that only runs during one."""
    if turn is None:
        raise ValueError("There is no Stuff on the table.")
    return turn


def own_seat(view: View) -> Seat:
    if view.seat is None:
        raise ValueError("An onlooker has no seat.")
    return view.seat


def steals_alone(view: View) -> bool:
    """Whether this seat's way to the grabbed Stuff is `steal` rather than `team`."""
    return view.seat in thieves(view.guests, on_table(view.turn).tries[-1].seat)


def has_stuff_to_bring(view: View) -> bool:
    """Whether a turn of this seat's to bring Stuff is open, or still to come."""
    if view.lap < view.laps or (view.phase == "present" and view.seat == view.presenter):
        return True
    order = sorted(range(len(view.guests)), key=lambda seat: view.monsters[seat].size)
    return order.index(own_seat(view)) > order.index(view.presenter)
