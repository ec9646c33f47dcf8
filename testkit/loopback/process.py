"""The real bot as a child process, talking to a loopback Discord."""

import multiprocessing
import os
import signal
import subprocess
import sys
from collections.abc import Callable
from contextlib import suppress
from multiprocessing.process import BaseProcess
from pathlib import Path
from typing import Self, TypeAlias

from bot.settings import Settings
from testkit.loopback import launcher
from testkit.loopback.server import TOKEN, Loopback, until

Preparation: TypeAlias = Callable[[], None] | None
"""What a forked bot calls before it starts."""

ROOT = Path(__file__).parents[2]


class BotProcess:
    """A running bot, with its data in `folder`/data and its output in `folder`/bot.log.

    With `forked`, each start is a fork of a process that has only imported the code, which saves
    seconds; leave it off to measure start-up or memory. A forked child first calls `prepare`.
    """

    def __init__(
        self,
        discord: Loopback,
        folder: Path | str,
        *,
        forked: bool = False,
        prepare: Preparation = None,
    ) -> None:
        self.discord, self.folder = discord, Path(folder)
        self.settings = Settings.model_construct(data_dir=self.folder / "data")
        self.prepare = prepare
        self._forked = forked
        self._log = self.folder / "bot.log"
        self._child: BaseProcess | subprocess.Popen[bytes]

    async def __aenter__(self) -> Self:
        try:
            await self.start()
        except BaseException:
            await self.stop(signal.SIGKILL)
            raise
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.stop(signal.SIGKILL)

    @property
    def pid(self) -> int:
        assert self._child.pid is not None
        return self._child.pid

    @property
    def exit_code(self) -> int | None:
        child = self._child
        return child.exitcode if isinstance(child, BaseProcess) else child.poll()

    @property
    def log(self) -> str:
        return self._log.read_text()

    def spawn(self) -> None:
        """Starts it without waiting for its login."""
        environment = {
            "DISCORD_TOKEN": TOKEN,
            "MONSTERTABLE_DATA_DIR": str(self.settings.data_dir),
            "PYTHONPATH": str(ROOT),
        }
        if self._forked:
            context = multiprocessing.get_context("forkserver")
            context.set_forkserver_preload(["testkit.loopback.preload"])
            given = self.discord.url, environment, self._log, self.prepare
            self._child = context.Process(target=_run_forked, args=given, daemon=True)
            self._child.start()
            return
        command = [sys.executable, "-m", launcher.__name__, self.discord.url]
        with self._log.open("ab") as log:
            self._child = subprocess.Popen(
                command, cwd=self.folder, env=environment, stdout=log, stderr=log
            )

    async def start(self, patience: float = 60) -> None:
        logins = self.discord.gateway.logins
        self.spawn()
        await until(
            lambda: self.discord.gateway.logins > logins or self.exit_code is not None, patience
        )
        assert self.exit_code is None, f"the bot did not start:\n{self.log}"

    async def ended(self) -> int | None:
        await until(lambda: self.exit_code is not None, 40)
        return self.exit_code

    async def stop(self, how: int = signal.SIGTERM) -> int | None:
        """Sends a signal, and returns the exit code."""
        if self.exit_code is None:
            with suppress(ProcessLookupError):  # It had just died.
                os.kill(self.pid, how)
        return await self.ended()

    async def kill_and_start(self) -> None:
        await self.stop(signal.SIGKILL)
        await self.start()


def _run_forked(url: str, environment: dict[str, str], log: Path, prepare: Preparation) -> None:
    multiprocessing.current_process().daemon = False  # Or it could start no workers.
    sys.modules["__main__"] = launcher  # Which each worker imports, so it had better be small.
    os.chdir(log.parent)
    os.environ.clear()
    os.environ.update(environment)
    with log.open("ab") as file:
        os.dup2(file.fileno(), 1)
        os.dup2(file.fileno(), 2)
    if prepare:
        prepare()
    launcher.launch(url)
