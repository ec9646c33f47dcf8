"""The party's pictures in words, for people who cannot see them."""

from collections.abc import Iterable, Sequence

from engine.language import N_, _, ngettext
from engine.party.model.events import Raced
from engine.party.model.view import Guest, Turn, View
from engine.party.stock import shown
from engine.party.text.describe import describe_monster, hoards
from engine.party.text.titles import titles
from engine.party.text.voice import dice, quoted
from engine.protocol import Seat
from engine.words import listed, shorten
from rendering.party.captions import headline, shown_turn
from rendering.party.names import short_names
from rendering.picture import ALT_TEXT_LIMIT


def describe_turn(view: View) -> str:
    """The Stuff in its artist's words, what became of it, and then each monster."""
    turn, names = shown_turn(view), short_names([monster.name for monster in view.monsters])
    count = len(view.order)
    opening = [
        ngettext(
            "{count} monster arrives at a party.", "{count} monsters arrive at a party.", count
        )
    ]
    if turn:
        stuff, scene = turn.stuff, _quoted([turn.stuff.scene], 120)
        opening = [_("Turn {turn}. The Stuff: {scene}.", turn=stuff.number, scene=scene)]
        opening += [_drawn_as(stuff.description)] * bool(stuff.description)
    guests = []
    for seat in view.order:
        guest = view.guests[seat]
        facts = [ngettext("{count} Stuff", "{count} Stuff", guest.dice)]
        if count := len(guest.carried):
            facts.append(ngettext("carrying {count} thing", "carrying {count} things", count))
        facts += [_("tagged {effect}", effect=_quoted([it.words])) for it in guest.effects[-1:]]
        guests.append(f"{names[seat]}: {', '.join(facts)}. {_drawn_as(guest.monster.description)}")
    return _with_guests([*opening, *_action(turn, names), headline(view, names)], guests)


def _action(turn: Turn | None, names: Sequence[str]) -> list[str]:
    """What a finished turn's cartoon shows before its result."""
    if not turn or not turn.settled:
        return []

    def who(seats: Iterable[Seat]) -> str:
        return listed((names[seat] for seat in seats), most=3)

    scuffle = [seat for race in turn.each(Raced)[:1] for seat in race.fighters]
    caught = [seat for theft in turn.thefts if theft.margin <= 0 for seat in theft.thieves]
    parts = (
        (N_("A scuffle holds up {names}."), scuffle),
        (N_("The Stuff sends {names} flying."), [it.seat for it in turn.tries if it.margin < 0]),
        (N_("It will not budge for {names}."), [it.seat for it in turn.tries if it.margin == 0]),
        (N_("A theft by {names} fails."), caught),
    )
    told = [_(message, names=who(seats)) for message, seats in parts if seats]
    return [_("The monsters race for it."), *told]


def describe_poster(view: View) -> str:
    names, given = short_names([monster.name for monster in view.monsters]), titles(view.guests)
    guests = []
    for seat in view.order:
        guest = view.guests[seat]
        told = ngettext(
            "{name}, “{title}”, with {count} thing and {dice} Stuff.",
            "{name}, “{title}”, with {count} things and {dice} Stuff.",
            len(guest.hoard),
            name=names[seat],
            title=given[seat].name,
            dice=guest.dice,
        )
        guests.append(f"{told} {_drawn_as(guest.monster.description)}")
    return _with_guests([_("The closing poster of the party.")], guests)


def describe_group(view: View) -> str:
    monsters = (view.monsters[seat] for seat in view.order)
    guests = [f"{shown(monster.name)}. {_drawn_as(monster.description)}" for monster in monsters]
    return _with_guests([_("The party's monsters, side by side.")], guests)


def describe_card(guest: Guest) -> str:
    monster, effects = guest.monster, _quoted(effect.words for effect in guest.effects)
    facts = [
        _("The card of {name}.", name=shown(monster.name)),
        _drawn_as(monster.description),
        describe_monster(monster, shown),
        _("It has {dice} of Stuff.", dice=dice(guest.dice)),
        *(
            _("It yells “{yell}”", yell=yell)
            for yell in (monster.eat_yell, monster.grab_yell)
            if yell
        ),
        effects and _("What happened to it: {effects}.", effects=effects),
        *(_(has, things=_quoted(it.scene for it in hoard)) for has, hoard in hoards(guest)),
    ]
    return " ".join(facts)


def _drawn_as(description: str) -> str:
    return description and _("Its picture: {description}.", description=description.rstrip("."))


def _quoted(texts: Iterable[str], longest: int = 60) -> str:
    return listed((quoted(shorten(shown(text), longest)) for text in [*texts][::-1]), most=4)


def _with_guests(opening: Sequence[str], guests: Sequence[str]) -> str:
    """Shares the room among the guests, so that a long description cuts nobody else off."""
    start = " ".join(opening)
    room, told = ALT_TEXT_LIMIT - len(start), {}
    for left, guest in zip(range(len(guests), 0, -1), sorted(guests, key=len), strict=True):
        told[guest] = shorten(guest.strip(), room // left - 1)
        room -= len(told[guest]) + 1
    return " ".join([start, *(told[guest] for guest in guests)])
