"""What a turn's picture says about each monster, and about the turn."""

from collections.abc import Sequence

from engine.language import N_, _, ngettext
from engine.party.model.events import Raced, Settled, Stuff
from engine.party.model.view import Turn, View
from engine.party.stock import shown
from engine.party.text.notation import told_apart
from engine.party.text.voice import dice
from engine.protocol import Seat
from engine.words import listed, shorten
from rendering.common.lettering import drawable

_IN_A_SENTENCE = 24
_PARTING = {
    "eaten": N_("Ate it!"),
    "carried": N_("Mine!"),
    "given": N_("For me?!"),
    "stolen": N_("Stole it!"),
    "withdrawn": N_("Bye, Stuff!"),
    "unclaimed": N_("Still mine!"),
}
_OUTCOMES = {
    "eaten": N_("{name} ate it and won {dice}!"),
    "carried": N_("{name} grabbed it and won {dice}!"),
    "given": N_("{winner} gave it to {name}, with {dice}!"),
    "withdrawn": N_("{name} whisked it away!"),
    "unclaimed": N_("Nobody got it from {name}!"),
}


def drawn_names(view: View) -> list[str]:
    """By seat. A name that no font can draw gives way to the seat's number."""
    names = enumerate((shown(monster.name) for monster in view.monsters), start=1)
    return told_apart([drawable(name, _("Monster {number}", number=n)) for n, name in names])


def short_names(names: Sequence[str]) -> list[str]:
    """Short enough that a sentence with two of them keeps its ending."""
    return told_apart([shorten(shown(name), _IN_A_SENTENCE) for name in names])


def scene_of(stuff: Stuff) -> str:
    """The Stuff in words that can be drawn."""
    return drawable(shown(stuff.scene), _("Some very mysterious Stuff"))


def cries(view: View) -> dict[Seat, str]:
    """What each monster says while a turn is in progress, or before the first."""
    if not view.turn:
        return {view.presenter: _("Me first!")}
    said = {seat: _cry(view, view.turn, seat) for seat in view.order if view.turn.wants}
    return said | {view.turn.stuff.presenter: _("My Stuff!")}


def _cry(view: View, turn: Turn, seat: Seat) -> str:
    """What has just befallen a monster, in its own yell wherever that would do as well."""
    if not (want := turn.wants.get(seat)):
        return _("What did I miss?")
    yell = drawable(view.monsters[seat].yell(want))
    for tried in (tried for tried in turn.tries if tried.seat == seat):
        if tried.margin > 0:
            return yell or (_("Gulp!") if want == "eat" else _("Got it!"))
        if tried.dice:
            return ngettext("Ow! Lost {count}", "Ow! Lost {count}", tried.dice)
        return _("Ow!") if tried.margin else _("A tie!")
    if any(seat in race.fighters for race in turn.each(Raced)[-1:]):
        return yell or _("Fighting!")
    return yell


def parting_cry(view: View, turn: Turn, settled: Settled, seat: Seat) -> str:
    """What is said by whoever ends up with the Stuff, or by a winner who does not."""
    if settled.owner is not None and seat != settled.owner:
        return _("For you!") if settled.fate == "given" else _("Robbed!")
    yell = view.monsters[seat].yell(turn.wants[seat]) if seat == settled.winner else ""
    return drawable(yell, _(_PARTING[settled.fate]))


def headline(view: View, names: Sequence[str]) -> str:
    """The turn in one sentence, given the monsters' names."""
    turn, names = view.turn or view.last, short_names(names)
    if turn is None:
        return _("{name} brings the first Stuff.", name=names[view.presenter])
    if turn.settled:
        return _outcome(turn, turn.settled, names)
    presenter = names[turn.stuff.presenter]
    for seat in (tried.seat for tried in turn.tries if tried.margin > 0):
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
