"""Gives discord.py the cogs' commands."""

from collections.abc import Sequence
from functools import wraps
from inspect import Parameter, Signature, signature
from typing import Any

import discord
from discord import app_commands

from cogs.framework.cog import Cog, CommandOption, Route, command
from cogs.framework.context import Interaction, InteractionContext
from cogs.framework.controls import ControlId
from engine.errors import Refused
from engine.language import N_, _


def plant(tree: app_commands.CommandTree[Any], cogs: Sequence[Cog]) -> None:
    """Adds every command and autocomplete, and answers a command that fails before it runs."""
    table = app_commands.Group(name="table", description=N_("For the host and moderators"))
    made = {}
    for declared, method in (found for cog in cogs for found in cog.marked("command")):
        made[declared.name] = built = _build(declared, method)
        (table if declared.name.startswith("table ") else tree).add_command(built)
    tree.add_command(app_commands.guild_only(table))
    for (name, option), method in (found for cog in cogs for found in cog.marked("completes")):
        for each in [option] if option else [it.name for it in made[name].parameters]:
            made[name].autocomplete(each)(_completer(method))
    report = tree.on_error

    @tree.error
    async def never_began(interaction: Interaction, error: app_commands.AppCommandError) -> None:
        if not isinstance(error, app_commands.TransformerError):
            await report(interaction, error)
        if interaction.type is discord.InteractionType.application_command:
            async with InteractionContext(interaction).answering():
                why = _(
                    "I could not use those options. Pick them from the list, and people "
                    "from this server."
                )
                raise Refused(why)


def _build(declared: command, method: Any) -> Any:
    kind, added = getattr(method, "handles", None), {it.name: it for it in declared.added()}

    @wraps(method, assigned=())  # Keeps what discord.py's own decorators have noted.
    async def run(interaction: Interaction, *message: Any, **given: Any) -> None:
        ctx = InteractionContext(interaction)
        async with ctx.answering(acknowledge=not declared.opens_form):
            if kind:
                await Route(kind, method).follow(ctx, ControlId(kind.action))
            else:
                await method(ctx, *message, **given)

    own = [*signature(method).parameters.values()][: 1 if kind else None]
    vars(run)["__signature__"] = _with_options(own, [*added.values()])
    if not declared.in_dms:
        app_commands.guild_only(run)
    if not declared.description:
        return app_commands.context_menu(name=declared.name)(run)
    app_commands.describe(**declared.described, **{n: o.description for n, o in added.items()})(run)
    for name, labels in {**declared.choices(), **{n: o.choices for n, o in added.items()}}.items():
        if listed := [app_commands.Choice(name=label, value=v) for v, label in labels.items()]:
            app_commands.choices(**{name: listed})(run)
    name = declared.name.removeprefix("table ")
    return app_commands.command(name=name, description=declared.description)(run)


def _with_options(own: Sequence[Parameter], added: Sequence[CommandOption]) -> Signature:
    """The games' options take the place of a `**` parameter, each after the one that it names."""
    parameters = []
    for shared in own:
        if shared.kind is not Parameter.VAR_KEYWORD:
            parameters.append(shared)
            parameters += [
                Parameter(option.name, shared.kind, default=None, annotation=option.kind | None)
                for option in added
                if option.after == shared.name
            ]
    return Signature(parameters)


def _completer(method: Any) -> Any:
    async def complete(interaction: Interaction, typed: str) -> Any:
        return await method(InteractionContext(interaction), typed)

    return complete
