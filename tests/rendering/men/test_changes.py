from itertools import pairwise

from engine.men.model.cards import Card
from engine.men.model.events import Lost, Paid, Played, RoundBegan, Stopped
from engine.men.model.moves import MEN, Move, Verb
from engine.men.model.races import Race
from rendering.men.changes import Piece, of_events
from tests.rendering.men.scenes import history


def contents(position, place):
    # Shelter also lapses, everywhere at once, when a round begins.
    monsters = sorted((m.race, m.gold) for m in position.monsters_at(place))
    return monsters, position.men.get(place), place in position.deforested


def test_every_place_that_changes_in_a_real_game_is_marked():
    steps = history(10, player="random")
    for (before, _), (after, events) in pairwise(steps):
        changed = {
            place
            for place in after.position.board.at
            if contents(before.position, place) != contents(after.position, place)
        }
        assert changed <= set(of_events(events).places)


def test_events_become_arrows_arrivals_and_losses():
    turning = Move(Verb.MOVE, "Dacia", "Thracia", ability=Card.TURN, turned_to="Achaia")
    changes = of_events(
        [
            RoundBegan(2),
            Played(Race.ELVES, Move(Verb.TELEPORT, "Thule", "Italia")),
            Played(Race.VAMPIRES, turning),
            Stopped(Race.ELVES, 0),
            Paid(Race.DWARVES, "Raetia"),
            Lost(Race.ELVES, "Italia", "men"),
        ]
    )
    assert changes.places == ["Thule", "Dacia", "Thracia", "Achaia", "Raetia", "Italia"]
    assert [(it.race, it.move.place, it.move.to) for it in changes.journeys] == [
        (Race.ELVES, "Thule", "Italia"),
        (Race.VAMPIRES, "Dacia", "Thracia"),
    ]
    assert changes.arrivals == [Piece(Race.VAMPIRES, "Achaia")]
    assert changes.losses == [Piece(MEN, "Thracia"), Piece(Race.ELVES, "Italia")]
