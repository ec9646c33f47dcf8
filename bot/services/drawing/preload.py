"""Imported only by the process that workers are forked from, to load once what they all need."""

import ctypes
import gc
import os
import signal
from contextlib import suppress
from importlib import import_module

# A host may signal every process at once, and the bot's last posts still need their pictures.
signal.signal(signal.SIGINT, signal.SIG_IGN)
signal.signal(signal.SIGTERM, signal.SIG_IGN)
os.environ["OPENBLAS_NUM_THREADS"] = "1"  # Read as numpy loads.

for module in (
    "bot.services.drawing.workers",
    "bot.store.picture_copies",
    "bot.store.steps",
    "rendering.sketch",
):
    import_module(module)
import_module("rendering.artists").warm_up()
with suppress(AttributeError):  # Only glibc has it. It gives back what the warming up has freed.
    ctypes.CDLL(None).malloc_trim(0)
gc.freeze()  # Or a worker's collector would touch, and so copy, every shared page.
