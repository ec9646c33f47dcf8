"""The lobby's own part: races, start locations, settings, and how long a game will take."""

from collections.abc import Mapping
from dataclasses import replace
from types import MappingProxyType
from typing import Any

from discord import ui

from bot.durations import HOUR
from bot.posting.screen import Screen
from bot.tables.model import Player
from bot.tables.session import TableSession
from cogs.framework import text
from cogs.framework.command_options import CommandOption
from cogs.framework.context import InteractionContext
from cogs.framework.forms import Answers, choice_field
from cogs.framework.widgets import PLAIN, PRIMARY, button, menu, option
from cogs.game_ui import LobbyUI
from cogs.lobby.forecast import about_how_long
from cogs.men import words
from cogs.men.controls import ChooseRace, ChooseStart
from engine.men.model.board import standard_board
from engine.men.model.races import CHART, Race
from engine.men.model.setup import Deck, Entry, Options, Pace, pile_size, standard_pieces
from engine.men.players import SOLO_GOOD
from engine.men.text.lore import LORE
from engine.words import fold, pick

ROUNDS_BY_SEATS = {
    Deck.STANDARD: (15, 12, 14, 12, 10, 9, 9, 8, 7, 7),
    Deck.LEAN: (46, 24, 17, 11, 8, 6, 5, 5, 4, 4),
}
"""Medians of games between computers, with the standard pile. See docs/balance.md."""
SLOW_CLOCK = 6 * HOUR
_PACES = {
    Pace.PRINTED: ("Printed pace", "One card each, in turn, as the rulebook has it"),
    Pace.OPEN: ("Open pace (house rule)", "Everyone plays at once. Best for slow clocks"),
}
_DECKS = {
    Deck.STANDARD: "Rich in abilities, and fitted to the number of players",
    Deck.LEAN: "Few abilities and little growth, the same at every table",
}


class MenLobby(LobbyUI[Options, Entry]):
    """The choice of pace, pile and races."""

    entry_button = "Choose race"
    new_options = (
        CommandOption(
            "pace",
            str,
            "Of Monsters and Men: one card each in turn, or everyone at once",
            after="game",
            choices={
                "printed": "Printed: one card each, in turn",
                "open": "Open: everyone at once (house rule)",
            },
        ),
        CommandOption(
            "deck",
            str,
            "Of Monsters and Men: which deck to play with",
            after="deadline",
            choices={
                deck: f"{deck.capitalize()}: {about.lower()}" for deck, about in _DECKS.items()
            },
        ),
    )
    join_options = (
        CommandOption("race", str, "Of Monsters and Men: your race. Left out, one is dealt"),
        CommandOption("start", str, "Of Monsters and Men: one of your race's two start locations"),
    )

    preset_options = MappingProxyType(
        {"days": {"pace": Pace.PRINTED}, "quick": {"pace": Pace.OPEN}, "live": {"pace": Pace.OPEN}}
    )

    def waits(self, options: Options, seats: int) -> float:
        return _rounds(options, seats) * _waits_a_round(options.pace, seats)

    def pace(self, options: Options) -> str:
        return f"{options.pace} pace"

    def settings(self, options: Options, seats: int, deadline: int | None) -> list[str]:
        truce = "truce in round one (house rule)" if options.truce else "no truce"
        seated = max(seats, 1)
        pieces = standard_pieces(seated, options.deck)
        men = pile_size(options, pieces)
        rounds = _rounds(options, seated)
        deck = " · lean deck" if options.deck is Deck.LEAN else ""
        length = about_how_long(self.waits(options, seated), deadline)
        how = "one card each, in turn" if options.pace is Pace.PRINTED else "all at once"
        lines = [f"{_PACES[options.pace][0]}: {how} · {truce} · {men} Men{deck}"]
        if seats == 1:
            alone = f"Alone, it is a siege: survive, and try to end with {SOLO_GOOD} monsters."
            return [*lines, alone, "For a livelier game, add computer rivals under 🤖 Players."]
        lines.append(f"{seats} players take about {rounds} rounds: {length}.")
        if options.pace is Pace.PRINTED and (deadline is None or deadline >= SLOW_CLOCK):
            lines.append("With a slow clock, open pace (⚙️) is much quicker.")
        return lines

    def settings_fields(self, options: Options) -> list[ui.Label[Any]]:
        paces = [
            option(name, p, hint, chosen=p is options.pace) for p, (name, hint) in _PACES.items()
        ]
        truces = [
            option("On", "on", "Nobody is attacked in round one", chosen=options.truce),
            option("Off", "off", "As printed: a race may be out at once", chosen=not options.truce),
        ]
        piles = [
            option(
                f"{name.capitalize()}: {men} Men" if men else "Standard: fitted to the table",
                name,
                chosen=men == options.men,
            )
            for name, men in _piles().items()
        ]
        decks = [
            option(deck.capitalize(), deck, hint, chosen=deck is options.deck)
            for deck, hint in _DECKS.items()
        ]
        return [
            choice_field("pace", "Pace", paces),
            choice_field("truce", "Truce (house rule)", truces),
            choice_field("men", "Men", piles, hint="More Men make a longer, harder game."),
            choice_field("deck", "Deck", decks),
        ]

    def read_settings(self, answers: Answers, options: Options) -> Options:
        if pace := answers.choice("pace"):
            options = replace(options, pace=pick(pace, {p.value: p for p in Pace}, "pace"))
        if truce := answers.choice("truce"):
            options = replace(options, truce=truce == "on")
        if pile := answers.choice("men"):
            options = replace(options, men=pick(pile, _piles(), "pile of Men"))
        if deck := answers.choice("deck"):
            options = replace(options, deck=pick(deck, {d.value: d for d in Deck}, "deck"))
        return options

    def entry_line(self, entry: Entry | None, player: Player) -> str:
        if entry is None:
            return "any race"
        return f"{entry.race} of {entry.start}" if entry.start else entry.race

    async def seat_panel(
        self, ctx: InteractionContext, session: TableSession, screen: Screen
    ) -> None:
        add_race_picker(session, ctx.user, screen)

    def typed_entry(self, given: Mapping[str, str], entry: Entry | None) -> Entry:
        return read_entry(given.get("race"), given.get("start"), entry)

    def entry_choices(
        self, session: TableSession, option: str, given: Mapping[str, str]
    ) -> list[tuple[str, str]]:
        if option == "race":
            return [(f"{r} · {words.traits(r)}", r) for r in free_races(session, None)]
        races = [r for r in CHART if fold(r).startswith(fold(given.get("race", "")))]
        return [(f"{start} ({r})", start) for r in races for start in CHART[r].starts]


def free_races(session: TableSession, user: int | None) -> list[Race]:
    taken = [session.entry(p).race for p in session.table.players if p.entry and p.user != user]
    return [race for race in Race if race not in taken]


def add_race_picker(session: TableSession, user: int, screen: Screen) -> None:
    table, entry = session.table.id, session.entry(session.player_of(user))
    races = [
        option(
            f"{race} · {CHART[race].ability.label}",
            race,
            f"{LORE[race].motto}. {words.does(CHART[race].ability, race)}"
            f" At home in {CHART[race].favourite.label}.",
            emoji=words.EMOJI[CHART[race].ability],
            chosen=entry is not None and entry.race is race,
        )
        for race in free_races(session, user)
    ]
    about = "Each has a favourite terrain, where two fit together, and an ability."
    screen.say("### Choose your race", text.small(f"{about} Or wait, and one is dealt to you."))
    screen.row(menu("Races…", ChooseRace(table), races))
    if entry is None:
        return
    screen.say(*_introduction(entry.race)).rule().say("**Where do you start?**")
    for start in CHART[entry.race].starts:
        location, here = standard_board().at[start], start == entry.start
        land = ", ".join(terrain.label for terrain in location.terrain)
        risk = "Men can settle here at once" if location.is_plains else "Men must clear it first"
        control = ChooseStart(table, entry.race, start)
        choose = button("Chosen" if here else "Start here", control, PRIMARY if here else PLAIN)
        screen.beside(f"{start}\n{text.small(f'{land}. {risk}.')}", choose)


def _introduction(race: Race) -> list[str]:
    """A race's lore, what it can do, and how to play it."""
    lore, (_, _, favourite, ability) = LORE[race], CHART[race]
    return [
        f"### {words.EMOJI[ability]} {race}: {lore.motto.lower()}",
        f"*{lore.story}*",
        f"**{ability.label}:** {words.does(ability, race)} **Two fit in:** {favourite.label}.",
        f"💡 {lore.advice}",
    ]


def read_entry(race: str | None, start: str | None, entry: Entry | None) -> Entry:
    """The entry that was typed. A start alone names its race, for no two races share one."""
    if race:
        chosen = pick(race, {race.value: race for race in Race}, "race")
    else:
        chosen = pick(start or "", {s: r for r in Race for s in CHART[r].starts}, "start location")
    if not start:
        return entry if entry and entry.race is chosen else Entry(chosen)
    return Entry(chosen, pick(start, {place: place for place in standard_board().at}, "location"))


def _rounds(options: Options, seats: int) -> int:
    pieces = standard_pieces(seats, options.deck)
    share = pile_size(options, pieces) / pieces.men["standard"]
    return max(1, round(ROUNDS_BY_SEATS[options.deck][seats - 1] * share))


def _waits_a_round(pace: Pace, seats: int) -> float:
    """With plans, fitted to `python -m benchmarks.waits --no-orders --seats N`."""
    return 0.4 + 0.42 * seats if pace is Pace.PRINTED else 0.95 + 0.055 * seats


def _piles() -> dict[str, int | None]:
    """The choices of `Options.men`. Only the standard pile depends on the seats."""
    return {**standard_pieces().men, "standard": None}
