"""A game's log takes room in step with its moves, however much its state holds."""

from dataclasses import replace
from random import Random

from bot.tables import steps
from bot.tables.model import Table
from bot.tables.session import TableSession
from engine.games import GAMES
from engine.party.model.limits import LONGEST
from engine.party.model.moves import Present
from engine.party.model.state import Options
from engine.record import Step
from engine.simulation import play_out

GAME = GAMES["party"]


def wordy_party(laps, session):
    random = Random(laps)

    def chinese(length):
        return "".join(chr(random.randrange(0x4E00, 0x9FA5)) for _ in range(length))

    def choose(_, view):
        move = GAME.players["random"](view, random)
        if not isinstance(move, Present):
            return move
        wordy = replace(move, scene=chinese(LONGEST["scene"]), effect=chinese(LONGEST["effect"]))
        return session.as_stored(wordy, author=1)

    opening = GAME.start(Options(laps=laps), [None] * 4, "wordy")
    played = play_out(GAME, opening.state, choose)
    return [Step(opening.state, opening.events), *(Step(p.state, p.events) for p in played)]


def test_a_long_party_costs_about_as_much_a_move_as_a_short_one_and_reads_back():
    costs = []
    for laps in (2, 20):
        table = Table(game="party", guild=1, channel=1, host=1, options={}, active_at=0)
        played = wordy_party(laps, session := TableSession(table, 0))
        rows = steps.packed(session, played)
        costs.append(sum(len(row[-1]) for row in rows) / len(rows))
    assert costs[1] < 1.6 * costs[0]
    assert list(steps.Log(session, rows)) == played
