"""A made-up position that shows each of the map's marks, as the Giants would see it."""

from engine.men.game import OfMonstersAndMen
from engine.men.model.events import Event, Lost, Played
from engine.men.model.frozen import replace
from engine.men.model.moves import Move, Verb
from engine.men.model.races import Race
from engine.men.model.setup import Entry, Options
from engine.men.model.view import View
from engine.men.rules import effects
from rendering.picture import Scene

_ENTRIES = (
    Entry(Race.GIANTS, "Lugia"),
    Entry(Race.ELVES, "Hermunduria"),
    Entry(Race.WEREWOLVES, "Macedonia"),
)
_EARLIER = (
    Played(Race.GIANTS, Move(Verb.GROW, "Pannonia")),
    Played(Race.ELVES, Move(Verb.GROW, "Burgundia")),
    Played(Race.WEREWOLVES, Move(Verb.MEN, "Baetica")),
)
_JUST_NOW = (
    Played(Race.GIANTS, Move(Verb.KILL, "Burgundia", victim=Race.ELVES)),
    Played(Race.ELVES, Move(Verb.TELEPORT, "Hermunduria", "Hibernia")),
    Played(Race.WEREWOLVES, Move(Verb.MEN, "Pannonia")),
)


def marks() -> Scene[View, Event]:
    game = OfMonstersAndMen()
    view = game.view(game.start(Options(), _ENTRIES, "example").state, 0)
    position = view.position
    for played in (*_EARLIER, *_JUST_NOW):
        position = effects.after(position, played.race, played.move)
    events = (*_JUST_NOW, Lost(Race.ELVES, "Burgundia", "kill"))
    return Scene(replace(view, position=position, round=2), events)
