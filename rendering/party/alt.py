"""The party's pictures in words, for people who cannot see them."""

from collections.abc import Callable, Iterable

from engine.language import _, ngettext
from engine.party.model.events import Presented
from engine.party.model.view import Guest, View
from engine.party.stock import shown
from engine.party.text.describe import describe_monster, hoards
from engine.party.text.storybook import story
from engine.party.text.titles import titles
from engine.party.text.voice import dice
from engine.protocol import Seat
from engine.words import captioned, listed, quoted, sentences, series, shorten, with_stop
from rendering.party.captions import headline, short_names
from rendering.picture import ALT_TEXT_LIMIT


def describe_turn(view: View) -> str:
    """The Stuff in its artist's words, what became of it, and then each monster."""
    opening = _("The party's monsters, side by side.")
    if turn := view.turn or view.last:
        stuff, scene = turn.stuff, _quoted([turn.stuff.scene], 120)
        opening = _("Turn {turn}. The Stuff: {scene}.", turn=stuff.number, scene=scene)
        # The story opens with who brought the Stuff, and closes with what the headline says.
        mishaps = story([Presented(stuff), *turn.events], view)[1:-1]
        action = shorten(sentences(*mishaps), 200)
        opening = sentences(opening, _drawn_as(stuff.description), action)
    result = headline(view, [monster.name for monster in view.monsters])
    return _with_guests(sentences(opening, result), view, lambda seat: _holdings(view.guests[seat]))


def describe_poster(view: View) -> str:
    given = titles(view.guests)

    def facts(seat: Seat) -> str:
        return series([quoted(given[seat].name), _holdings(view.guests[seat])])

    return _with_guests(_("The closing poster of the party."), view, facts)


def describe_group(view: View) -> str:
    return _with_guests(_("The party's monsters, side by side."), view, lambda seat: "")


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
    return sentences(*facts)


def _holdings(guest: Guest) -> str:
    facts = [ngettext("{count} Stuff", "{count} Stuff", guest.dice)]
    if count := len(guest.carried):
        facts.append(ngettext("carrying {count} thing", "carrying {count} things", count))
    facts += [_("tagged {effect}", effect=_quoted([it.words])) for it in guest.effects[-1:]]
    return series(facts)


def _drawn_as(description: str) -> str:
    return description and _("Its picture: {description}.", description=description.rstrip("."))


def _quoted(texts: Iterable[str], longest: int = 60) -> str:
    return listed((quoted(shorten(shown(text), longest)) for text in [*texts][::-1]), most=4)


def _with_guests(start: str, view: View, facts: Callable[[Seat], str]) -> str:
    """Shares the room among the guests, so that a long description cuts nobody else off."""
    names, guests = short_names([monster.name for monster in view.monsters]), []
    for seat in view.order:
        named = captioned(names[seat], held) if (held := facts(seat)) else names[seat]
        guests.append(sentences(with_stop(named), _drawn_as(view.monsters[seat].description)))
    room, told = ALT_TEXT_LIMIT - len(start), {}
    for left, guest in zip(range(len(guests), 0, -1), sorted(guests, key=len), strict=True):
        told[guest] = shorten(guest.strip(), room // left - 1)
        room -= len(told[guest]) + 1
    return sentences(start, *(told[guest] for guest in guests))
