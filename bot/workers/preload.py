"""Imported only by the process that workers are forked from, to load once what they all need."""

import gc
import os
import signal
from importlib import import_module

from bot.workers import memory

# A host may signal every process at once, and the bot's last posts still need their pictures.
signal.signal(signal.SIGINT, signal.SIG_IGN)
signal.signal(signal.SIGTERM, signal.SIG_IGN)
os.environ["OPENBLAS_NUM_THREADS"] = "1"  # Read as numpy loads.

for module in (
    "bot.workers.processes",
    "bot.content.picture_copies",
    "bot.tables.steps",
    "rendering.sketch",
):
    import_module(module)
import_module("rendering.artists").warm_up()
memory.give_back()
gc.freeze()  # Or a worker's collector would touch, and so copy, every shared page.
