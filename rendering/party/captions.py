"""What a turn's picture says about each monster, and about the turn."""

from collections.abc import Sequence

from engine.language import N_, _, ngettext
from engine.party.model.events import Raced, Settled, Stuff
from engine.party.model.view import Turn, View
from engine.party.stock import shown
from engine.party.text.voice import dice
from engine.protocol import Seat
from engine.words import listed
from rendering.common.lettering import drawable

_OUTCOMES = {
    "eaten": N_("{name} ate it and won {dice}!"),
    "carried": N_("{name} grabbed it and won {dice}!"),
    "given": N_("{winner} gave it to {name}, with {dice}!"),
    "withdrawn": N_("{name} whisked it away!"),
    "unclaimed": N_("Nobody got it from {name}!"),
}


def scene_of(stuff: Stuff) -> str:
    """The Stuff in words that can be drawn."""
    return drawable(shown(stuff.scene), _("Some very mysterious Stuff"))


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
        return yell or (_("Gulp!") if want == "eat" else _("Got it!"))
    for theft in turn.thefts:
        if seat in theft.thieves:
            return _("Teamwork!") if theft.margin > 0 else _("Who, me?")
    if seat == turn.stuff.presenter:
        return _("My Stuff!")
    if not turn.wants:
        return ""
    if want is None:
        return _("What did I miss?")
    for tried in turn.tries:
        if tried.seat == seat and tried.dice:
            return ngettext("Ow! Lost {count}", "Ow! Lost {count}", tried.dice)
        if tried.seat == seat:
            return _("Ow!") if tried.margin else _("A tie!")
    if any(seat in race.fighters for race in turn.each(Raced)[-1:]):
        return yell or _("Fighting!")
    return yell


def _parting_cry(settled: Settled, seat: Seat) -> str:
    if seat == settled.owner:
        cries = {
            "eaten": _("Ate it!"),
            "given": _("For me?!"),
            "carried": _("Mine!"),
            "stolen": _("Stole it!"),
        }
        return cries[settled.fate]
    if seat == settled.winner:
        return _("For you!") if settled.fate == "given" else _("Robbed!")
    if seat == settled.stuff.presenter and settled.owner is None:
        return _("Bye, Stuff!") if settled.fate == "withdrawn" else _("Still mine!")
    return ""


def headline(view: View, names: Sequence[str]) -> str:
    """The turn in one sentence, given the monsters' names."""
    turn = shown_turn(view)
    if turn is None:
        return _("{name} brings the first Stuff.", name=names[view.presenter])
    if turn.settled:
        return _outcome(turn, turn.settled, names)
    presenter, seat = names[turn.stuff.presenter], holder(turn)
    if seat is not None:
        if turn.wants[seat] == "eat":
            return _("{name} ate it! Keep it, or give it away?", name=names[seat])
        return _("{name} grabbed it! Will anyone steal it?", name=names[seat])
    if turn.tries:
        return _("Not yet! Will {name} let the others try?", name=presenter)
    return _("{name} brought Stuff. Eat it, or grab it?", name=presenter)


def _outcome(turn: Turn, settled: Settled, names: Sequence[str]) -> str:
    name = names[turn.stuff.presenter if settled.owner is None else settled.owner]
    winner = "" if settled.winner is None else names[settled.winner]
    if settled.fate != "stolen":
        return _(_OUTCOMES[settled.fate], name=name, winner=winner, dice=dice(settled.dice))
    thieves = turn.thefts[-1].thieves
    return ngettext(
        "{names} stole it from {winner}, with {dice}!",
        "{names} stole it from {winner}, with {dice}!",
        len(thieves),
        names=listed((names[seat] for seat in thieves), most=2),
        winner=winner,
        dice=dice(settled.dice),
    )
