"""The party's pictures in words, for people who cannot see them."""

from collections.abc import Iterable, Sequence

from engine.party.model.events import Raced, Stuff
from engine.party.model.monster import Way
from engine.party.model.view import Guest, Turn, View
from engine.party.text.titles import titles
from engine.protocol import Seat
from engine.words import counted, listed, shorten
from rendering.party.captions import headline, shown_turn
from rendering.party.names import short_names
from rendering.picture import ALT_TEXT_LIMIT


def describe_turn(view: View) -> str:
    """The Stuff in its artist's words, what became of it, and then each monster."""
    turn, names = shown_turn(view), short_names([monster.name for monster in view.monsters])
    opening = [f"{len(view.order)} monsters arrive at a party."]
    if turn:
        stuff = turn.stuff
        opening = [f"Turn {stuff.number}. The Stuff: “{shorten(stuff.scene, 120)}”."]
        opening += [_drawn_as(stuff.description)] * bool(stuff.description)
    guests = []
    for seat in view.order:
        guest = view.guests[seat]
        facts = [f"{guest.dice} Stuff"]
        if guest.carried:
            facts.append(f"carrying {counted(len(guest.carried), 'thing')}")
        facts += [f"tagged “{shorten(effect.words, 60)}”" for effect in guest.effects[-1:]]
        guests.append(f"{names[seat]}: {', '.join(facts)}. {_drawn_as(guest.monster.description)}")
    return _with_guests([*opening, *_action(turn, names), headline(view, names)], guests)


def _action(turn: Turn | None, names: Sequence[str]) -> list[str]:
    """What a finished turn's cartoon shows before its result."""
    if not turn or not turn.settled:
        return []

    def who(seats: Iterable[Seat]) -> str:
        return listed((names[seat] for seat in seats), most=3)

    parts = (
        ("A scuffle holds up {}.", [s for race in turn.each(Raced)[:1] for s in race.fighters]),
        ("The Stuff sends {} flying.", [tried.seat for tried in turn.tries if tried.margin < 0]),
        ("It will not budge for {}.", [tried.seat for tried in turn.tries if tried.margin == 0]),
        ("A theft by {} fails.", [s for it in turn.thefts if it.margin <= 0 for s in it.thieves]),
    )
    return ["The monsters race for it.", *(say.format(who(seats)) for say, seats in parts if seats)]


def describe_poster(view: View) -> str:
    names, given = short_names([monster.name for monster in view.monsters]), titles(view.guests)
    guests = [
        f"{names[seat]}, “{given[seat].name}”, with {counted(len(guest.hoard), 'thing')} and "
        f"{guest.dice} Stuff. {_drawn_as(guest.monster.description)}"
        for seat in view.order
        for guest in [view.guests[seat]]
    ]
    return _with_guests(["The closing poster of the party."], guests)


def describe_group(view: View) -> str:
    monsters = (view.monsters[seat] for seat in view.order)
    guests = [f"{monster.name}. {_drawn_as(monster.description)}" for monster in monsters]
    return _with_guests(["The party's monsters, side by side."], guests)


def describe_card(guest: Guest) -> str:
    def ways(named: Sequence[Way]) -> str:
        return f" ({listed(way.name for way in named)})" if named else ""

    def things(verb: str, hoard: Sequence[Stuff]) -> str:
        return f"It {verb} {_quoted(stuff.scene for stuff in hoard)}." if hoard else ""

    monster = guest.monster
    facts = [
        f"The card of {monster.name}.",
        _drawn_as(monster.description),
        f"Size {monster.size}, Eat {monster.eat}, Move {monster.move}{ways(monster.moves)}, "
        f"Grab {monster.grab}{ways(monster.grabs)}.",
        f"It has {counted(guest.dice, 'die', 'dice')} of Stuff.",
        monster.eats and f"It likes to eat {monster.eats}.",
        monster.carries and f"It likes to carry {monster.carries}.",
        *(f"It yells “{yell}”" for yell in (monster.eat_yell, monster.grab_yell) if yell),
        f"What happened to it: {_quoted(e.words for e in guest.effects)}." if guest.effects else "",
        things("carries", guest.carried),
        things("ate", guest.eaten),
        things("was given", [gift.stuff for gift in guest.gifts]),
    ]
    return " ".join(facts)


def _drawn_as(description: str) -> str:
    return description and f"Its picture: {description.rstrip('.')}."


def _quoted(texts: Iterable[str]) -> str:
    return listed((f"“{shorten(text, 60)}”" for text in reversed(list(texts))), most=4)


def _with_guests(opening: Sequence[str], guests: Sequence[str]) -> str:
    """Shares the room among the guests, so that a long description cuts nobody else off."""
    start = " ".join(opening)
    room, told = ALT_TEXT_LIMIT - len(start), {}
    for left, guest in zip(range(len(guests), 0, -1), sorted(guests, key=len), strict=True):
        told[guest] = shorten(guest.strip(), room // left - 1)
        room -= len(told[guest]) + 1
    return " ".join([start, *(told[guest] for guest in guests)])
