import pytest
from pydantic import ValidationError

from engine.errors import Refused
from tests.engine.party.table import GAME, trio


@pytest.mark.parametrize(
    "damage",
    [
        lambda setup: setup.pop("seed"),
        lambda setup: setup.update(seed="x" * 201),
        lambda setup: setup.update(seats=setup["seats"] * 4),
        lambda setup: setup["seats"].reverse(),
        lambda setup: setup["settings"].update(laps=10**9),
        lambda setup: setup["seats"][0].update(eat=10**9),
        lambda setup: setup["seats"][0].update(picture="../../x"),
        lambda setup: setup["seats"][0].update(user=1234),
        lambda setup: setup.update(seed="\ud800"),
    ],
)
def test_a_damaged_record_is_refused(damage):
    setup = GAME.setup(trio().state)
    damage(setup)
    with pytest.raises((Refused, ValidationError)):
        GAME.reopen(setup)
