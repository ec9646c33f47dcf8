"""A party to play by typing, with loaded dice."""

from dataclasses import replace
from unittest.mock import patch

from engine.party.game import MonsterParty
from engine.party.model.monster import Monster, spread
from engine.party.model.state import RULES, Options
from engine.party.rules import turns

GAME = MonsterParty()


def monster(name, size, eat=1, move=0, grab=0, **more):
    moves, grabs = spread(move, (), "flaps"), spread(grab, (), "sticky tongue")
    return Monster(name, tuple(range(1, size + 1)), eat, moves, grabs, **more)


def nimble(name, size, **more):
    """One die each for Eat, Move and Grab."""
    return monster(name, size, move=1, grab=1, **more)


class Loaded:
    def __init__(self, faces):
        self.faces = [int(face) for face in faces if face.isdigit()]

    def randint(self, low, high):
        return self.faces.pop(0)


class Party:
    def __init__(self, *monsters, laps=3, seed="seed", nobody_sits_out=True, rules=RULES):
        self.opening = GAME.start(Options(laps, nobody_sits_out), monsters, seed, rules)
        self.state, self.events = self.opening.state, list(self.opening.events)
        self.log = []

    def seat(self, name):
        return [guest.monster.name for guest in self.state.guests].index(name)

    def view(self, name=None):
        return GAME.view(self.state, None if name is None else self.seat(name))

    def guest(self, name):
        return self.state.guests[self.seat(name)]

    def play(self, name, text, rolls=""):
        """`rolls` are exactly the dice that the move must use: Move, then each try's two rolls."""
        seat, view, dice = self.seat(name), self.view(name), Loaded(rolls)
        move = GAME.parse(text, view)
        with patch.object(turns, "chance", return_value=dice):
            self.state, events = GAME.apply(self.state, seat, move)
        assert not dice.faces, "some dice were not rolled"
        self.events += events
        self.log.append((seat, GAME.spell(move, view)))
        return events

    def arrive(self, monster):
        seat, move = len(self.state.guests), GAME.late_entry(monster)
        self.log.append((seat, GAME.spell(move, self.view())))
        self.state, events = GAME.apply(self.state, seat, move)
        self.events += events
        return events

    def set_dice(self, **dice):
        guests = [replace(g, dice=dice.get(g.monster.name, g.dice)) for g in self.state.guests]
        self.state = replace(self.state, guests=tuple(guests))

    def options(self, name):
        view = self.view(name)
        return [GAME.spell(move, view) for move in GAME.legal_moves(view)]

    def names(self, seats):
        return [self.state.guests[seat].monster.name for seat in seats]

    @property
    def due(self):
        return self.names(GAME.due(self.state))

    @property
    def dice(self):
        return {guest.monster.name: guest.dice for guest in self.state.guests}

    @property
    def tried(self):
        return self.names(event.seat for event in self.events if event.kind == "tried")


def trio(**more):
    """Ann (5 dice) presents first, to Bob (4 dice) and Cy (3 dice)."""
    return Party(nimble("Ann", 3), nimble("Bob", 4), nimble("Cy", 5), **more)


def bob_tries(roll, against, want="eat", stuff="stuff 1 A cake", **more):
    """A trio in which Bob has had the first try at Ann's Stuff."""
    party = trio(**more)
    party.play("Ann", stuff)
    party.play("Bob", want)
    party.play("Cy", "eat", f"6 1  {roll} {against}")
    return party


def heist(holder_rolls=3):
    """Hal (size 5) has just grabbed Ann's Stuff, and won one die more than it rolled over 1."""
    party = Party(
        nimble("Ann", 3),
        monster("Bob", 3, grab=2),
        monster("Cy", 4, grab=1),
        monster("Nub", 4),
        nimble("Hal", 5),
        monster("Big", 6, grab=1),
        monster("Huge", 7, grab=1),
    )
    party.play("Ann", 'stuff 1 "A hat" eats Bob Cy Big Huge carries Hal', f"4  {holder_rolls} 1")
    return party


def scheme(party, rolls="", **answers):
    """Everyone who is asked answers; those not named pass."""
    *early, last = party.due
    for name in early:
        party.play(name, answers.get(name, "pass"))
    return party.play(last, answers.get(last, "pass"), rolls)
