"""Taking a player's words and pictures out of a party, without changing its play."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import TypeVar

from engine.errors import Malformed
from engine.party.model.events import Affected, Event, Presented, Settled, Stuff
from engine.party.model.monster import EXTRAS, USUAL_GRAB, USUAL_MOVE, Monster, Way, spread
from engine.party.model.moves import Affect, Arrive, Continue, Give, Present, Withdraw
from engine.party.model.state import State
from engine.party.model.view import Guest, Turn, View
from engine.party.rules.keepsakes import kept
from engine.party.text import notation
from engine.protocol import Json, Seat, Writing

NAME = "Mystery Monster"
SCENE = "Some long-forgotten Stuff"
EFFECT = "Something happens, though nobody remembers what"
_OF_A_MONSTER = {
    "name": "name",
    "eat_yell": "yell",
    "grab_yell": "yell",
    "eats": "likes",
    "carries": "likes",
    "description": "description",
}
_WITH_AN_EFFECT: dict[str, type[Continue | Withdraw | Affect]] = {
    "continue": Continue,
    "withdraw": Withdraw,
    "effect": Affect,
}

Scene = TypeVar("Scene", Stuff, Present)


def writings(view: View, events: Sequence[Event]) -> list[Writing]:
    """Scenes, descriptions and effects, newest first, and then each monster's own words."""
    found = []
    for event in reversed(events):
        if isinstance(event, Presented):
            found.append(Writing(event.stuff.presenter, "scene", event.stuff.scene))
            found.append(Writing(event.stuff.presenter, "description", event.stuff.description))
        elif isinstance(event, Affected):
            found.append(Writing(event.presenter, "effect", event.effect))
    for seat, monster in enumerate(view.monsters):
        found += monster_writings(monster, seat)
    return _typed(found)


def monster_writings(monster: Monster, seat: Seat) -> list[Writing]:
    found = [Writing(seat, kind, getattr(monster, part)) for part, kind in _OF_A_MONSTER.items()]
    found += [Writing(seat, "way", way.name) for way in (*monster.moves, *monster.grabs)]
    return _typed(found)


def _typed(found: list[Writing]) -> list[Writing]:
    ours = ("", NAME, SCENE, EFFECT, USUAL_MOVE, USUAL_GRAB)
    return [writing for writing in dict.fromkeys(found) if writing.words.strip() not in ours]


@dataclass(frozen=True)
class Eraser:
    """Takes out all that a seat's player wrote and drew, or only these `words` of theirs."""

    seat: Seat
    words: str | None = None

    def state(self, state: State) -> State:
        return replace(
            state,
            guests=tuple(self._guest(guest, own) for own, guest in enumerate(state.guests)),
            turn=state.turn and self._turn(state.turn),
            last=state.last and self._turn(state.last),
            effect=self._effect(state.effect, state.presenter),
        )

    def event(self, event: Event) -> Event:
        if isinstance(event, Presented | Settled):
            return replace(event, stuff=self._stuff(event.stuff))
        if isinstance(event, Affected):
            return replace(event, effect=self._effect(event.effect, event.presenter))
        return event

    def move(self, spelled: str, mover: Seat) -> str:
        if spelled.startswith(notation.ARRIVE):
            monster = notation.read_arrival(spelled).monster
            return notation.spell(Arrive(self.monster(monster) if mover == self.seat else monster))
        verb, rest = notation.split_verb(spelled, notation.VERBS)
        if verb == "give" and notation.seat_tagged(rest) == self.seat:
            return f"{notation.spell(Give(self.seat))} {self._text(rest.partition(' ')[2], NAME)}"
        if mover == self.seat and verb == "stuff":
            stuff, _ = notation.read_stuff_as_typed(rest, _numbered)
            effect = self._effect(stuff.effect, mover)
            return notation.spell(replace(self._blank(stuff), effect=effect))
        if mover == self.seat and rest not in ("", notation.NO_EFFECT) and verb in _WITH_AN_EFFECT:
            effect = self._effect(notation.unquote(rest), mover)
            return notation.spell(_WITH_AN_EFFECT[verb](effect))
        return spelled

    def _text(self, text: str, instead: str = "") -> str:
        # A hoard holds only the start of a scene, so only the start is compared.
        return instead if self.words is None or kept(text) == kept(self.words) else text

    def _effect(self, effect: str, presenter: Seat) -> str:
        # An effect is replaced rather than removed, so that a replay has the same events.
        return self._text(effect, EFFECT) if effect and presenter == self.seat else effect

    def _blank(self, stuff: Scene) -> Scene:
        scene, description = self._text(stuff.scene, SCENE), self._text(stuff.description)
        stuff = replace(stuff, scene=scene, description=description)
        return replace(stuff, picture=None, cut_out=False) if self.words is None else stuff

    def _stuff(self, stuff: Stuff) -> Stuff:
        return self._blank(stuff) if stuff.presenter == self.seat else stuff

    def _turn(self, turn: Turn) -> Turn:
        return Turn(self._stuff(turn.stuff), tuple(map(self.event, turn.events)))

    def _ways(self, ways: Sequence[Way], usual: str) -> tuple[Way, ...]:
        if self.words is None:
            return spread(sum(way.dice for way in ways), (), usual)
        return tuple(Way(self._text(way.name, usual), way.dice) for way in ways)

    def monster(self, monster: Monster) -> Monster:
        words: Json = {p: self._text(getattr(monster, p)) for p in ("eats", "carries", *EXTRAS)}
        return replace(
            monster,
            name=self._text(monster.name, NAME),
            moves=self._ways(monster.moves, USUAL_MOVE),
            grabs=self._ways(monster.grabs, USUAL_GRAB),
            picture=None if self.words is None else monster.picture,
            **words,
        )

    def _guest(self, guest: Guest, own: Seat) -> Guest:
        return replace(
            guest,
            monster=self.monster(guest.monster) if own == self.seat else guest.monster,
            eaten=tuple(map(self._stuff, guest.eaten)),
            carried=tuple(map(self._stuff, guest.carried)),
            unwon=tuple(map(self._stuff, guest.unwon)),
            gifts=tuple(replace(gift, stuff=self._stuff(gift.stuff)) for gift in guest.gifts),
            effects=tuple(
                replace(effect, words=self._effect(effect.words, effect.presenter))
                for effect in guest.effects
            ),
        )


def _numbered(text: str) -> Seat:
    seat = notation.seat_tagged(text)
    if seat is None:
        raise Malformed("A logged move names monsters by number, like #2.")
    return seat
