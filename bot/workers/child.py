"""The inside of a worker process: it answers jobs from a pipe for as long as the bot lives."""

import faulthandler
import multiprocessing
import os
import signal
import threading
import traceback
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any

from bot.workers import memory

_GRACE = 10
"""Seconds past its time at which a job ends its own process, in case the bot has gone."""
_LULL = 0.05


def prepare() -> None:
    """Sets what must hold before anything heavy is imported."""
    # A host may signal every process at once, and the bot's last posts still need their pictures.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, signal.SIG_IGN)
    os.environ["OPENBLAS_NUM_THREADS"] = os.environ["VIPS_CONCURRENCY"] = "1"


def serve_spawned(pipe: Any) -> None:
    prepare()
    threading.Thread(target=_exit_with_the_bot, daemon=True).start()
    serve(pipe)


def serve(pipe: Any) -> None:
    """Gives its pid. Then answers each job with its result and its error, of which one is None."""
    with suppress(EOFError, ConnectionError):
        seconds, niceness = pipe.recv()
        if hasattr(os, "nice"):
            os.nice(niceness)
        with suppress(OSError):  # Linux, when out of memory, is to kill a worker and not the bot.
            Path("/proc/self/oom_score_adj").write_text("1000" if niceness else "500")
        pipe.send(os.getpid())
        while True:
            job = pipe.recv()
            if niceness:  # A photo leaves behind the buffers that it came in.
                memory.release_freed()
            pipe.send(_outcome(job, seconds))
            del job  # It may hold the database open.
            if not pipe.poll(_LULL):  # After every job, this would cost a fifth more CPU.
                memory.release_freed()


def _outcome(job: Callable[[], object], seconds: float) -> tuple[object, Exception | None]:
    # This works even on a job that never lets go of the GIL, which would stop a thread of ours.
    faulthandler.dump_traceback_later(seconds + _GRACE, exit=True)
    try:
        return job(), None
    except Exception as error:
        error.add_note("".join(traceback.format_tb(error.__traceback__)))  # Pickle drops it.
        return None, error
    finally:
        faulthandler.cancel_dump_traceback_later()


def _exit_with_the_bot() -> None:
    if bot := multiprocessing.parent_process():
        bot.join()
        os._exit(0)
