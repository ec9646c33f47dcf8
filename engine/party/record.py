"""What a party's record holds, and reading one back."""

from pydantic import BaseModel, Field, field_validator

from engine.language import ENGLISH, in_language
from engine.party.model.limits import TABLE_SIZES
from engine.party.model.monster import EXTRAS, Monster
from engine.party.model.state import RULES, Options, State
from engine.party.text.titles import titles
from engine.protocol import Json, Seat

LONGEST_SEED = 200


class Setup(BaseModel):
    """The part of a record that opens the party. Its other keys are not ours to judge."""

    seed: str = Field(max_length=LONGEST_SEED)
    rules: int = Field(default=1, ge=1, le=RULES)
    settings: Options
    seats: list[Monster] = Field(min_length=TABLE_SIZES[0], max_length=TABLE_SIZES[-1])

    @field_validator("seats")
    @classmethod
    def _in_order(cls, seats: list[Monster]) -> list[Monster]:
        if seats != sorted(seats, key=lambda monster: monster.size):
            raise ValueError("they do not run from smallest to largest")
        return seats


def setup(opening: State) -> Json:
    """The opening, without keys that came after the first release and go unused."""
    seats = [guest.monster for guest in opening.guests]
    options = Options(opening.laps, opening.nobody_sits_out)
    written = Setup(seed=opening.seed, rules=opening.rules, settings=options, seats=seats)
    fields = written.model_dump(mode="json")
    if opening.rules == 1:
        del fields["settings"]["nobody_sits_out"]
    fields["seats"] = [
        {key: value for key, value in seat.items() if value or key not in (*EXTRAS, "parts")}
        for seat in fields["seats"]
    ]
    return fields


def position(state: State) -> Json:
    """The public position. Stuff goes by turn number, so it holds once words are erased."""
    return {
        "phase": state.phase,
        "presenter": state.presenter,
        "due": list(state.due),
        "risked": state.turn.stuff.dice if state.turn else 0,
        "monsters": [
            {
                "dice": guest.dice,
                "eaten": [stuff.number for stuff in guest.eaten],
                "carried": [stuff.number for stuff in guest.carried],
                "gifts": [gift.stuff.number for gift in guest.gifts],
            }
            for guest in state.guests
        ],
    }


def standing(state: State, seat: Seat) -> Json:
    """How a seat fared, in nothing that a player wrote, so that it can outlive their words."""
    guest = state.guests[seat]
    return {
        "size": guest.monster.size,
        "dice": guest.dice,
        "eaten": len(guest.eaten),
        "carried": len(guest.carried),
        "gifts": len(guest.gifts),
        "title": in_language(ENGLISH, lambda: titles(state.guests))[seat].name,
    }
