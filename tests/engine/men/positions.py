"""Plays written positions: `play(position(dwarves="Thule", hand="grow"), "grow Thule")`."""

import pytest

from engine.errors import Illegal
from engine.men.game import OfMonstersAndMen
from engine.men.model.races import Race
from testkit.games.men_positions import cards as cards
from testkit.games.men_positions import fixed_board as fixed_board
from testkit.games.men_positions import places as places
from testkit.games.men_positions import position as position

GAME = OfMonstersAndMen()


def seat_of(game, race):
    return [player.race for player in game.players].index(Race[race.upper()])


def view(game, race=None):
    """What a race sees; with no race, what the first seat that is due sees."""
    return GAME.view(game, seat_of(game, race) if race else game.due[0])


def played(game, *moves):
    """The game and the events after typed moves. "elves: stop" names who moves."""
    events = ()
    for text in moves:
        race, _, typed = text.rpartition(":")
        mover = view(game, race)
        game, more = GAME.apply(game, mover.seat, GAME.parse(typed, mover))
        events += more
    return game, events


def play(game, *moves):
    return played(game, *moves)[0]


def end_round(game):
    """Everyone who is still due stops, and keeps their cards if they may."""
    number = game.round
    while game.round == number and game.due:
        game = play(game, "stop discard all" if view(game).must_act else "stop")
    return game


def refusal(game, move):
    with pytest.raises(Illegal) as refused:
        play(game, move)
    return str(refused.value)


def offered(game, verb=""):
    """The due seat's legal moves that begin with `verb`, as typed."""
    mover = view(game)
    spelled = [GAME.spell(move, mover) for move in GAME.legal_moves(mover)]
    return {text for text in spelled if text.startswith(verb)}


def counters(game, race):
    """A race's counters, sorted, and written as `position` reads them."""
    return " ".join(
        sorted(
            m.at.split()[0]
            + "+gold" * m.gold
            + (f"+{m.shelter}" if m.shelter else "")
            + "+guest" * m.guest
            for m in game.position.monsters_of(Race[race.upper()])
        )
    )


def hand(game, race):
    return " ".join(view(game, race).hand)


def due(game):
    return " ".join(game.players[seat].race.lower() for seat in game.due)
