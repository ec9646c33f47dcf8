"""Real games, each stopped somewhere in its middle, one move before a post with a picture."""

import asyncio
import hashlib
import tempfile
from collections.abc import Iterator
from pathlib import Path
from random import Random
from typing import Any
from unittest.mock import patch

from pydantic import BaseModel, JsonValue
from tqdm import tqdm

from bot import wall_clock
from bot.content import picture_copies
from bot.database import schema
from bot.database.connection import Database
from bot.tables import randomness
from bot.tables.model import STAND_IN, Member, Table
from bot.tables.rules import lobby, play, posting
from bot.tables.service import Tables
from bot.tables.session import TableSession
from cogs.framework.controls import Control
from cogs.men.controls import OpenStep, PickMove
from cogs.men.round import Round
from cogs.party.controls import SurpriseStuff, WriteStuff
from cogs.play.controls import OpenPanel
from engine.games import GAMES
from engine.men.model.moves import Move, Verb
from engine.men.rules import legal
from engine.men.text.notation import spell
from engine.party.model.events import Presented, Settled
from engine.protocol import AnyGame, Seat
from engine.record import Step
from engine.simulation import computer, play_out
from rendering.artists import artist_for
from rendering.picture import UsesCopies, make_copies

KINDS: tuple[tuple[str, JsonValue], ...] = (
    ("men", {"pace": "printed"}),
    ("party", {}),
    ("men", {"pace": "open"}),
    ("party", {}),
)
SEATS = (3, 4, 5)
LAST_POST = 10**18
"""The id of the latest post, in every channel."""


class Original(BaseModel):
    """A game, and what its players can press next. The controls name this game's own table."""

    table: Table
    mover: Seat
    move: str
    movers_choice: str
    other: Seat
    others_choice: str
    others_decision: str
    state: str
    """As JSON."""


class Stock(BaseModel):
    """The original games, and the database that holds them."""

    database: Path
    originals: list[Original]


def stock(count: int) -> Stock:
    """So many originals, cached until this file or the form of a stored game changes."""
    states = [game.states.json_schema() for game in GAMES.values()]
    source = Path(__file__).read_text()
    form = [count, source, schema.migrations(), Table.model_json_schema(), states]
    digest = hashlib.sha256(repr(form).encode()).hexdigest()[:12]
    index = Path(tempfile.gettempdir(), f"monstertable-load-{digest}", "stock.json")
    if not index.exists():
        path = Path(tempfile.mkdtemp(prefix="monstertable-load-"), "originals.sqlite")
        originals = asyncio.run(_originals(path, count))
        made = Stock(database=index.with_name(path.name), originals=originals)
        path.with_name(index.name).write_text(made.model_dump_json())
        path.parent.rename(index.parent)
    return Stock.model_validate_json(index.read_text())


async def _originals(path: Path, count: int) -> list[Original]:
    database = await Database.open(path)
    try:
        service = Tables(database, lambda *_: None)
        numbers = tqdm(range(1, count + 1), "Playing games", leave=False, disable=None)
        return [await _original(service, number) for number in numbers]
    finally:
        await database.close()


async def _original(service: Tables, number: int) -> Original:
    (key, options), seats = KINDS[number % len(KINDS)], SEATS[number % len(SEATS)]
    game, random = GAMES[key], Random(number)
    members = [Member(id=10 * number + n, name=f"Player {number}.{n}") for n in range(seats)]
    host, now = members[0], wall_clock.now()
    table = Table(
        game=key, guild=number, channel=number, host=host.id, options=options, active_at=now
    )
    async with service.create(table) as session:
        for member in members:
            lobby.join(session, member)
        with patch.object(randomness, "new_seed", lambda: f"load-{number}"):
            lobby.start(session, host)
    stops: list[int] = []
    while not stops:  # A short game may have no such turn, and is played again.
        steps = _whole_game(game, session.state, random)
        middle = range(len(steps) // 6, len(steps) * 5 // 6)
        stops = [n for n in middle if _ends_a_turn(game, steps[n - 1].state, steps[n])]
    stop = random.choice(stops)
    for moves in (steps[: max(0, stop - seats)], steps[max(0, stop - seats) : stop]):
        async with service.edit(table.id) as session:
            for step in moves:
                seat = step.seat or 0
                play.make(session, seat, game.parse(step.move, session.view(seat)))
                session.table.players[seat].seen = session.table.step
            session.table.tell_at = session.now
        while post := session.table.post:
            async with service.edit(table.id) as session:
                posting.sent(session, LAST_POST, post.pings, session.now)
    if isinstance(artist := artist_for(key), UsesCopies):  # As its earlier posts would have.
        made = make_copies(artist.copies(session.view(None)), {})
        await picture_copies.add(service.database, table.id, made)
    return _prepared(session, steps[stop])


def _whole_game(game: AnyGame, state: Any, random: Random) -> list[Step]:
    moves = play_out(game, state, computer(game, STAND_IN, random))
    return [played.as_step(game) for played in moves]


def _ends_a_turn(game: AnyGame, before: Any, step: Step) -> bool:
    """Whether a step brings a post with a picture, while somebody else has something to do."""
    seat = step.seat or 0
    if game.key == "party":
        view = game.view(before, None)  # In the last lap, not everyone has Stuff to prepare.
        return view.lap < view.laps and any(isinstance(e, Presented | Settled) for e in step.events)
    if game.view(before, seat).looking or game.in_burst(step.state, seat):
        return False
    return bool(step.events) and any(_card_moves(game, before, step))


def _card_moves(game: AnyGame, state: Any, step: Step) -> Iterator[tuple[Seat, Move]]:
    """Where the others could take their monsters: as a change to their rounds."""
    for seat, player in enumerate(state.players):
        if seat != step.seat and not player.out:
            for move in legal.moves_for(game.view(state, seat), Verb.MOVE):
                yield seat, move


def _prepared(session: TableSession, step: Step) -> Original:
    table, mover = session.table, step.seat or 0
    movers_choice: Control
    others_choice: Control
    others_decision: Control
    if table.game == "party":
        other = (mover + 1) % len(table.players)
        movers_choice = others_choice = WriteStuff(table.id)
        others_decision = SurpriseStuff(table.id, table.players[other].moves)
    else:
        other, move = next(_card_moves(session.game, session.state, step))
        mine, theirs = Round.of(session, mover), Round.of(session, other)
        movers_choice = OpenStep(table.id, mine.stamp, 0) if mine.steps else OpenPanel(table.id)
        others_choice = OpenStep(table.id, theirs.stamp, 0)
        others_decision = PickMove(table.id, theirs.stamp, 0, spell(move))
    return Original(
        table=table,
        mover=mover,
        move=step.move,
        movers_choice=str(movers_choice),
        other=other,
        others_choice=str(others_choice),
        others_decision=str(others_decision),
        state=session.game.states.dump_json(session.state).decode(),
    )
