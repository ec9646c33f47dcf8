"""The one extension that the client loads: every cog that a module of this package defines."""

from importlib import import_module
from pkgutil import walk_packages

import cogs
from bot.client import Monstertable
from cogs.framework import tree
from cogs.framework.cog import Cog
from cogs.framework.router import Router
from cogs.posts.composer import PostComposer

for _module in walk_packages(cogs.__path__, "cogs."):
    import_module(_module.name)


async def setup(bot: Monstertable) -> None:
    bot.composer = PostComposer(bot)
    found = [kind(bot) for kind in Cog.__subclasses__() if kind is not Router]
    tree.plant(bot.tree, found)
    for cog in (*found, Router(bot, found)):
        await bot.add_cog(cog)
