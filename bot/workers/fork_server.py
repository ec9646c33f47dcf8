"""The process that workers are forked from, on Linux.

The bot cannot fork once it has threads and a database. So it forks this server before that, and
they all share one copy of the code and artwork. multiprocessing's server would load a second.
"""

import gc
import os
import signal
import socket
import sys
import threading
import traceback
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from importlib import import_module
from multiprocessing.connection import Connection
from typing import Any

import psutil

from bot.workers import child, memory
from engine import language

_requests: socket.socket | None = None
_asking = threading.Lock()


def start() -> None:
    """Forks the server from this process, which must have no other thread or open database."""
    global _requests
    _load()
    _requests, its_end = socket.socketpair()
    with its_end:
        _fork(partial(_serve, its_end), keeping=its_end.fileno())


def fork_worker(pipe: Any) -> None:
    """Has a new worker answer on this pipe. A missing server is replaced by a fresh Python."""
    global _requests
    with _asking:
        with suppress(ConnectionError):
            if _requests and socket.send_fds(_requests, [b"."], [pipe.fileno()]):
                return
        _requests, its_end = socket.socketpair()
        with its_end:
            as_stdin = [(os.POSIX_SPAWN_DUP2, its_end.fileno(), 0)]
            command = [sys.executable, "-P", "-m", __name__]
            os.posix_spawn(sys.executable, command, os.environ, file_actions=as_stdin)
        socket.send_fds(_requests, [b"."], [pipe.fileno()])


def _load() -> None:
    """Loads what every worker would otherwise load for itself."""
    import_module("rendering.artists").warm_up()
    for code in language.LANGUAGES:
        language.catalogue(code)
    memory.release_freed()
    gc.freeze()  # Or each collector would touch, and so copy, every shared page.


def _serve(requests: socket.socket) -> None:
    """Forks a worker for each pipe that is sent, and kills them all when the bot has gone."""
    child.prepare()
    signal.signal(signal.SIGCHLD, _reap)
    while pipes := socket.recv_fds(requests, 1, 1)[1]:
        with Connection(pipes[0]) as pipe:
            _fork(partial(child.serve, pipe), keeping=pipe.fileno())
    for worker in psutil.Process().children():
        with suppress(psutil.NoSuchProcess):
            worker.kill()


def _fork(run: Callable[[], None], keeping: int) -> None:
    """The child shares only one of our files: not the bot's lock, nor our end of any socket."""
    if os.fork() == 0:
        try:
            os.closerange(3, keeping)
            os.closerange(keeping + 1, max(int(fd.name) for fd in os.scandir("/proc/self/fd")))
            run()
        except Exception:
            traceback.print_exc()
        finally:
            os._exit(0)  # It must never return to its parent's code.


def _reap(*_: object) -> None:
    with suppress(ChildProcessError):
        while os.waitpid(-1, os.WNOHANG)[0]:
            pass


if __name__ == "__main__":
    child.prepare()
    _load()
    _serve(socket.socket(fileno=os.dup(0)))
