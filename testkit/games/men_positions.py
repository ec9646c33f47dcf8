"""Positions of Of Monsters and Men, written in words: `position(dwarves="Thule", hand="grow")`.

They use the real map's names and borders, but terrain and counts of their own, so that tuning
the game's data breaks no test of a rule.
"""

from collections.abc import Mapping
from dataclasses import replace
from functools import cache

from engine.men.model.board import Board, standard_board
from engine.men.model.cards import Card, in_order
from engine.men.model.position import Monster, Position
from engine.men.model.races import Race, Terrain
from engine.men.model.setup import RULES_VERSION, Entry, Options, Pace, Pieces, Setup
from engine.men.model.state import Player, State
from engine.words import pick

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
def fixed_board() -> Board:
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


def places(text: str) -> list[str]:
    """Locations from words or prefixes: "Gallia" is Gallia Cisalpina."""
    return [
        pick(word, {place: place for place in standard_board().at}, "place")
        for word in text.split()
    ]


def cards(text: str) -> tuple[Card, ...]:
    return tuple(map(Card, text.split()))


def position(
    *,
    hand: str = "move",
    hands: Mapping[str, str] | None = None,
    men: str = "",
    cleared: str = "",
    deck: str = "move " * 30,
    pile: str = "",
    men_left: int = 20,
    gold_left: int = 6,
    round: int = 2,
    pace: str = "printed",
    truce: bool = True,
    board: Board | None = None,
    rules: int = RULES_VERSION,
    **races: str,
) -> State:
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


def _monster(race: Race, word: str) -> Monster:
    place, *marks = word.split("+")
    shelter = next((Card(mark) for mark in marks if mark in ("hide", "befriend")), None)
    return Monster(race, places(place)[0], marks.count("gold"), shelter, "guest" in marks)
