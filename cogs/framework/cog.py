"""The base of our cogs, and how a method becomes the handler of a control."""

from collections.abc import Awaitable, Callable, Iterator
from typing import Any, NamedTuple, TypeAlias, TypeVar

from discord.ext import commands

from bot.client import Monstertable
from cogs.framework.context import InteractionContext

Method = TypeVar("Method", bound=Callable[[Any, InteractionContext], Awaitable[None]])
Handler: TypeAlias = Callable[[InteractionContext], Awaitable[None]]


class Route(NamedTuple):
    action: str
    opens_form: bool
    """A form must be the first response, so the handler is not acknowledged beforehand."""


def handles(action: str, *, opens_form: bool = False) -> Callable[[Method], Method]:
    def mark(method: Method) -> Method:
        vars(method)["route"] = Route(action, opens_form)
        return method

    return mark


class Cog(commands.Cog):
    def __init__(self, bot: Monstertable) -> None:
        self.bot = bot

    def routes(self) -> Iterator[tuple[Route, Handler]]:
        for name, method in vars(type(self)).items():
            if isinstance(route := getattr(method, "route", None), Route):
                yield route, getattr(self, name)
