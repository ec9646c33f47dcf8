"""Slash commands to which each game adds options of its own."""

from collections.abc import Callable, Coroutine, Iterable, Mapping
from inspect import Parameter, signature
from typing import Any, NamedTuple

from discord import app_commands


class CommandOption(NamedTuple):
    """An optional argument that one game adds to a shared command."""

    name: str
    kind: type
    description: str
    after: str = "interaction"
    """The shared argument that it follows. By default it leads Discord's list."""
    choices: Mapping[str, str] = {}
    """Each value's label, if it has a fixed few."""


def with_options(
    callback: Callable[..., Coroutine[Any, Any, None]], options: Iterable[CommandOption]
) -> Callable[..., Coroutine[Any, Any, None]]:
    """Has discord.py offer the options, which the callback then takes as keyword arguments."""
    own = signature(callback)
    by_name = {option.name: option for option in options}
    parameters = []
    for shared in own.parameters.values():
        if shared.kind is not Parameter.VAR_KEYWORD:
            parameters.append(shared)
            parameters += [
                Parameter(option.name, shared.kind, default=None, annotation=option.kind | None)
                for option in by_name.values()
                if option.after == shared.name
            ]
    vars(callback)["__signature__"] = own.replace(parameters=parameters)
    for name, option in by_name.items():
        app_commands.describe(**{name: option.description})(callback)
        if listed := [app_commands.Choice(name=n, value=v) for v, n in option.choices.items()]:
            app_commands.choices(**{name: listed})(callback)
    return callback
