"""The whole truth about a party, and what each seat is shown of it."""

from dataclasses import dataclass

from engine.data import Data
from engine.party.model.view import Answer, Guest, Phase, Turn, View
from engine.party.rules.choices import asked
from engine.protocol import Seat


@dataclass(frozen=True, slots=True)
class Options(Data):
    laps: int = 3


@dataclass(frozen=True, slots=True)
class State(Data):
    seed: str
    laps: int
    guests: tuple[Guest, ...]
    answers: tuple[Answer | None, ...]
    """By seat, the secret answers given so far to the open question."""
    step: int = 0
    slot: int = 0
    """How many seats the turn has passed, skipped ones included."""
    number: int = 0
    phase: Phase = "present"
    turn: Turn | None = None
    last: Turn | None = None
    effect: str = ""
    """What the presenter wrote with the Stuff."""
    ending: str | None = None

    @property
    def presenter(self) -> Seat:
        return self.slot % len(self.guests)

    @property
    def due(self) -> tuple[Seat, ...]:
        seats = asked(self.phase, self.guests, self.presenter, self.turn)
        return tuple(seat for seat in seats if self.answers[seat] is None)

    def view(self, seat: Seat | None) -> View:
        return View(
            seat=seat,
            guests=self.guests,
            laps=self.laps,
            lap=min(self.slot // len(self.guests) + 1, self.laps),
            number=self.number,
            presenter=self.presenter,
            phase=self.phase,
            due=self.due,
            turn=self.turn,
            last=self.last,
            ending=self.ending,
            answer=next((a for own, a in enumerate(self.answers) if own == seat), None),
            effect=self.effect if seat == self.presenter else "",
        )
