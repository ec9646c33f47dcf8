"""Taking one player's words and pictures out of a party, without changing its play."""

from dataclasses import replace
from typing import TypeVar

from engine.errors import Malformed
from engine.party.model.events import Affected, Event, Presented, Settled, Stuff
from engine.party.model.monster import USUAL_GRAB, USUAL_MOVE, Monster, spread
from engine.party.model.moves import Continue, Give, Present, Withdraw
from engine.party.model.state import State
from engine.party.model.view import Guest, Turn
from engine.party.text import notation
from engine.protocol import Seat

NAME = "Mystery Monster"
SCENE = "Some long-forgotten Stuff"
EFFECT = "Something happens, though nobody remembers what"

Scene = TypeVar("Scene", Stuff, Present)


def forget(state: State, seat: Seat) -> State:
    return replace(
        state,
        guests=tuple(_guest(guest, own, seat) for own, guest in enumerate(state.guests)),
        turn=state.turn and _turn(state.turn, seat),
        last=state.last and _turn(state.last, seat),
        effect=_effect(state.effect) if state.presenter == seat else state.effect,
    )


def forget_event(event: Event, seat: Seat) -> Event:
    if isinstance(event, Presented | Settled):
        return replace(event, stuff=_stuff(event.stuff, seat))
    if isinstance(event, Affected) and event.presenter == seat:
        return replace(event, effect=EFFECT)
    return event


def forget_move(spelled: str, mover: Seat, seat: Seat) -> str:
    verb, rest = notation.split_verb(spelled, notation.VERBS)
    if verb == "give" and notation.seat_tagged(rest) == seat:
        return notation.spell(Give(seat)) + f" {NAME}"
    if mover == seat and verb == "stuff":
        stuff, _ = notation.read_stuff_as_typed(rest, _numbered)
        return notation.spell(replace(_blank(stuff), effect=_effect(stuff.effect)))
    if mover == seat and rest and verb in ("continue", "withdraw"):
        return notation.spell(Continue(EFFECT) if verb == "continue" else Withdraw(EFFECT))
    return spelled


def _numbered(text: str) -> Seat:
    seat = notation.seat_tagged(text)
    if seat is None:
        raise Malformed("A logged move names monsters by number, like #2.")
    return seat


def _effect(effect: str) -> str:
    # An effect is replaced rather than removed, so that a replay has the same events.
    return effect and EFFECT


def _blank(stuff: Scene) -> Scene:
    return replace(stuff, scene=SCENE, picture=None, cut_out=False, description="")


def _stuff(stuff: Stuff, seat: Seat) -> Stuff:
    return _blank(stuff) if stuff.presenter == seat else stuff


def _turn(turn: Turn, seat: Seat) -> Turn:
    return Turn(_stuff(turn.stuff, seat), tuple(forget_event(e, seat) for e in turn.events))


def _monster(monster: Monster) -> Monster:
    moves, grabs = spread(monster.move, (), USUAL_MOVE), spread(monster.grab, (), USUAL_GRAB)
    return Monster(
        NAME, monster.squares, monster.eat, moves, grabs, look=monster.look, wide=monster.wide
    )


def _guest(guest: Guest, own: Seat, seat: Seat) -> Guest:
    return replace(
        guest,
        monster=_monster(guest.monster) if own == seat else guest.monster,
        eaten=tuple(_stuff(stuff, seat) for stuff in guest.eaten),
        carried=tuple(_stuff(stuff, seat) for stuff in guest.carried),
        unwon=tuple(_stuff(stuff, seat) for stuff in guest.unwon),
        gifts=tuple(replace(gift, stuff=_stuff(gift.stuff, seat)) for gift in guest.gifts),
        effects=tuple(
            replace(effect, words=EFFECT) if effect.presenter == seat else effect
            for effect in guest.effects
        ),
    )
