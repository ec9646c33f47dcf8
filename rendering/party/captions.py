"""What a turn's picture says about each monster, and about the turn."""

from collections.abc import Sequence

from engine.party.model.events import Raced, Settled
from engine.party.model.view import Turn, View
from engine.protocol import Seat
from engine.words import counted, listed
from rendering.common.lettering import drawable


def shown_turn(view: View) -> Turn | None:
    """The turn that a picture tells of: between two Stuffs, the one just settled."""
    return view.turn or view.last


def holder(turn: Turn) -> Seat | None:
    """Who has the Stuff, if anyone has won it."""
    if turn.settled:
        return turn.settled.owner
    return next((tried.seat for tried in turn.tries if tried.margin > 0), None)


def cry(view: View, turn: Turn, seat: Seat) -> str:
    """What has just befallen a monster, in its own yell wherever that would do as well."""
    want = turn.wants.get(seat)
    yell = drawable(view.monsters[seat].yell(want)) if want else ""
    if turn.settled and (parting := _parting_cry(turn.settled, seat)):
        return (turn.settled.fate in ("eaten", "carried") and yell) or parting
    if holder(turn) == seat:
        return yell or ("Gulp!" if want == "eat" else "Got it!")
    for theft in turn.thefts:
        if seat in theft.thieves:
            return "Teamwork!" if theft.margin > 0 else "Who, me?"
    if seat == turn.stuff.presenter:
        return "My Stuff!"
    if not turn.wants:
        return ""
    if want is None:
        return "What did I miss?"
    for tried in turn.tries:
        if tried.seat == seat:
            return (
                "A tie!" if tried.margin == 0 else f"Ow! Lost {tried.dice}" if tried.dice else "Ow!"
            )
    if any(seat in race.fighters for race in turn.each(Raced)[-1:]):
        return yell or "Fighting!"
    return yell


def _parting_cry(settled: Settled, seat: Seat) -> str:
    if seat == settled.owner:
        cries = {"eaten": "Ate it!", "given": "For me?!", "carried": "Mine!", "stolen": "Stole it!"}
        return cries[settled.fate]
    if seat == settled.winner:
        return "For you!" if settled.fate == "given" else "Robbed!"
    if seat == settled.stuff.presenter and settled.owner is None:
        return "Bye, Stuff!" if settled.fate == "withdrawn" else "Still mine!"
    return ""


def headline(view: View, names: Sequence[str]) -> str:
    """The turn in one sentence, given the monsters' names."""
    turn = shown_turn(view)
    if turn is None:
        return f"{names[view.presenter]} brings the first Stuff."
    if turn.settled:
        return _outcome(turn, turn.settled, names)
    presenter, seat = names[turn.stuff.presenter], holder(turn)
    if seat is not None:
        if turn.wants[seat] == "eat":
            return f"{names[seat]} ate it! Keep it, or give it away?"
        return f"{names[seat]} grabbed it! Will anyone steal it?"
    if turn.tries:
        return f"Not yet! Will {presenter} let the others try?"
    return f"{presenter} brought Stuff. Eat it, or grab it?"


def _outcome(turn: Turn, settled: Settled, names: Sequence[str]) -> str:
    presenter = names[turn.stuff.presenter]
    if settled.owner is None or settled.winner is None:
        withdrawn = settled.fate == "withdrawn"
        return f"{presenter} whisked it away!" if withdrawn else f"Nobody got it from {presenter}!"
    owner, winner = names[settled.owner], names[settled.winner]
    dice = counted(settled.dice, "die", "dice")
    if settled.fate == "stolen":
        thieves = listed((names[seat] for seat in turn.thefts[-1].thieves), most=2)
        return f"{thieves} stole it from {winner}, with {dice}!"
    if settled.fate == "given":
        return f"{winner} gave it to {owner}, with {dice}!"
    return f"{owner} {'ate' if settled.fate == 'eaten' else 'grabbed'} it and won {dice}!"
