"""One location in words, so that the game can be played without seeing the map."""

from collections.abc import Iterator

from engine.men.model.board import Place
from engine.men.model.cards import Card
from engine.men.model.position import Monster, Position
from engine.men.model.races import CHART
from engine.men.model.view import View
from engine.men.rules.frontier import frontier, steps_from
from engine.men.text.narration import one_of
from engine.words import Style, counted, listed, pick


def read_place(typed: str, view: View) -> Place:
    """The location that a name, its city's name or a label from `brief` means."""
    locations = view.position.board.locations
    names = {location.name: location.name for location in locations}
    cities = {location.city: location.name for location in locations if location.city}
    word = typed.partition("·")[0].strip()
    exact = {city: place for city, place in cities.items() if city.casefold() == word.casefold()}
    return pick(word, names | exact, "location")


def brief(view: View, place: Place) -> str:
    """A location's land and occupants in a few words: "Deep Forest; an Elf"."""
    return f"{_land(view.position, place)}; {_occupants(view.position, place) or 'empty'}"


def describe_place(view: View, place: Place, style: Style) -> list[str]:
    """Its terrain, city, occupants, what can reach it, and its neighbours."""
    position, location = view.position, view.position.board.at[place]
    living = [standing.race for standing in view.standings if not standing.out]
    city = f" Its city, {location.city}, makes room for two Men." if location.city else " No city."
    lines = [
        f"{style.strong('Land:')} {_land(position, place)}.{city}",
        f"{style.strong('Here:')} {_occupants(position, place) or 'nobody'}.",
    ]
    if fond := [race for race in living if location.is_favourite_of(race)]:
        lines.append(f"{style.strong('Favourite of:')} {listed(fond)}, who fit beside a monster.")
    if not view.result:
        lines.append(f"{style.strong('In reach:')} {' '.join(_reach(view, place))}")
    lines.append(style.strong("Neighbours:"))
    return lines + [f"- {other}: {brief(view, other)}" for other in location.neighbours]


def _land(position: Position, place: Place) -> str:
    terrain = listed(kind.label for kind in position.board.at[place].terrain)
    return f"{terrain}, cleared" if place in position.deforested else terrain


def _occupants(position: Position, place: Place) -> str:
    men = position.men.get(place, 0)
    monsters = [_monster(position, monster) for monster in position.monsters_at(place)]
    return listed(([counted(men, "Man", "Men")] if men else []) + monsters)


def _monster(position: Position, monster: Monster) -> str:
    notes = [f"{monster.gold} gold"] if monster.gold else []
    if monster.shelter:
        notes.append("hidden" if monster.shelter is Card.HIDE else "befriended")
    if position.in_danger(monster):
        notes.append("in danger")
    return one_of(monster.race) + (f" ({', '.join(notes)})" if notes else "")


def _reach(view: View, place: Place) -> Iterator[str]:
    """Who could come or strike here, given the card. Nothing depends on what a hand holds."""
    position, board = view.position, view.position.board
    yield _reach_of_men(view, place)
    near = dict.fromkeys(m.race for m in position.monsters if m.at in board.around[place])
    next_door = {m.race for m in position.monsters if m.at in board.at[place].neighbours}
    fitting = [s.race for s in view.standings if not s.out and position.fits(s.race, place)]
    for ways, races in (
        ("Move", [race for race in fitting if race in next_door]),
        ("Grow", [race for race in fitting if race in near and position.has_spare_counter(race)]),
        ("Teleport", [race for race in fitting if CHART[race].ability is Card.TELEPORT]),
        ("Kill", [race for race in near if CHART[race].ability is Card.KILL]),
    ):
        if races:
            yield f"{listed(races)} could {ways} here."


def _reach_of_men(view: View, place: Place) -> str:
    position, (now, after_deforest) = view.position, frontier(view)
    if not position.men_left:
        return "No more Men will come."
    if place in now:
        return "Men can settle here now."
    if place in after_deforest:
        return "Men can settle here after one Deforest."
    if view.truce and position.monsters_at(place):
        return "The truce keeps Men out in this round."
    if place in position.men:
        return "It has no room for more Men."
    steps = steps_from(position.board, position.men).get(place)
    nearest = f", and the nearest are {counted(steps, 'step')} away" if steps else ""
    return f"Men cannot clear it until they live next door{nearest}."
