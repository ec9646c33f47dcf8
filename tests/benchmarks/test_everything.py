from dataclasses import replace

from benchmarks.everything import __main__ as everything
from benchmarks.everything import crawler, world

TINY = replace(world.USUAL, finished_games=5, members=10, open_tables=2, monsters=2, megapixels=0.3)


async def test_a_tour_presses_on_from_its_commands_and_names_what_it_missed(club, monkeypatch):
    monkeypatch.setattr(crawler, "ONLY_ONCE", 0)
    run = await everything.measure(club, TINY, "test", ["server"])
    reached = {"/settings", "/rules topic:", "hours", "set-hours", "choose-zone", "lift-bar"}
    assert all(run.seconds[row, "server"] > 0 for row in reached)
    assert {"/hand", "/play move:", "men.go", "Use as my monster", "monstertable run"} < run.missed
    assert not reached & run.missed
