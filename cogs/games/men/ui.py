"""Of Monsters and Men, as the shared cogs see it."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import zip_longest
from typing import Any

from discord import ui

from bot.gateway.screen import Screen
from bot.tables.model import Player
from bot.tables.session import TableSession
from cogs.framework import text
from cogs.framework.context import InteractionContext
from cogs.framework.forms import Answers
from cogs.games.interface import GameUI
from cogs.games.men import hand, lobby, results, tips, words
from cogs.games.men.modes import Choosing
from engine.men.model.events import Event, Lost
from engine.men.model.moves import Move, Verb
from engine.men.model.races import CHART
from engine.men.model.setup import Entry, Options, Pace
from engine.men.model.view import View
from engine.men.planning.plan import preview, previewed_moves
from engine.men.players import SOLO_GOOD
from engine.men.rules import legal
from engine.men.text.narration import losses
from engine.men.text.notation import spell
from engine.protocol import Json, Seat
from engine.words import counted, fold, listed
from rendering.men import MenArtist
from rendering.picture import Picture, Scene


class MenUI(GameUI[Options, Entry, View, Event]):
    key = "men"
    emoji = "🏰"
    colour = 0x3F7D4E
    blurb = "Men are spreading across Europe. Keep one monster alive until they stop, and you win."
    entry_button = "Choose race"
    tidies_pictures = True

    def settings(self, options: Options, seats: int, deadline: int | None) -> list[str]:
        return lobby.settings(options, seats, deadline)

    def settings_fields(self, options: Options) -> list[ui.Label[Any]]:
        return lobby.settings_fields(options)

    def read_settings(self, answers: Answers, options: Options) -> Options:
        return lobby.read_settings(answers, options)

    def entry_line(self, entry: Entry | None, player: Player) -> str:
        if entry is None:
            return "any race"
        return f"{entry.race} of {entry.start}" if entry.start else entry.race

    async def seat_panel(
        self, ctx: InteractionContext, session: TableSession, screen: Screen
    ) -> None:
        lobby.add_race_picker(session, ctx.user, screen)

    def typed_entry(self, race: str | None, start: str | None, entry: Entry | None) -> Entry:
        return lobby.read_entry(race, start, entry)

    def entry_choices(self, session: TableSession, race: str | None) -> list[tuple[str, str]]:
        if race is None:
            return [(f"{r} · {words.traits(r)}", r) for r in lobby.free_races(session, None)]
        races = [r for r in CHART if fold(r).startswith(fold(race))]
        return [(f"{start} ({r})", start) for r in races for start in CHART[r].starts]

    def seat_name(self, view: View, seat: Seat) -> str:
        return view.standings[seat].race

    def progress(self, view: View) -> str:
        left = view.position.men_left
        men = f"{counted(left, 'Man', 'Men')} to come" if left else "the last round: survive it!"
        if view.result:
            return f"Round {view.round} · game over"
        solo = f" · score {len(view.position.monsters)}, aim for {SOLO_GOOD}"
        return f"Round {view.round} · {men}{solo if len(view.standings) == 1 else ''}"

    def wanted_for(self, view: View) -> str:
        return "play your cards." if view.options.pace is Pace.OPEN else "your turn."

    def describe(self, view: View, names: Sequence[str]) -> list[str]:
        position = view.position
        lines = [f"**{self.progress(view)}**"]
        for name, (race, cards, stopped, out) in zip(names, view.standings, strict=True):
            homes = listed(_tallied(words.counter(m, position) for m in position.monsters_of(race)))
            hand_size = counted(cards, "card") + (", stopped" if stopped else "")
            state = "died out" if out else f"{homes} · {hand_size}"
            lines.append(f"**{race}** ({text.plain(name)}): {state}")
        room = [p for p in position.room_for_men() if not (view.truce and position.monsters_at(p))]
        for heading, places in (
            ("Men", _tallied(sorted(Counter(position.men).elements()))),
            ("Room for Men", sorted(room)),
            ("Forest", sorted(position.forest())),
        ):
            lines.append(text.small(f"**{heading}:** {', '.join(places) or 'none'}"))
        return lines

    def results(self, standings: Sequence[Json]) -> Iterator[str]:
        return results.results(standings)

    def panel(self, session: TableSession, seat: Seat, screen: Screen) -> None:
        hand.add_hand(Choosing.of(session, seat), screen)

    def wants_picture(self, session: TableSession, seat: Seat, news: Sequence[Event]) -> bool:
        post_is_held = (session.table.tell_at or 0) > session.now
        return bool(news or session.plan(seat).steps or post_is_held)

    def private_picture(
        self, session: TableSession, seat: Seat, scene: Scene[View, Event]
    ) -> Picture:
        """What has changed comes first; once that has been seen, the plan."""
        steps = session.plan(seat).steps
        if scene.events or not steps:
            return MenArtist().draw(scene)
        planned = replace(scene, view=preview(scene.view, steps))
        return MenArtist().preview(planned, previewed_moves(scene.view, steps))

    def headlines(self, view: View, events: Sequence[Event]) -> list[str]:
        places = [e.place for e in events if isinstance(e, Lost) and e.race is view.race]
        return [f"💔 **You lost {losses(view.race, places)}.**"] if places else []

    def suggestions(self, view: View) -> list[tuple[str, str]]:
        kinds: dict[Verb, list[Move]] = {}
        for move in legal.legal_moves(view):
            kinds.setdefault(move.verb, []).append(move)
        spread = [move for row in zip_longest(*kinds.values()) for move in row if move]
        return [
            (spell(move) + " ⚠️ dooms you" * hand.dooms_the_last(view, move), spell(move))
            for move in spread
        ]

    def tips(self, view: View) -> Iterator[tuple[str, str]]:
        return tips.tips(view)


def _tallied(things: Iterable[str]) -> list[str]:
    return [thing + f" ×{count}" * (count > 1) for thing, count in Counter(things).items()]
