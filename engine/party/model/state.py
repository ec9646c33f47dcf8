"""The whole truth about a party, and what each seat is shown of it."""

from dataclasses import fields
from functools import cached_property

from engine.data import Data
from engine.party.model.content import EffectText
from engine.party.model.view import Answer, Party, View
from engine.party.rules.choices import asked
from engine.protocol import Seat

RULES = 2
"""The version of the rules for new parties. Version 1 has none of P12, P13 and H3."""


class Options(Data):
    """The host's settings."""

    laps: int = 3
    nobody_sits_out: bool = True
    """House rule H3: a presenter with no Stuff takes one die instead of being skipped."""


class State(Party):
    seed: str
    answers: tuple[Answer | None, ...]
    """By seat, the secret answers given so far to the open question."""
    step: int = 0
    slot: int = 0
    """How far the turn has gone: whole laps times the places, plus the presenter's place."""
    effect: EffectText = ""
    """What the presenter wrote with the Stuff."""

    @property
    def presenter(self) -> Seat:
        order = self.order
        return order[self.slot % len(order)]

    @cached_property
    def due(self) -> tuple[Seat, ...]:
        seats = asked(self.phase, self.guests, self.presenter, self.turn)
        return tuple(seat for seat in seats if self.answers[seat] is None)

    def view(self, seat: Seat | None) -> View:
        return View(
            **{field.name: getattr(self, field.name) for field in fields(Party)},
            seat=seat,
            lap=min(self.slot // len(self.order) + 1, self.laps),
            presenter=self.presenter,
            due=self.due,
            answer=next((a for own, a in enumerate(self.answers) if own == seat), None),
            effect=self.effect if seat == self.presenter else "",
        )
