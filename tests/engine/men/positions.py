"""Readable positions for tests: `play(position(dwarves="Thule", hand="grow"), "grow Thule")`.

They use the real map's names and borders, but terrain and counts of their own, so that tuning
the game's data breaks no test of a rule.
"""

from dataclasses import replace
from functools import cache

import pytest

from engine.errors import Illegal
from engine.men.game import OfMonstersAndMen
from engine.men.model.board import Board, standard_board
from engine.men.model.cards import Card, in_order
from engine.men.model.position import Monster, Position
from engine.men.model.races import Race, Terrain
from engine.men.model.setup import RULES_VERSION, Entry, Options, Pace, Pieces, Setup
from engine.men.model.state import Player, State
from engine.words import pick

GAME = OfMonstersAndMen()
PIECES = Pieces(deck=dict.fromkeys(Card, 5), men={"standard": 46}, counters=6, gold=12)
TERRAIN = {
    Terrain.PLAINS: "Baetica Tarraconensis Narbonensis Pannonia Macedonia Achaia Thracia"
    " Roxolania Sarmatia",
    Terrain.DOWNLAND: "Hibernia Britannica Lusitania Aquitania Celtica Belgica Gallia Italia"
    " Sicilia Dalmatia Macedonia Dacia Anglia Herulia",
    Terrain.DEEP_FOREST: "Caledonia Wallia Raetia Macedonia Lugia Hermunduria Suebia Burgundia"
    " Venedia Aestia Suionia Nerigon Thule Nortmannia Eningia",
    Terrain.MOUNTAIN: "Caledonia Nerigon Thule Nortmannia Suionia Eningia Lugia Tarraconensis"
    " Gallia Italia Dalmatia Macedonia",
}
CITIES = "Britannica Baetica Narbonensis Italia Achaia Thracia Roxolania Sarmatia"


@cache
def fixed_board():
    return Board(
        tuple(
            replace(
                location,
                terrain=tuple(kind for kind in TERRAIN if location.name in places(TERRAIN[kind])),
                city="A city" if location.name in places(CITIES) else None,
            )
            for location in standard_board().locations
        )
    )


def places(text):
    """Locations from words or prefixes: "Gallia" is Gallia Cisalpina."""
    return [
        pick(word, {place: place for place in standard_board().at}, "place")
        for word in text.split()
    ]


def cards(text):
    return tuple(map(Card, text.split()))


def position(
    *,
    hand="move",
    hands=None,
    men="",
    cleared="",
    deck="move " * 30,
    pile="",
    men_left=20,
    gold_left=6,
    round=2,
    pace="printed",
    truce=True,
    board=None,
    rules=RULES_VERSION,
    **races,
):
    """A game in progress, in which the first race named is due and holds `hand`.

    A race's counters are written `dwarves="Thule Thule+gold+gold Dacia+hide Lugia+guest"`. Other
    races hold one Movement, unless `hands={"elves": "men kill"}` says otherwise. Name a place
    twice in `men` for two Men.
    """
    named = {Race[name.upper()]: text for name, text in races.items()}
    me = next(iter(named))
    held = {me: hand} | {Race[name.upper()]: text for name, text in (hands or {}).items()}
    seated = [race for race in Race if race in named]
    dealt = [in_order(cards(held.get(race, "move"))) for race in seated]
    settled = places(men)
    return State(
        setup=Setup(
            "seed", Options(Pace(pace), truce, 46), PIECES, tuple(map(Entry, seated)), rules
        ),
        position=Position(
            board=board or fixed_board(),
            men={place: settled.count(place) for place in settled},
            deforested=tuple(places(cleared)),
            monsters=tuple(_monster(race, word) for race in named for word in named[race].split()),
            men_left=men_left,
            gold_left=gold_left,
            counters=PIECES.counters,
        ),
        players=tuple(Player(r, h, stopped=not h) for r, h in zip(seated, dealt, strict=True)),
        deck=cards(deck),
        discard_pile=cards(pile),
        round=round,
        turn=seated.index(me),
    )


def _monster(race, word):
    place, *marks = word.split("+")
    shelter = next((Card(mark) for mark in marks if mark in ("hide", "befriend")), None)
    return Monster(race, places(place)[0], marks.count("gold"), shelter, "guest" in marks)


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
