from random import Random

import pytest

from engine.men.model.setup import Options
from engine.men.planning.plan import Plan, StandingOrders
from engine.men.planning.planner import first_halt
from engine.men.planning.proposal import propose
from engine.men.planning.revising import accepted
from engine.simulation import computer, play_out
from tests.engine.men.positions import GAME


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize("on", [False, True])
def test_a_suggestion_that_is_accepted_does_not_halt_while_nothing_changes(seed, on):
    state = GAME.start(Options(), [None] * 5, f"proposal-{seed}").state
    plan = Plan(StandingOrders(duties=on, rescue=on))
    for played in play_out(GAME, state, computer(GAME, "ruthless", Random(seed))):
        steps = propose(plan, played.view).steps
        assert not first_halt(accepted(plan, played.view, steps), played.view)
