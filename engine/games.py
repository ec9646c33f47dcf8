"""The games that we host, by key."""

from collections.abc import Mapping

from engine.men.game import OfMonstersAndMen
from engine.party.game import MonsterParty
from engine.protocol import AnyGame

GAMES: Mapping[str, AnyGame] = {game.key: game for game in (OfMonstersAndMen(), MonsterParty())}
