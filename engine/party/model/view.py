"""What a seat, or an onlooker, may know of a party."""

from collections.abc import Sequence
from dataclasses import KW_ONLY
from functools import cached_property
from typing import Literal, TypeAlias, TypeVar

from engine.data import Data
from engine.party.model.content import EffectText
from engine.party.model.events import (
    Declared,
    Event,
    Raced,
    Roll,
    Settled,
    Stuff,
    Theft,
    Tried,
    Want,
)
from engine.party.model.monster import Monster
from engine.protocol import Seat

E = TypeVar("E")

Phase: TypeAlias = Literal["present", "declare", "withdraw", "keep", "steal", "over"]
"""The question that is open: `withdraw` is "continue or withdraw?", `keep` is "keep or give?"."""
Answer: TypeAlias = Literal["eat", "grab", "steal", "team", "pass"]
"""The secret answers."""


class Tally(Data):
    """What a monster has been up to. Its title comes from this."""

    presented: int = 0
    withdrew: int = 0
    skipped: int = 0
    repelled: int = 0
    """Tries that its Stuff beat."""
    firsts: int = 0
    """Times that it reached the Stuff first."""
    fights: int = 0
    ties: int = 0
    flops: int = 0
    """Tries that it lost."""
    gave: int = 0
    stole: int = 0
    fumbled: int = 0
    """Thefts that it failed."""
    teamed: int = 0
    robbed: int = 0


class Gift(Data):
    stuff: Stuff
    giver: Seat


class Effect(Data):
    """Something that a presenter said happened to a monster. It changes no roll."""

    words: EffectText
    presenter: Seat
    number: int
    """The turn whose Stuff did it."""


class Loser(Data):
    """The last monster that lost to a presenter's Stuff."""

    seat: Seat
    number: int
    """The turn in which it lost."""


class Guest(Data):
    """A monster at the party, with its hoard."""

    monster: Monster
    dice: int
    """Its Stuff dice, without those that it is risking."""
    eaten: tuple[Stuff, ...] = ()
    carried: tuple[Stuff, ...] = ()
    gifts: tuple[Gift, ...] = ()
    tally: Tally = Tally()
    unwon: tuple[Stuff, ...] = ()
    """What it brought and nobody got, whose pictures a replay still needs."""
    effects: tuple[Effect, ...] = ()
    """What has happened to it, oldest first."""
    waiting: bool = False
    """A late guest is at the door, and takes no part, until the turn in progress ends."""
    loser: Loser | None = None
    """Whose fate its player may still tell: once, and before bringing more Stuff."""

    @property
    def hoard(self) -> tuple[Stuff, ...]:
        return (*self.eaten, *self.carried, *(gift.stuff for gift in self.gifts))


class Turn(Data):
    """One Stuff, and all that has happened since it was presented."""

    stuff: Stuff
    events: tuple[Event, ...] = ()

    def each(self, kind: type[E]) -> tuple[E, ...]:
        return tuple(event for event in self.events if isinstance(event, kind))

    @property
    def wants(self) -> dict[Seat, Want]:
        """What each monster declared. Empty until all are in."""
        return {d.seat: d.want for event in self.each(Declared) for d in event.declarations}

    @property
    def move_rolls(self) -> dict[Seat, Roll]:
        """Each monster's latest roll of Move."""
        return {roll.seat: roll for race in self.each(Raced) for roll in race.rolls}

    @property
    def tries(self) -> tuple[Tried, ...]:
        return self.each(Tried)

    @property
    def thefts(self) -> tuple[Theft, ...]:
        return self.each(Theft)

    @property
    def settled(self) -> Settled | None:
        return next(iter(self.each(Settled)), None)


class Party(Data):
    """The facts that everyone knows, which the `State` and each `View` share."""

    guests: tuple[Guest, ...]
    """By seat: smallest first, and then any late guests as they came."""
    laps: int
    _: KW_ONLY
    number: int = 0
    """The turn in progress, from 1; once the party is over, its last."""
    phase: Phase = "present"
    turn: Turn | None = None
    """The Stuff on the table."""
    last: Turn | None = None
    """The last finished turn, whole."""
    ending: str | None = None
    rules: int = 1
    """The version of the rules that this party keeps."""
    nobody_sits_out: bool = False

    @property
    def monsters(self) -> tuple[Monster, ...]:
        return tuple(guest.monster for guest in self.guests)

    @cached_property
    def order(self) -> tuple[Seat, ...]:
        return table_order(self.guests)


class View(Party):
    seat: Seat | None
    lap: int
    presenter: Seat
    due: tuple[Seat, ...]
    answer: Answer | None = None
    """This seat's own secret answer, while others are still to give theirs."""
    effect: str = ""
    """For the presenter only: the effect that was written with the Stuff."""


def table_order(guests: Sequence[Guest]) -> tuple[Seat, ...]:
    """The seats round the table, smallest monster first, without those still at the door."""
    seated = [seat for seat, guest in enumerate(guests) if not guest.waiting]
    return tuple(sorted(seated, key=lambda seat: guests[seat].monster.size))
