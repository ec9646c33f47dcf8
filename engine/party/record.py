"""What a party's record holds, and reading one back."""

from pydantic import BaseModel, Field, ValidationError

from engine.errors import Malformed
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


def setup(state: State) -> Json:
    """The opening, without keys that came after the first release and go unused."""
    seats = [guest.monster for guest in state.guests]
    options = Options(state.laps, state.nobody_sits_out)
    written = Setup(seed=state.seed, rules=state.rules, settings=options, seats=seats)
    fields = written.model_dump(mode="json")
    if state.rules == 1:
        del fields["settings"]["nobody_sits_out"]
    fields["seats"] = [
        {key: value for key, value in seat.items() if value or key not in (*EXTRAS, "parts")}
        for seat in fields["seats"]
    ]
    return fields


def read_setup(record: Json) -> Setup:
    try:
        read = Setup.model_validate(record)
    except ValidationError as error:
        fault = error.errors()[0]
        where = ".".join(map(str, fault["loc"])) or "the top"
        raise Malformed(f"The record is damaged at {where[:80]}: {fault['msg']}.") from None
    sizes = [monster.size for monster in read.seats]
    if sizes != sorted(sizes):
        raise Malformed("The record is damaged: its seats do not run from smallest to largest.")
    return read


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
