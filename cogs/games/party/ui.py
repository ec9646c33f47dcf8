"""Monster Party, as the shared cogs see it."""

from collections.abc import Iterator, Sequence
from typing import Any

from discord import ui

from bot.client import Monstertable
from bot.gateway.screen import Screen
from bot.services.history import events_of, scene_of
from bot.tables.model import Player
from bot.tables.session import TableSession
from cogs.framework import text
from cogs.framework.context import InteractionContext
from cogs.framework.controls import option, whole_number
from cogs.framework.forms import Answers, choice_field
from cogs.games.interface import GameUI
from cogs.games.party import fields, tips
from cogs.games.party.hand import Hand, add_hand
from cogs.games.party.maker import pages
from cogs.screens.forecast import about_how_long
from engine.party.game import checked
from engine.party.model.events import Began, Closed, Event, Presented, Settled, Theft, Tried
from engine.party.model.limits import MOST_LAPS, TABLE_SIZES
from engine.party.model.monster import Monster
from engine.party.model.moves import Present
from engine.party.model.state import Options
from engine.party.model.view import View
from engine.party.rules.legal import legal_moves
from engine.party.text import notation
from engine.party.text.describe import describe
from engine.party.text.voice import Voice, dice
from engine.protocol import Seat
from engine.words import counted, listed, shorten
from rendering.party import PartyArtist
from rendering.picture import Picture, Scene

WAITS_A_STUFF = 1.2
"""With answers given ahead, from `python -m benchmarks.waits`."""
MOST_TURNS_SHOWN = 6
"""With the poster and the time-lapse, this keeps a post within Discord's ten files."""
_WANTED = {
    "present": "bring some Stuff!",
    "declare": "eat it, or grab it? Choose in secret.",
    "withdraw": "continue, or withdraw your Stuff?",
    "keep": "keep it, or give it away?",
    "steal": "fancy stealing it? Answer in secret.",
    "over": "the party is over.",
}


class PartyUI(GameUI[Options, Monster, View, Event]):
    key = fields.KEY
    emoji = "👾"
    colour = fields.COLOUR
    blurb = "Draw a monster and bring silly Stuff. Eat it, grab it, steal it. Nobody wins."
    entry_button = "Make my monster"
    tidies_pictures = False

    def settings(self, options: Options, seats: int, deadline: int | None) -> list[str]:
        seats = max(seats, TABLE_SIZES.start)
        turns = options.laps * seats
        length = about_how_long(turns * WAITS_A_STUFF, deadline)
        return [
            f"{counted(options.laps, 'lap')}, with a turn each to bring Stuff",
            f"{seats} players take up to {turns} turns: {length}.",
        ]

    def settings_fields(self, options: Options) -> list[ui.Label[Any]]:
        laps = [
            option(counted(n, "lap"), n, chosen=n == options.laps) for n in range(1, MOST_LAPS + 1)
        ]
        return [choice_field("laps", "Laps", laps, hint="In a lap, everyone brings Stuff once.")]

    def read_settings(self, answers: Answers, options: Options) -> Options:
        laps = answers.choice("laps")
        return checked(Options(whole_number(laps))) if laps else options

    def entry_line(self, entry: Monster | None, player: Player) -> str:
        if entry:
            return f"{text.plain(entry.name)}, size {entry.size}"
        if player.user is None:
            return "brings a surprise"
        return "making a monster…" if player.entry_draft else "no monster yet"

    async def seat_panel(
        self, ctx: InteractionContext, session: TableSession, screen: Screen
    ) -> None:
        await pages.add_step(ctx.bot, session, ctx.user, screen)

    def unready(self, session: TableSession) -> str | None:
        players = session.table.players
        late = [text.strong(p.name) for p in players if p.user is not None and p.entry is None]
        if not late or len(players) not in TABLE_SIZES:
            return None
        return (
            f"✏️ {listed(late)} {'has' if len(late) == 1 else 'have'} no monster yet. If you start "
            "now, I'll deal them one of mine, and any half-made monster is lost."
        )

    async def announce_entry(
        self, bot: Monstertable, session: TableSession, player: Player, screen: Screen
    ) -> None:
        monster = session.entry(player)
        if monster is None:
            screen.say(f"{text.strong(player.name)} is thinking again about their monster.")
            return
        likes = [
            (verb, it) for verb, it in (("eat", monster.eats), ("carry", monster.carries)) if it
        ]
        screen.say(
            f"🎉 {text.strong(player.name)} is bringing {text.strong(monster.name)}!",
            text.small(pages.figures(monster)),
            *(text.small(f"Loves to {verb} {text.plain(it)}") for verb, it in likes),
        ).show(await pages.card_of(bot, session.table.id, monster, player.name))

    def seat_name(self, view: View, seat: Seat) -> str:
        return view.monsters[seat].name

    def progress(self, view: View) -> str:
        return f"Lap {view.lap} of {view.laps} · turn {view.number}"

    def wanted_for(self, view: View) -> str:
        return _WANTED[view.phase]

    def describe(self, view: View, names: Sequence[str]) -> list[str]:
        monsters = view.monsters
        cast = [
            f"{text.plain(n)} is {text.plain(m.name)}" for n, m in zip(names, monsters, strict=True)
        ]
        return [*describe(view, text.STYLE), text.small(" · ".join(cast))]

    async def scenes(
        self, bot: Monstertable, session: TableSession, first: int, last: int
    ) -> list[Scene[View, Event]]:
        """Each Stuff as it ended, then the newest as it stands. Choices between are only told."""
        found: list[Scene[View, Event]] = []
        for step in range(last, first - 1, -1):
            events = await events_of(bot, session, step, step)
            kinds = set(map(type, events))
            arrival = not found and kinds & {Began, Presented}
            if arrival or kinds & {Settled, Closed}:
                then = await bot.tables.as_of(
                    session, last if arrival and Settled not in kinds else step
                )
                found.append(await scene_of(bot, then, None, events))
            if len(found) == MOST_TURNS_SHOWN:
                break
        return found[::-1]

    def illustrate(self, scene: Scene[View, Event]) -> list[Picture]:
        artist = PartyArtist()
        last_turn = scene.view.phase == "over" and any(isinstance(e, Settled) for e in scene.events)
        return [artist.turn(scene), artist.draw(scene)] if last_turn else [artist.draw(scene)]

    def panel(self, session: TableSession, seat: Seat, screen: Screen) -> None:
        add_hand(Hand.of(session, seat), screen)

    def wants_picture(self, session: TableSession, seat: Seat, news: Sequence[Event]) -> bool:
        """It would repeat the channel's, and push the buttons off a phone's screen."""
        return False

    def headlines(self, view: View, events: Sequence[Event]) -> list[str]:
        voice, lines = Voice(view, text.STYLE), []
        if paid := sum(_paid(event, view.seat) for event in events):
            lines.append(f"💸 **Your failed tries cost you {dice(paid)}.**")
        for event in events:
            if not isinstance(event, Settled) or event.owner is None or event.winner is None:
                continue
            thing = voice.thing(event.stuff)
            if event.fate == "stolen" and event.winner == view.seat:
                lines.append(f"💔 {voice.name(event.owner)} stole {thing} from you.")
            elif event.fate == "given" and event.owner == view.seat:
                lines.append(f"💝 {voice.name(event.winner)} gave you {thing}.")
        return lines

    def suggestions(self, view: View) -> list[tuple[str, str]]:
        names = [monster.name for monster in view.monsters]
        moves = [
            f"stuff {move.dice} {shorten(move.scene, 90)}"
            if isinstance(move, Present)
            else notation.spell(move, names)
            for move in legal_moves(view)
        ]
        return [(move, move) for move in moves]

    def tips(self, view: View) -> Iterator[tuple[str, str]]:
        return tips.tips(view)


def _paid(event: Event, seat: Seat | None) -> int:
    if isinstance(event, Tried) and event.margin < 0 and event.seat == seat:
        return event.dice
    if isinstance(event, Theft) and event.margin < 0 and seat in event.thieves:
        return event.shares[event.thieves.index(seat)]
    return 0
