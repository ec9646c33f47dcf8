"""Reads the command line. Bad input ends in one line and a non-zero exit."""

import argparse
import os
import sys
from collections.abc import Sequence
from importlib import import_module
from importlib.metadata import version
from io import TextIOWrapper
from typing import NoReturn

from engine.errors import Refused

COMMANDS = {
    "run": "start the bot on Discord",
    "demo": "play with the same bot in a local browser, with no token",
    "doctor": "check the settings, the storage, the token and a channel; print the invite link",
    "health": "say whether the running bot is well, for a container's health check",
    "backup": "copy everything to one file, even while the bot runs",
    "restore": "put a backup in place",
    "replay": "check a game's record against the rules, and draw its time-lapse",
    "review": "find one seat's costliest decisions in a game's record",
    "simulate": "play games between computer players",
    "puzzle": "print a day's puzzle, or check a solution",
    "sketch": "read a drawing as the bot would",
}
"""Each is a module beside this one, with `run`, and `add_arguments` if it takes any."""


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(2, f"{self.prog}: {message} (see --help)\n")


def main(argv: Sequence[str] | None = None) -> int:
    if isinstance(sys.stdout, TextIOWrapper):  # A name may be beyond an old console's alphabet.
        sys.stdout.reconfigure(errors="replace")
    os.environ["OPENBLAS_NUM_THREADS"] = "1"  # Its threads would spin, and our arrays are small.
    words = list(sys.argv[1:] if argv is None else argv)
    if words[:1] == ["help"]:
        words = [*words[1:], "--help"]
    parser = _Parser(prog="monstertable", description="Two tabletop games for Discord.")
    parser.add_argument("--version", action="version", version=version("monstertable"))
    commands = parser.add_subparsers(required=True, metavar="COMMAND")
    for name, about in COMMANDS.items():
        command = commands.add_parser(name, help=about, description=about)
        if words[:1] == [name]:  # Only the chosen command pays for its imports.
            module = import_module(f"bot.cli.{name}")
            if hasattr(module, "add_arguments"):
                module.add_arguments(command)
            command.set_defaults(run=module.run)
    if not words:
        parser.error(f"name a command: {', '.join(COMMANDS)}")
    args = parser.parse_args(words)
    try:
        args.run(args)
    except BrokenPipeError:
        sys.stdout = None  # Its reader has gone, so flushing it at exit would fail again.
        return 1
    except KeyboardInterrupt:
        return 130
    except (Refused, OSError) as error:
        reason = str(error)
        if isinstance(error, OSError) and error.filename:
            reason = f"{error.filename}: {error.strerror}."
        print("monstertable:", *reason.split(), file=sys.stderr)
        return 1
    return 0
