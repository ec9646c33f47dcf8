"""What a run of events has changed on the board."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from engine.men.model.board import Place
from engine.men.model.cards import Card
from engine.men.model.events import Event, Lost, Paid, Played
from engine.men.model.moves import MEN, Verb, Victim
from engine.men.model.races import Race
from engine.men.text.summary import ability_of


class Piece(NamedTuple):
    """A Man or a monster, and where it stands or stood."""

    who: Victim
    place: Place


class AbilityUse(NamedTuple):
    """An ability that a race has used. Magic has no place."""

    race: Race
    ability: Card
    place: Place


@dataclass
class Changes:
    """Everything that the map should make stand out."""

    places: list[Place] = field(default_factory=list)
    """Every changed place once, the latest last."""
    journeys: list[Played] = field(default_factory=list)
    arrivals: list[Piece] = field(default_factory=list)
    """Pieces that are new to the board."""
    losses: list[Piece] = field(default_factory=list)
    abilities: list[AbilityUse] = field(default_factory=list)


def of_events(events: Sequence[Event]) -> Changes:
    changes = Changes()
    for event in events:
        if isinstance(event, Played):
            _play(changes, event)
        elif isinstance(event, Lost | Paid):
            changes.places.append(event.place)
        if isinstance(event, Lost):
            changes.losses.append(Piece(event.race, event.place))
    changes.places = list(dict.fromkeys(filter(None, reversed(changes.places))))[::-1]
    return changes


def _play(changes: Changes, played: Played) -> None:
    race, move = played.race, played.move
    changes.places += (move.place, move.to, move.turned_to)
    if move.to:
        changes.journeys.append(played)
    if move.verb in (Verb.MEN, Verb.GROW):
        changes.arrivals.append(Piece(MEN if move.verb is Verb.MEN else race, move.place))
    if ability := ability_of(move):
        changes.abilities.append(AbilityUse(race, ability, move.target))
    if move.turned_to:
        changes.arrivals.append(Piece(race, move.turned_to))
    if move.victim == MEN or move.verb is Verb.TURN or move.ability is Card.TURN:
        changes.losses.append(Piece(MEN, move.target))
