"""The lobby's own part: races, start locations, settings, and how long a game will take."""

from dataclasses import replace
from typing import Any

from discord import ui

from bot.durations import HOUR
from bot.gateway.screen import Screen
from bot.tables.session import TableSession
from cogs.framework import text
from cogs.framework.controls import PLAIN, PRIMARY, button, menu, option, to
from cogs.framework.forms import Answers, choice_field
from cogs.games.men import words
from cogs.screens.forecast import about_how_long
from engine.men.model.board import standard_board
from engine.men.model.races import CHART, Race
from engine.men.model.setup import Entry, Options, Pace, standard_pieces
from engine.men.players import SOLO_GOOD
from engine.words import pick

ROUNDS_BY_SEATS = (46, 24, 17, 11, 8, 6, 5, 5, 4, 4)
"""Medians from `monstertable simulate men --players N`."""
SLOW_CLOCK = 6 * HOUR
_PACES = {
    Pace.PRINTED: ("Printed pace", "One card each, in turn, as the rulebook has it"),
    Pace.OPEN: ("Open pace (house rule)", "Everyone plays at once. Best for slow clocks"),
}


def free_races(session: TableSession, user: int | None) -> list[Race]:
    taken = [session.entry(p).race for p in session.table.players if p.entry and p.user != user]
    return [race for race in Race if race not in taken]


def add_race_picker(session: TableSession, user: int, screen: Screen) -> None:
    table, entry = session.table.id, session.entry(session.player_of(user))
    races = [
        option(
            f"{race} · {CHART[race].ability.label}",
            race,
            f"{CHART[race].favourite.label}. {words.does(CHART[race].ability, race)}",
            emoji=words.EMOJI[CHART[race].ability],
            chosen=entry is not None and entry.race is race,
        )
        for race in free_races(session, user)
    ]
    about = "Each has a favourite terrain, where two fit together, and an ability."
    screen.say("### Choose your race", text.small(f"{about} Or wait, and one is dealt to you."))
    screen.row(menu("Races…", to("men.race", table), races))
    if entry is None:
        return
    screen.say("**Where do you start?**")
    for start in CHART[entry.race].starts:
        location, here = standard_board().at[start], start == entry.start
        land = ", ".join(terrain.label for terrain in location.terrain)
        risk = "Men can settle here at once" if location.is_plains else "Men must clear it first"
        control = to("men.start", table, entry.race, start)
        choose = button("Chosen" if here else "Start here", control, PRIMARY if here else PLAIN)
        screen.beside(f"{start}\n{text.small(f'{land}. {risk}.')}", choose)


def read_entry(race: str | None, start: str | None, entry: Entry | None) -> Entry:
    """A start location alone names its race, for no two races share one."""
    if race:
        chosen = pick(race, {race.value: race for race in Race}, "race")
    else:
        chosen = pick(start or "", {s: r for r in Race for s in CHART[r].starts}, "start location")
    if not start:
        return entry if entry and entry.race is chosen else Entry(chosen)
    return Entry(chosen, pick(start, {place: place for place in standard_board().at}, "location"))


def settings(options: Options, seats: int, deadline: int | None) -> list[str]:
    truce = "truce in round one (house rule)" if options.truce else "no truce"
    rounds = ROUNDS_BY_SEATS[max(seats, 1) - 1]
    length = about_how_long(rounds * _waits_a_round(options.pace, seats), deadline)
    how = "one card each, in turn" if options.pace is Pace.PRINTED else "all at once"
    lines = [f"{_PACES[options.pace][0]}: {how} · {truce} · {_men(options)} Men"]
    if seats == 1:
        alone = f"Alone you will hardly lose, so play for a score: end with {SOLO_GOOD} monsters."
        return [*lines, alone, "For a real contest, add computer rivals under 🤖 Players."]
    lines.append(f"{seats} players take about {rounds} rounds: {length}.")
    if options.pace is Pace.PRINTED and (deadline is None or deadline >= SLOW_CLOCK):
        lines.append("With a slow clock, open pace (⚙️) is much quicker.")
    return lines


def settings_fields(options: Options) -> list[ui.Label[Any]]:
    paces = [option(name, p, hint, chosen=p is options.pace) for p, (name, hint) in _PACES.items()]
    truces = [
        option("On", "on", "Nobody is attacked in round one", chosen=options.truce),
        option("Off", "off", "As printed: a race may be out at once", chosen=not options.truce),
    ]
    piles = [
        option(f"{name.capitalize()}: {men} Men", name, chosen=men == _men(options))
        for name, men in standard_pieces().men.items()
    ]
    return [
        choice_field("pace", "Pace", paces),
        choice_field("truce", "Truce (house rule)", truces),
        choice_field("men", "Men", piles, hint="More Men make a longer, harder game."),
    ]


def read_settings(answers: Answers, options: Options) -> Options:
    if pace := answers.choice("pace"):
        options = replace(options, pace=pick(pace, {p.value: p for p in Pace}, "pace"))
    if truce := answers.choice("truce"):
        options = replace(options, truce=truce == "on")
    if pile := answers.choice("men"):
        options = replace(options, men=pick(pile, standard_pieces().men, "pile of Men"))
    return options


def _waits_a_round(pace: Pace, seats: int) -> float:
    """With plans, fitted to `python -m benchmarks.waits --seats N`."""
    return 0.7 * seats if pace is Pace.PRINTED else 0.95 + 0.055 * seats


def _men(options: Options) -> int:
    return options.men or standard_pieces().men["standard"]
