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
from cogs.framework.cog import CommandOption
from cogs.framework.context import InteractionContext
from cogs.framework.forms import Answers, choice_field
from cogs.framework.widgets import PLAIN, PRIMARY, button, menu, option
from cogs.game_ui import LobbyUI
from cogs.lobby.forecast import about_how_long
from cogs.men import words
from cogs.men.controls import ChooseRace, ChooseStart
from engine.language import N_, N_noun, _, ngettext, noun
from engine.men.model.board import standard_board
from engine.men.model.races import CHART, Race
from engine.men.model.setup import Deck, Entry, Options, Pace, pile_size, standard_pieces
from engine.men.players.styles import SOLO_GOOD
from engine.men.text.lore import LORE
from engine.men.text.names import card_name, men, race_name, terrain_name
from engine.words import captioned, fold, pick, sentences, series, with_aside, with_stop

ROUNDS_BY_SEATS = {
    Deck.STANDARD: (15, 12, 14, 12, 10, 9, 9, 8, 7, 7),
    Deck.LEAN: (46, 24, 17, 11, 8, 6, 5, 5, 4, 4),
}
"""Medians of games between computers, with the standard pile. See docs/balance.md."""
SLOW_CLOCK = 6 * HOUR
_PACES = {
    "printed": N_("Printed pace: one card each, in turn"),
    "open": N_("Open pace (house rule): all at once"),
}
_DECKS = {
    "standard": N_("Standard: rich in abilities"),
    "lean": N_("Lean: few abilities, little growth"),
}
_PILES = {"gentle": N_("Gentle: {men}"), "harsh": N_("Harsh: {men}")}


class MenLobby(LobbyUI[Options, Entry]):
    """The choice of pace, pile and races."""

    entry_button = N_("Choose race")
    new_options = (
        CommandOption(
            "pace",
            str,
            N_("Of Monsters and Men: one card each in turn, or everyone at once"),
            after="game",
            choices=_PACES,
        ),
        CommandOption(
            "deck",
            str,
            N_("Of Monsters and Men: which deck to play with"),
            after="deadline",
            choices=_DECKS,
        ),
    )
    join_options = (
        CommandOption("race", str, N_("Of Monsters and Men: your race. Left out, one is dealt")),
        CommandOption(
            "start", str, N_("Of Monsters and Men: one of your race's two start locations")
        ),
    )

    preset_options = MappingProxyType(
        {"days": {"pace": Pace.PRINTED}, "quick": {"pace": Pace.OPEN}, "live": {"pace": Pace.OPEN}}
    )

    def waits(self, options: Options, seats: int, computers: int) -> float:
        return _rounds(options, seats) * _waits_a_round(options.pace, seats - computers)

    def pace(self, options: Options) -> str:
        return _("printed pace") if options.pace is Pace.PRINTED else _("open pace")

    def settings(
        self, options: Options, seats: int, computers: int, deadline: int | None
    ) -> list[str]:
        facts = [
            _(_PACES[options.pace]),
            _("truce in round one (house rule)") if options.truce else _("no truce"),
            men(pile_size(options, standard_pieces(max(seats, 1), options.deck))),
            _("lean deck") if options.deck is Deck.LEAN else None,
        ]
        lines = [" · ".join(filter(None, facts))]
        if seats == 1:
            alone = _("Alone, it is a siege: try to end with {goal} monsters.", goal=SOLO_GOOD)
            return [*lines, alone, _("For a livelier game, add computer rivals under 🤖 Players.")]
        takes = ngettext(
            "{count} player takes about {rounds}.",
            "{count} players take about {rounds}.",
            seats,
            rounds=ngettext("{count} round", "{count} rounds", _rounds(options, max(seats, 1))),
        )
        waits = self.waits(options, max(seats, 1), computers)
        lines.append(sentences(takes, about_how_long(waits, deadline)))
        if options.pace is Pace.PRINTED and (deadline is None or deadline >= SLOW_CLOCK):
            lines.append(_("With a slow clock, open pace (⚙️) is much quicker."))
        return lines

    def settings_fields(self, options: Options) -> list[ui.Label[Any]]:
        paces = [option(_(name), it, chosen=it == options.pace) for it, name in _PACES.items()]
        printed = _("As printed: a race may be out at once")
        truces = [
            option(_("On"), "on", _("Nobody is attacked in round one"), chosen=options.truce),
            option(_("Off"), "off", printed, chosen=not options.truce),
        ]
        piles = [
            option(
                _(_PILES[name], men=men(size)) if size else _("Standard: fitted to the table"),
                name,
                chosen=size == options.men,
            )
            for name, size in _piles().items()
        ]
        decks = [option(_(name), it, chosen=it == options.deck) for it, name in _DECKS.items()]
        return [
            choice_field("pace", _("Pace"), paces),
            choice_field("truce", _("Truce (house rule)"), truces),
            choice_field("men", noun("Men"), piles, hint=_("More Men make a longer, harder game.")),
            choice_field("deck", _("Deck"), decks),
        ]

    def read_settings(self, answers: Answers, options: Options) -> Options:
        if pace := answers.choice("pace"):
            options = replace(options, pace=pick(pace, {p.value: p for p in Pace}, N_noun("pace")))
        if truce := answers.choice("truce"):
            options = replace(options, truce=truce == "on")
        if pile := answers.choice("men"):
            options = replace(options, men=pick(pile, _piles(), N_noun("pile of Men")))
        if deck := answers.choice("deck"):
            options = replace(options, deck=pick(deck, {d.value: d for d in Deck}, N_noun("deck")))
        return options

    def entry_line(self, entry: Entry | None, player: Player) -> str:
        if entry is None:
            return _("any race")
        race = race_name(entry.race)
        return _("{race} of {place}", race=race, place=entry.start) if entry.start else race

    async def seat_panel(
        self, ctx: InteractionContext, session: TableSession, screen: Screen
    ) -> None:
        table, entry = session.table.id, session.entry(session.player_of(ctx.user))
        races = [
            option(
                f"{race_name(race)} · {card_name(CHART[race].ability)}",
                race,
                _(
                    "{motto}. {ability} At home in {terrain}.",
                    motto=_(LORE[race].motto),
                    ability=words.does(CHART[race].ability, race),
                    terrain=terrain_name(CHART[race].favourite),
                ),
                emoji=words.EMOJI[CHART[race].ability],
                chosen=entry is not None and entry.race is race,
            )
            for race in _free_races(session, ctx.user)
        ]
        about = _(
            "Each has a favourite terrain, where two fit together, and an ability. "
            "Or wait, and one is dealt to you."
        )
        screen.say(_("### Choose your race"), text.small(about))
        screen.row(menu(_("Races…"), ChooseRace(table), races))
        if entry is None:
            return
        screen.say(*_introduction(entry.race)).rule().say(_("**Where do you start?**"))
        for start in CHART[entry.race].starts:
            location, here = standard_board().at[start], start == entry.start
            land = series(map(terrain_name, location.terrain))
            risk = (
                _("Men can settle here at once.")
                if start in standard_board().plains
                else _("Men must clear it first.")
            )
            control = ChooseStart(table, entry.race, start)
            choose = button(
                _("Chosen") if here else _("Start here"), control, PRIMARY if here else PLAIN
            )
            screen.beside(f"{start}\n{text.small(sentences(with_stop(land), risk))}", choose)

    def typed_entry(self, given: Mapping[str, str], entry: Entry | None) -> Entry:
        return read_entry(given.get("race"), given.get("start"), entry)

    def entry_choices(
        self, session: TableSession, option: str, given: Mapping[str, str]
    ) -> list[tuple[str, str]]:
        if option == "race":
            return [(f"{race_name(r)} · {words.traits(r)}", r) for r in _free_races(session, None)]
        typed = fold(given.get("race", ""))
        races = dict.fromkeys(r for name, r in _races().items() if fold(name).startswith(typed))
        return [
            (with_aside(start, race_name(r)), start) for r in races for start in CHART[r].starts
        ]


def _free_races(session: TableSession, user: int | None) -> list[Race]:
    taken = [session.entry(p).race for p in session.table.players if p.entry and p.user != user]
    return [race for race in Race if race not in taken]


def _introduction(race: Race) -> list[str]:
    """A race's lore, what it can do, and how to play it."""
    lore, ability = LORE[race], CHART[race].ability
    fit = _("**Two fit in:** {terrain}.", terrain=terrain_name(CHART[race].favourite))
    return [
        f"### {words.EMOJI[ability]} {captioned(race_name(race), _(lore.motto))}",
        f"*{_(lore.story)}*",
        f"**{captioned(card_name(ability))}** {sentences(words.does(ability, race), fit)}",
        f"💡 {_(lore.advice)}",
    ]


def read_entry(race: str | None, start: str | None, entry: Entry | None) -> Entry:
    """The entry that was typed. A start alone names its race, for no two races share one."""
    if race:
        chosen = pick(race, _races(), N_noun("race"))
    else:
        starts = {place: it for it in Race for place in CHART[it].starts}
        chosen = pick(start or "", starts, N_noun("start location"))
    if not start:
        return entry if entry and entry.race is chosen else Entry(chosen)
    places = {place: place for place in standard_board().at}
    return Entry(chosen, pick(start, places, N_noun("location")))


def _races() -> dict[str, Race]:
    """Each race by its name in the language in use, and in English."""
    return {name: race for race in Race for name in (race_name(race), race.value)}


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
