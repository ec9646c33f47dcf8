"""docs/playing.md is true to the bot, and the names that people rely on stay as they are."""

import argparse
import json
import re
from importlib import import_module
from pathlib import Path

import pytest
from discord import app_commands

from bot.cli.main import COMMANDS
from bot.durations import MINUTE, spell_duration
from bot.people import preferences
from bot.tables import model
from bot.tables.rules import clocks, invitations, offers, pinging, seats

ROOT = Path(__file__).parents[1]
MANUAL = (ROOT / "docs" / "playing.md").read_text(encoding="utf-8")

# More may be added, so long as it is optional.
PROMISED = {
    "new": "game:string [pace:string] [computers:integer] [deadline:string] [laps:integer] "
    "[thread:boolean]",
    "join": "[race:string] [start:string]",
    "play": "move:string",
    "monster": "[sketch:attachment] [name:string] [size:integer] [eat:integer] [move:integer] "
    "[grab:integer] [eats:string] [carries:string]",
    "stuff": "[scene:string] [dice:integer] [picture:attachment] [likes:string]",
    "plan": "[moves:string]",
    "rules": "[topic:string]",
}
PROMISED_BARE = (
    "leave, start, hand, board, games, recap, away, settings, help, replay, export, gallery, "
    "stats, forget-me, table pause, table resume, table end, table nudge, table remove-picture"
)
PROMISED_LINES = (
    "run",
    "demo --port 8000 --no-browser",
    "doctor",
    "simulate men --players 4 --games 1 --seed 1 --pace open --seats steady,random --records DIR",
    "simulate party --players 4 --games 1 --seed 1 --json",
    "sketch FILE --card OUT.png --crop OUT.png --json",
    "replay RECORD --out FILE",
    "backup FILE",
    "restore FILE",
)


def documented(heading):
    """What is quoted in the first column of a section's table."""
    section = MANUAL.split(f"## {heading}\n")[1].split("\n## ")[0]
    cells = re.findall(r"^\| (`.*?) \|", section, re.MULTILINE)
    return {quoted for cell in cells for quoted in re.findall("`(.+?)`", cell)}


def slash_commands(club):
    walked = club.bot.tree.walk_commands()
    return {c.qualified_name: c for c in walked if isinstance(c, app_commands.Command)}


def options(command, spelling="{0.display_name}"):
    return [
        (spelling if option.required else f"[{spelling}]").format(option)
        for option in command.parameters
    ]


def parser_of(name):
    parser = argparse.ArgumentParser(add_help=False)
    if hasattr(module := import_module(f"bot.cli.{name}"), "add_arguments"):
        module.add_arguments(parser)
    return parser


async def test_the_manual_lists_every_slash_command_with_its_options(club):
    real = {" ".join([f"/{name}", *options(c)]) for name, c in slash_commands(club).items()}
    real |= {c.name for c in club.bot.tree.get_commands() if type(c) is app_commands.ContextMenu}
    assert documented("Slash commands") == real


def test_the_manual_lists_every_subcommand_with_its_options():
    def usage(name):
        words = ["monstertable", name]
        for action in parser_of(name)._actions:
            if action.option_strings:
                option = f"{action.option_strings[0]} {action.metavar}".replace(" None", "")
                words.append(option if action.required else f"[{option}]")
            else:
                words.append(action.metavar or action.dest.upper())
        return " ".join(words)

    assert documented("Command line") == set(map(usage, COMMANDS))


def test_the_manual_lists_every_key_of_a_record():
    records = (ROOT / "tests" / "records").glob("*.json")
    assert documented("Records") == {key for r in records for key in json.loads(r.read_bytes())}


@pytest.mark.parametrize(
    ("phrase", "spans"),
    [
        ("{} a turn", [model.USUAL_DEADLINE]),
        ("{} to {}, or none", [model.SHORTEST_DEADLINE, model.LONGEST_DEADLINE]),
        ("no deadline, after {}", [clocks.REMINDER_WITHOUT_DEADLINE]),
        ("once in {}", [pinging.NUDGE_GAP]),
        ("Up to {} a day", [preferences.LONGEST_QUIET_MINUTES * MINUTE]),
        ("you then get {}", [clocks.LONGEST_GRACE]),
        ("for up to {}", [preferences.LONGEST_AWAY]),
        (f"After {seats.MISSES_BEFORE_KEPT} misses", []),
        ("has {} to accept", [offers.OFFER_LASTS]),
        ("once in {} a lobby", [invitations.LOBBY_CALL_GAP]),
        ("once in {} a server", [invitations.SERVER_CALL_GAP]),
        ("idle for {} gets a warning, and ends {} later", [clocks.IDLE_GAME, clocks.GAME_NOTICE]),
        ("warned after {}, and closes {} later", [clocks.IDLE_LOBBY, clocks.LOBBY_NOTICE]),
    ],
)
def test_the_manual_gives_the_true_times(phrase, spans):
    assert phrase.format(*map(spell_duration, spans)) in MANUAL


async def test_the_promised_commands_keep_their_names_and_options(club):
    commands = slash_commands(club)
    for name, promised in (dict.fromkeys(PROMISED_BARE.split(", "), "") | PROMISED).items():
        real = set(options(commands[name], "{0.display_name}:{0.type.name}"))
        assert set(promised.split()) <= real, name
        assert all(added.startswith("[") for added in real - set(promised.split())), name
    assert "table replace" in commands
    assert "Use as my monster" in [command.name for command in club.bot.tree.get_commands()]
    for option, values in (("game", ["men", "party"]), ("pace", ["printed", "open"])):
        assert [c.value for c in commands["new"].get_parameter(option).choices] == values
    for name, option in (("play", "move"), ("rules", "topic")):
        assert commands[name].get_parameter(option).autocomplete


@pytest.mark.parametrize("line", PROMISED_LINES)
def test_the_promised_command_lines_are_understood(line):
    name, *words = line.split()
    assert name in COMMANDS
    assert parser_of(name).parse_known_args(words)[1] == []
