"""Tells the bot's CPU time from the simulator's, although they share a process."""

import asyncio
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from importlib import import_module
from typing import Any
from unittest.mock import patch

_ROUTER = import_module("simcord.http.router")
_BOT_SCOPE = import_module("simcord.env")._BOT_SCOPE


@contextmanager
def metering() -> Iterator[Callable[[], float]]:
    """Yields a clock of the bot's turns on the event loop, and of every other thread.

    simcord marks the bot's tasks, and answers their requests in one function, which is left out.
    """
    run, dispatch = asyncio.Handle._run, _ROUTER.dispatch
    on_the_loop = 0.0

    def timed_run(handle: Any) -> None:
        nonlocal on_the_loop
        is_the_bots, began = handle._context.get(_BOT_SCOPE), time.thread_time()
        run(handle)
        if is_the_bots:
            on_the_loop += time.thread_time() - began

    def untimed_dispatch(*args: Any, **options: Any) -> Any:
        nonlocal on_the_loop
        began = time.thread_time()
        try:
            return dispatch(*args, **options)
        finally:
            on_the_loop -= time.thread_time() - began

    with (
        patch.object(asyncio.Handle, "_run", timed_run),
        patch.object(_ROUTER, "dispatch", untimed_dispatch),
    ):
        yield lambda: on_the_loop + time.process_time() - time.thread_time()
