"""Times the map and a party turn, from view to bytes, beside a chess board through CairoSVG."""

import argparse
import statistics
import time
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import cache, partial
from io import BytesIO
from itertools import count, groupby, islice
from random import Random
from typing import Any

import cairosvg
import chess
import chess.svg
from PIL import Image

from engine.games import GAMES
from engine.party.model.monster import Monster
from engine.protocol import AnyGame
from engine.simulation import computer, play_out
from rendering.men import MenArtist
from rendering.party import PartyArtist
from rendering.party.stickers import monster_sticker
from rendering.picture import Artist, Scene
from rendering.sketch import portrait

TARGET, AIM = 0.4, 0.2
WIDTH = 1600
PEER = "python-chess + CairoSVG"

Job = Callable[[], bytes]
AnyScene = Scene[Any, Any]


def play(game: AnyGame, seats: int, seed: int) -> Iterator[AnyScene]:
    """Every step of one game between `steady` players."""
    random = Random(seed)
    names = [f"Player {random.randrange(10**6)}" for _ in range(seats)]
    state = game.start(game.options.validate_python({}), [None] * seats, str(seed)).state
    for played in play_out(game, state, computer(game, "steady", random)):
        yield Scene(game.view(played.state, None), played.events, names)


def late_maps(seats: int) -> Iterator[AnyScene]:
    """A few different positions from the last third of each of many games."""
    for seed in count():
        steps = groupby(play(GAMES["men"], seats, seed), lambda scene: scene.view.position)
        scenes = [next(same) for _, same in steps]
        yield from scenes[len(scenes) * 2 // 3 :: 5]


def turns_of(seats: int, seed: int) -> Iterator[AnyScene]:
    """The last picture of each turn of one party."""
    scenes = (s for s in play(GAMES["party"], seats, seed) if s.view.phase != "over")
    for _, turn in groupby(scenes, lambda scene: scene.view.turn):
        yield list(turn)[-1]


def warm_turns(seats: int) -> Iterator[AnyScene]:
    """One party after another, so that its monsters stay cached between its turns."""
    for seed in count():
        yield from turns_of(seats, seed)


def cold_turns(seats: int, first_seed: int) -> Iterator[AnyScene]:
    """Each from a party that has not been drawn before, as is usual on a busy bot."""
    for seed in count(first_seed):
        yield next(s for s in turns_of(seats, seed) if s.view.turn is None and s.view.last)


@cache
def upload(seat: int) -> bytes:
    """A player's drawing as the bot stores it, made from a generated monster on white paper."""
    sticker = monster_sticker(Monster("Sitter", (1, 2, 3, 4, 5), look=seat), None, (700, 1000))
    paper, file = Image.new("RGB", (900, 1200), "white"), BytesIO()
    paper.paste(sticker, (100, 100), sticker)
    paper.save(file, "JPEG")
    return portrait(file.getvalue(), cut_out=True)


def with_uploads(scene: AnyScene) -> AnyScene:
    guests = tuple(
        replace(guest, monster=replace(guest.monster, picture=str(seat)))
        for seat, guest in enumerate(scene.view.guests)
    )
    pictures = {str(seat): upload(seat) for seat in range(len(guests))}
    return replace(scene, view=replace(scene.view, guests=guests), pictures=pictures)


def drawings(artist: Artist[Any, Any], scenes: Iterator[AnyScene]) -> Iterator[Job]:
    for scene in scenes:
        yield partial(lambda scene: artist.draw(scene).data, scene)


def draw_chess(board: chess.Board) -> bytes:
    svg = chess.svg.board(board, size=WIDTH, lastmove=board.peek())
    return bytes(cairosvg.svg2png(bytestring=svg.encode()))


def chess_boards() -> Iterator[Job]:
    """Each twenty random half-moves into a new game."""
    for seed in count():
        board, random = chess.Board(), Random(seed)
        while board.ply() < 20 and not board.is_game_over():
            board.push(random.choice(list(board.legal_moves)))
        yield partial(draw_chess, board)


def timed(job: Job) -> tuple[float, int]:
    """Milliseconds of CPU, and bytes."""
    began = time.process_time()
    size = len(job())
    return (time.process_time() - began) * 1000, size


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--pictures", type=int, default=30, help="of each kind, after the first")
    pictures = parser.parse_args().pictures
    kinds = {
        PEER: chess_boards(),
        "map, 4 races": drawings(MenArtist(), late_maps(4)),
        "map, 10 races": drawings(MenArtist(), late_maps(10)),
        "turn, 4 guests, warm": drawings(PartyArtist(), warm_turns(4)),
        "turn, 10 guests, warm": drawings(PartyArtist(), warm_turns(10)),
        "turn, 4 guests, cold": drawings(PartyArtist(), cold_turns(4, 10_000)),
        "turn, 10 guests, cold": drawings(PartyArtist(), cold_turns(10, 20_000)),
        "turn, 4 uploads, cold": drawings(PartyArtist(), map(with_uploads, cold_turns(4, 30_000))),
        "turn, 10 uploads, cold": drawings(
            PartyArtist(), map(with_uploads, cold_turns(10, 40_000))
        ),
    }
    # The kinds take turns, so that a busy spell on the machine slows them all.
    laps = islice(zip(*kinds.values(), strict=True), pictures + 1)
    first, *rest = ([timed(job) for job in lap] for lap in laps)
    peer = statistics.median(lap[0][0] for lap in rest)
    print(f"{'':24}{'first':>9}{'median':>9}{'mean':>9}{'largest':>9}{'ratio':>7}")
    for i, kind in enumerate(kinds):
        times, sizes = zip(*(lap[i] for lap in rest), strict=True)
        median, mean = statistics.median(times), statistics.mean(times)
        print(
            f"{kind:24}{first[i][0]:6.0f} ms{median:6.0f} ms{mean:6.0f} ms"
            f"{max(sizes) / 1000:6.0f} KB{median / peer:7.2f}"
        )
    print(f"The ratio is of medians over {pictures} pictures: target {TARGET}, aim {AIM}.")


if __name__ == "__main__":
    main()
