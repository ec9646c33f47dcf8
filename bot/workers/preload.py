"""Imported only by the process that workers are forked from, to load once what they all need."""

import gc
from importlib import import_module

from bot.workers import child, memory

child.prepare()
for module in ("bot.content.picture_copies", "bot.tables.steps", "rendering.sketch"):
    import_module(module)
import_module("rendering.artists").warm_up()
memory.release_freed()
gc.freeze()  # Or a worker's collector would touch, and so copy, every shared page.
