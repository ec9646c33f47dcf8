"""The two bots that can be measured: this checkout's, and the first release's."""

import subprocess
import sys
import tempfile
from dataclasses import dataclass
from pathlib import Path
from typing import TypeAlias

from benchmarks.load import staging
from benchmarks.load.originals import Stock
from testkit.loopback.process import ROOT, BotProcess
from testkit.loopback.server import TOKEN, Loopback


@dataclass(frozen=True)
class Release:
    """A checkout of the first release. It plays and stores its own games, with its own code."""

    checkout: Path
    originals: int

    def fill(self, database: Path, games: int) -> Stock:
        """Makes its database, and returns the originals of the games in it."""
        stock = stage(self.checkout, "fill", database, self.originals, games)
        return Stock.model_validate_json(stock)


Build: TypeAlias = Stock | Release


class ReleasedBot(BotProcess):
    """The first release's process, started by its own launcher."""

    def __init__(self, discord: Loopback, folder: str, checkout: Path) -> None:
        super().__init__(discord, folder)
        self._python = _python(checkout)
        self._environment = _environment(checkout) | {"DISCORD_TOKEN": TOKEN}

    def spawn(self) -> None:
        command = [self._python, "-m", "tests.support.loopback.launcher", self.discord.url]
        with self._log.open("ab") as log:
            self._child = subprocess.Popen(
                command, cwd=self.folder, env=self._environment, stdout=log, stderr=log
            )


def stage(checkout: Path, task: str, database: Path, *given: object) -> bytes:
    """Runs a task of `staging` with a checkout's code. Returns what it prints."""
    command = [_python(checkout), "-P", staging.__file__, task, *map(str, (database, *given))]
    return subprocess.check_output(command, env=_environment(checkout))


def _python(checkout: Path) -> str:
    """A checkout's own, if it has one: the first release needs a font that we no longer install."""
    own = checkout.resolve() / ".venv/bin/python"
    return str(own) if checkout != ROOT and own.exists() else sys.executable


def _environment(checkout: Path) -> dict[str, str]:
    return {"PYTHONPATH": str(checkout.resolve()), "TMPDIR": tempfile.gettempdir()}
