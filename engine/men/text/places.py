"""One location in words, so that the game can be played without seeing the map."""

from collections.abc import Iterator

from engine.language import N_noun, _, ngettext
from engine.men.model.board import Place
from engine.men.model.cards import Card
from engine.men.model.position import Monster, Position
from engine.men.model.races import CHART
from engine.men.model.view import View
from engine.men.rules.frontier import frontier, steps_from
from engine.men.text.names import men, one_of, race_list, terrain_name
from engine.words import (
    Style,
    captioned,
    clauses,
    listed,
    pick,
    sentences,
    series,
    with_aside,
    with_stop,
)


def read_place(typed: str, view: View) -> Place:
    """The location that a name, its city's name or a label from `brief` means."""
    locations = view.position.board.locations
    names = {location.name: location.name for location in locations}
    cities = {location.city: location.name for location in locations if location.city}
    word = typed.partition("·")[0].strip()
    exact = {city: place for city, place in cities.items() if city.casefold() == word.casefold()}
    return pick(word, names | exact, N_noun("location"))


def brief(view: View, place: Place) -> str:
    """A location's land and occupants in a few words: "Deep Forest; an Elf"."""
    return clauses([_land(view.position, place), _occupants(view.position, place) or _("empty")])


def describe_place(view: View, place: Place, style: Style) -> list[str]:
    """Its terrain, city, occupants, what can reach it, and its neighbours."""
    position, location = view.position, view.position.board.at[place]
    living = [standing.race for standing in view.standings if not standing.out]
    city = (
        _("Its city, {city}, makes room for two Men.", city=location.city)
        if location.city
        else _("No city.")
    )
    lines = [
        f"{style.strong(_('Land:'))} {sentences(with_stop(_land(position, place)), city)}",
        f"{style.strong(_('Here:'))} {with_stop(_occupants(position, place) or _('nobody'))}",
    ]
    if fond := [race for race in living if place in position.board.favourites[race]]:
        who = race_list(fond, style.strong)
        lines.append(_("The {race} favour this land, so they fit beside a monster.", race=who))
    if not view.result:
        lines.append(f"{style.strong(_('In reach:'))} {sentences(*_reach(view, place))}")
    lines.append(style.strong(_("Neighbours:")))
    return lines + [captioned(f"- {other}", brief(view, other)) for other in location.neighbours]


def _land(position: Position, place: Place) -> str:
    terrain = listed(terrain_name(kind) for kind in position.board.at[place].terrain)
    return _("{terrain}, cleared", terrain=terrain) if place in position.deforested else terrain


def _occupants(position: Position, place: Place) -> str:
    settled = [men(position.men[place])] if place in position.men else []
    monsters = (with_marks(one_of(it.race), it, position) for it in position.monsters_at(place))
    return listed([*settled, *monsters])


def with_marks(words: str, monster: Monster, position: Position) -> str:
    """Adds to some words on a monster its gold, shelter and danger: "an Elf (hidden)"."""
    name = one_of(monster.race)
    marks = [ngettext("{count} gold", "{count} gold", monster.gold)] if monster.gold else []
    if monster.shelter:
        hidden = monster.shelter is Card.HIDE
        marks.append(_("hidden", monster=name) if hidden else _("befriended", monster=name))
    if position.in_danger(monster):
        marks.append(_("in danger"))
    return with_aside(words, series(marks)) if marks else words


def _reach(view: View, place: Place) -> Iterator[str]:
    """Who could come or strike here, given the card. Nothing depends on what a hand holds."""
    position, board = view.position, view.position.board
    yield _reach_of_men(view, place)
    near = dict.fromkeys(m.race for m in position.monsters if m.at in board.around[place])
    next_door = {m.race for m in position.monsters if m.at in board.at[place].neighbours}
    fitting = [s.race for s in view.standings if not s.out and position.fits(s.race, place)]
    if who := race_list(race for race in fitting if race in next_door):
        yield _("{race} could Move here.", race=who)
    if who := race_list(r for r in fitting if r in near and position.has_spare_counter(r)):
        yield _("{race} could Grow here.", race=who)
    if who := race_list(race for race in fitting if CHART[race].ability is Card.TELEPORT):
        yield _("{race} could Teleport here.", race=who)
    if who := race_list(race for race in near if CHART[race].ability is Card.KILL):
        yield _("{race} could Kill here.", race=who)


def _reach_of_men(view: View, place: Place) -> str:
    position, (now, after_deforest) = view.position, frontier(view)
    if not position.men_left:
        return _("No more Men will come.")
    if place in now:
        return _("Men can settle here now.")
    if place in after_deforest:
        return _("Men can settle here after one Deforest.")
    if view.truce and position.monsters_at(place):
        return _("The truce keeps Men out in this round.")
    if place in position.men:
        return _("It has no room for more Men.")
    steps = steps_from(position.board, position.men).get(place)
    why = _("Men cannot clear it until they live next door.")
    if not steps:
        return why
    far = ngettext(
        "The nearest are {count} step away.", "The nearest are {count} steps away.", steps
    )
    return sentences(why, far)
