"""A table that uses the planner as the bot does."""

from engine.men.planning.planner import first_halt
from engine.men.planning.preview import stages
from engine.men.text import halts
from tests.engine.men.positions import GAME, view

PLANNER = GAME.planner


def previewed_moves(view, steps):
    return [stage.move for stage in stages(view, steps) if stage.move]


class Table:
    def __init__(self, game, **plans):
        """Plans given here are typed, by race, before anything is played."""
        self.game = game
        self.plans = [PLANNER.empty] * len(game.players)
        self.moves = []
        self.calls = [[] for _ in game.players]
        for race, text in plans.items():
            self._read(race, text)
        self.settle()

    def lay(self, race, text):
        self._read(race, text)
        return self.settle()

    def play(self, *moves):
        """Moves by hand, written "elves: stop"."""
        for text in moves:
            race, typed = text.split(":")
            mover = view(self.game, race)
            self.apply(mover.seat, GAME.parse(typed, mover))
            self.settle()
        return self

    def apply(self, seat, move):
        before = GAME.view(self.game, seat)
        self.game, _ = GAME.apply(self.game, seat, move)
        after = GAME.view(self.game, seat)
        self.plans[seat] = PLANNER.played(self.plans[seat], before, move, after)
        self.moves.append((seat, GAME.spell(move, before)))

    def settle(self):
        """Plays planned moves for as long as there are any."""
        while True:
            advice = [self._consult(seat) for seat in range(len(self.plans))]
            ready = [(seat, said.move) for seat, said in enumerate(advice) if said.move]
            if not ready:
                return self
            self.apply(*ready[0])

    def plan(self, race):
        return self.plans[view(self.game, race).seat]

    def halt(self, race):
        """Why the plan waits for its player, now or further on, in words."""
        halt = first_halt(self.plan(race), view(self.game, race))
        return halt and halts.describe(halt)

    def played_by(self, race):
        return "; ".join(move for seat, move in self.moves if seat == view(self.game, race).seat)

    def pings(self, race):
        """How often the race has been called when it was not due."""
        return len(self.calls[view(self.game, race).seat])

    def _read(self, race, text):
        mine = view(self.game, race)
        self.plans[mine.seat] = PLANNER.read(text, mine, self.plans[mine.seat])

    def _consult(self, seat):
        mine = GAME.view(self.game, seat)
        stored = PLANNER.plans.validate_json(PLANNER.plans.dump_json(self.plans[seat]))
        assert stored == self.plans[seat]
        advice = PLANNER.consult(stored, mine)
        assert PLANNER.consult(advice.plan, mine) == advice
        assert not (advice.call if mine.is_due else advice.move)
        self.plans[seat] = advice.plan
        if advice.call and advice.call not in self.calls[seat]:
            self.calls[seat].append(advice.call)
        return advice
