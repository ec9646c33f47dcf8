"""Typed moves: `move wallia britannica`, `kill lugia men`, `stop discard all`."""

import re
from collections.abc import Mapping
from typing import TypeVar

from engine.errors import Ambiguous, Malformed
from engine.language import N_noun, _
from engine.men.model.board import Place
from engine.men.model.cards import ABILITIES, Card, Cards, in_order, without
from engine.men.model.moves import MEN, Move, Verb, Victim
from engine.men.model.races import CHART, Race
from engine.men.model.view import View
from engine.men.rules import legal
from engine.men.text.names import CARDS, RACES
from engine.words import (
    QUESTION,
    asks_whether,
    fold,
    listed,
    pick,
    without_closing,
    without_opening,
)

T = TypeVar("T")

USAGE = {
    Verb.MEN: "men PLACE",
    Verb.DEFOREST: "deforest PLACE",
    Verb.GROW: "grow PLACE",
    Verb.MOVE: "move FROM TO [with ABILITY]",
    Verb.HIDE: "hide PLACE",
    Verb.KILL: "kill PLACE men|RACE",
    Verb.TELEPORT: "teleport FROM TO",
    Verb.MAGIC: "magic",
    Verb.BEFRIEND: "befriend PLACE",
    Verb.TURN: "turn PLACE [TO]",
    Verb.MINE: "mine PLACE",
    Verb.TAKE: "take CARD [order CARD...]",
    Verb.STOP: "stop [discard all|CARD...]",
}
LONGEST_MOVE = 1000
_ARROW = re.compile(r"[-=–—\N{MINUS SIGN}>»→↦⇒⇨⟶⟹⮕➔➜-➤,]+")
_LINKS = {"in", "into", "at", "on", "onto", "from", "the", "my", "and", "card", "cards"}
"""Words that make a sentence of a move. None begins the name of a location, card or race."""
_FOR_STOP = {"pass", "skip", "end", "done", "finish", "finished"}
"""Never played as a stop, since whoever types one may mean to miss only a turn."""
_VERBS = {verb.value: verb for verb in Verb}
_CARDS = {card.value: card for card in Card}
_PRINTED = {fold(name): card.value for card, name in CARDS.items() if fold(name) != card.value}
_PRINTED |= {"growth": Card.GROW.value}
_PRINTED_NAME = re.compile(rf"\b(?:{'|'.join(_PRINTED)})\b")
_DISCARDS: dict[str, Card | None] = {"all": None, **_CARDS}
_VICTIMS: dict[str, Victim] = {MEN: MEN, "man": MEN}
_VICTIMS |= {name: race for race in Race for name in RACES[race][:2]}
_PADDING = re.compile(
    r"^[\"'“„«]|^(play|place|put|use) (a |the |my )?|(?<![^\w#])[^\w#]+$"
    rf"|(?<= )my (monster|{'|'.join(map(fold, _VICTIMS))})s? "
)
"""The rest of such a sentence: "play a grow…", "move my elf…", and any marks around it."""


def spell(move: Move) -> str:
    words = [move.verb, move.place + ("#2" if move.counter == 2 else ""), move.to]
    if move.ability:
        words += ["with", move.ability]
    words += [move.victim or "", "" if move.turned_to == move.target else move.turned_to]
    if move.verb is Verb.TAKE:
        words += [*move.cards[:1], "order" if move.cards[1:] else "", *move.cards[1:]]
    elif move.cards:
        words += ["discard", *move.cards]
    return " ".join(word for word in words if word)


def parse(text: str, view: View) -> Move:
    words = _Words(text, view)
    move = _read(words, view)
    if words.left:
        raise words.misused()
    return _completed(move, view, numbered=words.numbered)


def as_spelled(spelled: str, view: View) -> Move:
    """Reads back what `spell` wrote, however the position has changed since."""
    return _read(_Words(spelled, view), view)


def is_secret(text: str) -> bool:
    """Whether the text names Magic's choice or discards, which stay secret (M4)."""
    verb, *rest = _split(text[:LONGEST_MOVE]) or [""]
    if verb.startswith("s") and Verb.STOP.startswith(verb):
        named = rest[1:] if rest and "discard".startswith(rest[0]) else rest
        return named not in ([], ["al"], ["all"])
    return verb.startswith("ta") and Verb.TAKE.startswith(verb)


def _split(text: str) -> list[str]:
    typed = _PRINTED_NAME.sub(lambda name: _PRINTED[name[0]], fold(text))
    bare = _PADDING.sub("", without_closing(without_opening(typed)))
    spaced = re.sub(r" ?# ?", " #", _ARROW.sub(" ", bare))
    verb, *rest = [word for word in spaced.split() if word != "to"] or [""]
    return [word for word in (verb, *(word for word in rest if word not in _LINKS)) if word]


class _Words:
    """The words of a typed move, read from the left."""

    def __init__(self, text: str, view: View) -> None:
        if len(text) > LONGEST_MOVE:
            raise Malformed(_("That is too long for a move. Type one, such as “grow Wallia”."))
        if "?" in fold(text) or asks_whether(text):
            raise Malformed(_(QUESTION))
        self.left = _split(text)
        self.places = {place: place for place in view.position.board.at}
        self.numbered = False
        if not self.left:
            raise Malformed(_("Type a move, such as “grow Wallia” or “stop”."))
        if any(";" in word for word in self.left):
            raise Malformed(_("Type one move at a time, or give /plan your whole round."))
        if self.left[0] in _FOR_STOP:
            raise Malformed(_("To play no more cards this round, type “stop”."))
        if view.seat is not None:
            # Special Ability is played as the race's own, alone or with Movement.
            for index, word in enumerate(self.left):
                if word == Card.ABILITY and (index == 0 or self.left[index - 1] == "with"):
                    self.left[index] = CHART[view.race].ability
        self.verb = pick(self.left.pop(0), _VERBS, N_noun("move"))

    def misused(self) -> Malformed:
        return Malformed(_("Type that move as “{usage}”.", usage=USAGE[self.verb]))

    def take(self, options: Mapping[str, T], kind: str) -> T:
        if not self.left:
            raise self.misused()
        return pick(self.left.pop(0), options, kind)

    def skip(self, keyword: str) -> bool:
        found = self.left and keyword.startswith(self.left[0])
        if found:
            del self.left[0]
        return bool(found)

    def place(self) -> Place:
        place = self.take(self.places, N_noun("location"))
        for later_word in fold(place).split()[1:]:
            self.skip(later_word)
        return place

    def counter(self) -> int:
        if not (self.left and self.left[0].startswith("#")):
            return 1
        self.numbered = True
        return self.take({"#1": 1, "#2": 2}, N_noun("counter"))

    def cards(self) -> Cards:
        return tuple(self.take(_CARDS, N_noun("card")) for __ in range(len(self.left)))


def _read(words: _Words, view: View) -> Move:
    match verb := words.verb:
        case Verb.MEN | Verb.DEFOREST | Verb.GROW:
            return Move(verb, words.place())
        case Verb.HIDE | Verb.BEFRIEND | Verb.MINE:
            return Move(verb, words.place(), counter=words.counter())
        case Verb.KILL if len(words.left) > 1 and words.left[0] in map(fold, _VICTIMS):
            victim = words.take(_VICTIMS, N_noun("race"))
            return Move(verb, words.place(), victim=victim)
        case Verb.KILL | Verb.TURN:
            place, __ = words.place(), words.counter()
            return _read_aim(words, Move(verb, place), Card(verb))
        case Verb.MOVE | Verb.TELEPORT:
            move = Move(verb, words.place(), counter=words.counter(), to=words.place())
            if verb is Verb.MOVE and words.skip("with"):
                ability = words.take({card.value: card for card in ABILITIES}, N_noun("ability"))
                return _read_aim(words, move._replace(ability=ability), ability)
            return move
        case Verb.TAKE:
            taken = words.take(_CARDS, N_noun("card"))
            words.skip("order")
            return Move(verb, cards=(taken, *words.cards()))
        case Verb.STOP if words.left:
            words.skip("discard")
            if first := words.take(_DISCARDS, N_noun("card")):
                return Move(verb, cards=in_order((first, *words.cards())))
            return Move(verb, cards=legal.discardable(view.hand))
    return Move(verb)


def _read_aim(words: _Words, move: Move, ability: Card) -> Move:
    if ability is Card.KILL:
        return move._replace(victim=words.take(_VICTIMS, N_noun("race")))
    if ability is Card.TURN and words.left:
        return move._replace(turned_to=words.place())
    return move


def _completed(move: Move, view: View, *, numbered: bool) -> Move:
    """Fills in what the player left out, where the position leaves no doubt."""
    if view.seat is None or move.verb is Verb.STOP:
        return move
    if move.verb is Verb.TAKE:
        try:
            return move._replace(cards=move.cards + without(view.looking, move.cards))
        except ValueError:
            return move
    counters = view.position.counters_at(view.race, move.place)
    if len(counters) == 2 and counters[0] == counters[1]:
        move = move._replace(counter=1)
    offered = legal.moves_for(view, move.verb)
    for wanted in (move,) if numbered else (move, move._replace(counter=2)):
        found = [m for m in offered if wanted in (m, m._replace(turned_to=""))]
        if len(found) > 1:
            places = listed((m.turned_to for m in found), "or")
            raise Ambiguous(_("Add where the new counter goes: {places}.", places=places))
        if found:
            return found[0]
    return move
