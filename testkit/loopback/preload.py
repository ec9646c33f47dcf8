"""Imported only by the process that bots are forked from, to load once what they all need."""

import gc
from importlib import import_module

for module in ("bot.cli.run", "bot.hosting.serving", "cogs.extension", "testkit.soak.killer"):
    import_module(module)
gc.freeze()  # Or a bot's collector would touch, and so copy, every shared page.
