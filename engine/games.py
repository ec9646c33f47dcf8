"""The games that we host, by key."""

import copyreg
from collections.abc import Mapping

from engine.men.game import OfMonstersAndMen
from engine.party.game import MonsterParty
from engine.protocol import AnyGame

GAMES: Mapping[str, AnyGame] = {game.key: game for game in (OfMonstersAndMen(), MonsterParty())}


def _game(key: str) -> AnyGame:
    return GAMES[key]


for _each in GAMES.values():  # A game reaches a worker process by name, without its validators.
    copyreg.pickle(type(_each), lambda game: (_game, (game.key,)))
