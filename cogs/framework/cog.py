"""The base of our cogs, and how a method becomes a command or the handler of a control."""

from collections.abc import Awaitable, Callable, Coroutine, Iterator
from inspect import signature
from typing import Any, Generic, NamedTuple, TypeAlias, TypeVar, overload

from discord import app_commands
from discord.ext import commands
from discord.utils import MISSING

from bot.client import Monstertable
from cogs.framework.context import InteractionContext
from cogs.framework.controls import Control, ControlId

Kind = TypeVar("Kind", bound=Control)
Owner = TypeVar("Owner")
Answer: TypeAlias = Coroutine[Any, Any, None]
_Plain: TypeAlias = Callable[[Owner, InteractionContext], Answer]
_WithControl: TypeAlias = Callable[[Owner, InteractionContext, Kind], Answer]


class Route(NamedTuple):
    """A kind of control, and the method that handles it."""

    kind: type[Control]
    handler: Callable[..., Awaitable[None]]

    async def follow(self, ctx: InteractionContext, pressed: ControlId) -> None:
        control = self.kind.of(pressed)
        wants_control = len(signature(self.handler).parameters) > 1
        await (self.handler(ctx, control) if wants_control else self.handler(ctx))


class handles(Generic[Kind]):
    """Marks a method as a control's handler. It takes the context, and the control if it likes."""

    def __init__(self, kind: type[Kind]) -> None:
        self._kind = kind

    @overload
    def __call__(self, method: _Plain[Owner]) -> _Plain[Owner]: ...
    @overload
    def __call__(self, method: _WithControl[Owner, Kind]) -> _WithControl[Owner, Kind]: ...
    def __call__(self, method: Any) -> Any:
        method.handles = self._kind
        return method


def server_command(
    description: str, name: str = MISSING
) -> Callable[[Callable[..., Answer]], app_commands.Command[Any, ..., None]]:
    """Makes a method a slash command that Discord offers only in servers."""
    declare = app_commands.command(name=name, description=description)
    return lambda method: declare(app_commands.guild_only(method))


class Cog(commands.Cog):
    """A group of commands, and the handlers of their controls."""

    def __init__(self, bot: Monstertable) -> None:
        self.bot = bot

    def routes(self) -> Iterator[Route]:
        for name, method in vars(type(self)).items():
            if kind := getattr(method, "handles", None):
                yield Route(kind, getattr(self, name))
