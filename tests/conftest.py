import gc
import logging
import shutil

import hypothesis
import pytest

from bot.database.connection import prepare
from bot.settings import Settings
from testkit.club import Club
from testkit.pictures import check_jobs, draw_quickly
from testkit.schema import check_requests
from testkit.seeding import seed_everything
from testkit.shortcuts import parse_each_state_once, query_quickly, search_briefly

# The same examples on every run, however slow the machine.
hypothesis.settings.register_profile("seeded", derandomize=True, deadline=None)
hypothesis.settings.load_profile("seeded")


def pytest_configure(config):
    config.addinivalue_line("markers", "pictures: draw real pictures, not quick stand-ins")
    config.addinivalue_line("markers", "logs_errors: the bot is expected to log an error")


def pytest_collection_finish():
    """Spares the garbage collector from walking all the imported code, again and again."""
    gc.freeze()
    gc.set_threshold(20_000)


@pytest.fixture(scope="session")
def new_data_dir(tmp_path_factory):
    """Copying it is quicker than running every migration for every test."""
    settings = Settings.model_construct(data_dir=tmp_path_factory.mktemp("new") / "data")
    prepare(settings.database)
    return settings.data_dir


@pytest.fixture
async def club(request, tmp_path, new_data_dir, monkeypatch, caplog):
    """The real bot in a simulated server, with seeded games. It must log no error."""
    seed_everything(monkeypatch.setattr)
    check_jobs(monkeypatch.setattr)
    query_quickly(monkeypatch.setattr)
    parse_each_state_once(monkeypatch.setattr)
    search_briefly(monkeypatch.setattr)
    if not request.node.get_closest_marker("pictures"):
        draw_quickly(monkeypatch.setattr)
    club = Club(shutil.copytree(new_data_dir, tmp_path / "data", dirs_exist_ok=True))
    await club.open()
    yield club
    await club.close()
    club.env.raise_errors()
    check_requests(club.env.http_requests)
    if not request.node.get_closest_marker("logs_errors"):
        logged = caplog.get_records("call")
        assert not [record.getMessage() for record in logged if record.levelno >= logging.ERROR]


@pytest.fixture(autouse=True)
def no_fork_server(monkeypatch):
    """One forked from pytest would serve later tests, with its captured streams closed."""
    monkeypatch.setattr("bot.workers.fork_server.start", lambda: None)
