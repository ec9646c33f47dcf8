"""The base of our cogs, and how a method becomes a command or the handler of a control."""

import asyncio
from collections.abc import Awaitable, Callable, Coroutine, Hashable, Iterable, Iterator, Mapping
from inspect import signature
from typing import Any, Generic, NamedTuple, TypeAlias, TypeVar, overload
from weakref import WeakValueDictionary

from discord.ext import commands

from bot.client import Monstertable
from cogs.framework.context import InteractionContext
from cogs.framework.controls import Control, ControlId

Kind = TypeVar("Kind", bound=Control)
Owner = TypeVar("Owner")
Method = TypeVar("Method", bound=Callable[..., Awaitable[Any]])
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


class CommandOption(NamedTuple):
    """An optional argument that one game adds to a shared command."""

    name: str
    kind: type
    description: str
    after: str = "ctx"
    """The shared argument that it follows. By default it leads Discord's list."""
    choices: Mapping[str, str] = {}
    """Each value's label, if it has a fixed few."""


class command:
    """Marks a method as a slash command, or with no description as one in a message's Apps menu.

    It takes the context and then its options, which `described` explains. One that also `handles`
    a control has no options, and acts as that control does without arguments. `choices` gives the
    labels of options' values, and `added` the games' own options. Both are asked at start-up.
    """

    def __init__(
        self,
        name: str,
        description: str = "",
        /,
        *,
        in_dms: bool = False,
        opens_form: bool = False,
        choices: Callable[[], Mapping[str, Mapping[str, str]]] = dict,
        added: Callable[[], Iterable[CommandOption]] = tuple,
        **described: str,
    ) -> None:
        self.name, self.description, self.described = name, description, described
        self.in_dms, self.opens_form, self.choices, self.added = in_dms, opens_form, choices, added

    def __call__(self, method: Method) -> Method:
        vars(method)["command"] = self
        return method


def completes(name: str, option: str | None = None) -> Callable[[Method], Method]:
    """Marks a method as the autocomplete of a command's option, or with none of them all."""

    def mark(method: Method) -> Method:
        vars(method)["completes"] = name, option
        return method

    return mark


class Cog(commands.Cog):
    """A group of commands, and the handlers of their controls."""

    def __init__(self, bot: Monstertable) -> None:
        self.bot = bot
        self._locks: WeakValueDictionary[Hashable, asyncio.Lock] = WeakValueDictionary()

    def in_turn(self, *key: Hashable) -> asyncio.Lock:
        """The lock that all presses with this key share, so that two at once act only once."""
        return self._locks.setdefault(key, asyncio.Lock())

    def marked(self, mark: str) -> Iterator[tuple[Any, Any]]:
        """What one of the decorators above has noted on each method, and that method."""
        for name, method in vars(type(self)).items():
            if noted := getattr(method, mark, None):
                yield noted, getattr(self, name)

    def routes(self) -> list[Route]:
        return [Route(*found) for found in self.marked("handles")]
