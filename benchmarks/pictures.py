"""Times every picture of a turn, from view to bytes, beside a chess board through CairoSVG.

Times are of the CPU, and no position is drawn twice. From cold, a party has not been drawn before,
but the room, dice and letters that all parties share have. Its drawings come from their stored
copies. Making those is not counted: it is done once, when Stuff or a monster first appears.
"""

import argparse
import statistics
import time
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from itertools import count, groupby, islice
from random import Random
from typing import Any, Literal, TypeVar

import cairosvg
import chess
import chess.svg

from benchmarks.uploads import upload
from engine.games import GAMES
from engine.men.text.picker import rank_places
from engine.party.model.events import Closed, Presented, Settled, Stuff
from engine.party.model.monster import Monster
from engine.party.model.view import Effect, Guest
from engine.protocol import AnyGame
from engine.simulation import computer, play_out
from rendering.men import MenArtist
from rendering.party import PartyArtist
from rendering.picture import Artist, Scene

TARGET, AIM = 0.2, 0.1
WIDTH = 1600
PEER = "python-chess + CairoSVG"

Job = Callable[[], bytes]
AnyScene = Scene[Any, Any]
T = TypeVar("T", Monster, Stuff)
_UNSEEN = count()


def play(game: AnyGame, seats: int, seed: int, player: str = "steady") -> Iterator[AnyScene]:
    """Every step of one game between computer players."""
    random = Random(seed)
    names = [f"Player {random.randrange(10**6)}" for _ in range(seats)]
    state = game.start(game.options.validate_python({}), [None] * seats, str(seed)).state
    for played in play_out(game, state, computer(game, player, random)):
        yield Scene(game.view(played.state, None), played.events, names)


def late_maps(seats: int) -> Iterator[AnyScene]:
    """A few different positions from the last third of each of many games."""
    for seed in count():
        steps = groupby(play(GAMES["men"], seats, seed), lambda scene: scene.view.position)
        scenes = [next(same) for _, same in steps]
        yield from scenes[len(scenes) * 2 // 3 :: 5]


def private_maps(seats: int, kind: Literal["picker", "plan"]) -> Iterator[Job]:
    """The maps on a player's panel: where a card can go, or a plan."""
    game, artist = GAMES["men"], MenArtist()
    for seed in count():
        state = game.start(game.options.validate_python({}), [None] * seats, f"own{seed}").state
        steps = list(play_out(game, state, computer(game, "steady", Random(seed))))
        placed = [step for step in steps[len(steps) // 2 :] if step.move.place]
        for step in placed[::8]:
            scene: AnyScene = Scene(step.view)
            moves = [move for move in game.legal_moves(step.view) if move.verb is step.move.verb]
            options = rank_places(step.view, moves)
            if kind == "picker":
                yield partial(lambda *given: artist.picker(*given).data, scene, options)
            else:
                yield partial(lambda *given: artist.preview(*given).data, scene, [step.move])


def cold_maps(first_seed: int) -> Iterator[AnyScene]:
    """Ten races late in a game, as the seat that is due sees its last twenty steps.

    Each is from another game, whose players have not been drawn before.
    """
    game = GAMES["men"]
    for seed in count(first_seed):
        random = Random(seed)
        names = [f"Player {random.randrange(10**6)}" for _ in range(10)]
        opening = game.start(game.options.validate_python({}), [None] * 10, str(seed))
        steps = list(play_out(game, opening.state, computer(game, "steady", random)))
        recent = steps[: len(steps) * 2 // 3][-20:]
        state, events = recent[-1].state, [event for step in recent for event in step.events]
        yield Scene(game.view(state, game.due(state)[0]), events, names)


def is_posted(scene: AnyScene, kind: type) -> bool:
    return any(isinstance(event, kind) for event in scene.events)


def warm_turns(seats: int) -> Iterator[AnyScene]:
    """One party after another, so that its monsters stay cached between its turns."""
    for seed in count():
        scenes = play(GAMES["party"], seats, seed)
        yield from (s for s in scenes if is_posted(s, Settled) and s.view.phase != "over")


def cold_turns(seats: int, kind: type, first_seed: int) -> Iterator[AnyScene]:
    """The last lap of a party that has not been drawn before, as is usual on a busy bot."""
    for seed in count(first_seed):
        scenes = [s for s in play(GAMES["party"], seats, seed, "random") if is_posted(s, kind)]
        yield scenes[-1 if kind is Closed else -3]


def with_uploads(scene: AnyScene) -> AnyScene:
    """Every monster and Stuff drawn, and every monster with a new name, yell and tag."""

    def drawn(thing: T) -> T:
        kind = f"size{thing.size}" if isinstance(thing, Monster) else "stuff"
        return replace(thing, picture=f"{kind}-{next(_UNSEEN) % 2}")

    def dressed(guest: Guest) -> Guest:
        number = next(_UNSEEN)
        monster = replace(drawn(guest.monster), name=f"Gobbo {number}", eat_yell=f"Yum {number}!")
        return replace(
            guest,
            monster=monster,
            carried=tuple(map(drawn, guest.carried)),
            eaten=tuple(map(drawn, guest.eaten)),
            gifts=tuple(replace(gift, stuff=drawn(gift.stuff)) for gift in guest.gifts),
            effects=(Effect(f"Turns pink, with {number} spots", 0, 1),),
        )

    view = scene.view
    turn, last = (t and replace(t, stuff=drawn(t.stuff)) for t in (view.turn, view.last))
    return replace(
        scene, view=replace(view, guests=tuple(map(dressed, view.guests)), turn=turn, last=last)
    )


def as_stored(scene: AnyScene, stored: dict[str, bytes]) -> AnyScene:
    """With the copies that the bot makes once for each drawing. No copy is ever cached open."""
    for copies in PartyArtist().copies(scene.view):
        if copies.key not in stored:
            stored |= copies.make(upload(int(copies.picture[-1])) if copies.picture else b"")
    return replace(scene, pictures=stored)


def party_drawings(scenes: Iterator[AnyScene]) -> Iterator[Job]:
    stored: dict[str, bytes] = {}
    return drawings(PartyArtist(), (as_stored(scene, stored) for scene in scenes))


def uploads(kind: type, first_seed: int) -> Iterator[Job]:
    return party_drawings(map(with_uploads, cold_turns(10, kind, first_seed)))


def cartoons(first_seed: int) -> Iterator[Job]:
    stored: dict[str, bytes] = {}
    for scene in map(with_uploads, cold_turns(10, Settled, first_seed)):
        yield partial(lambda ready: PartyArtist().cartoon(ready).data, as_stored(scene, stored))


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
        "picker, 10 races": private_maps(10, "picker"),
        "plan, 10 races": private_maps(10, "plan"),
        "map, 10, twenty steps": drawings(MenArtist(), cold_maps(70_000)),
        "outcome, 10, warm": party_drawings(warm_turns(10)),
        "arrival, 10 uploads": uploads(Presented, 10_000),
        "outcome, 10 uploads": uploads(Settled, 20_000),
        "cartoon, 10 uploads": cartoons(80_000),
        "poster, 10 uploads": uploads(Closed, 30_000),
        "arrival, 10 generated": party_drawings(cold_turns(10, Presented, 40_000)),
        "outcome, 10 generated": party_drawings(cold_turns(10, Settled, 50_000)),
        "outcome, 4 generated": party_drawings(cold_turns(4, Settled, 60_000)),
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
