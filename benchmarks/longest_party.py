"""Draws the time-lapse and the album of a party of 10 guests and 20 laps, all of it uploaded."""

import resource
import time
from collections.abc import Callable, Iterator
from dataclasses import replace
from random import Random
from typing import Any

from benchmarks.pictures import upload
from bot.store import steps
from engine.games import GAMES
from engine.party.model.limits import MOST_LAPS, TABLE_SIZES
from engine.party.model.moves import Present
from engine.party.model.state import Options
from engine.protocol import Seat
from engine.record import Step
from engine.simulation import play_out
from rendering.artists import scenes_by_round
from rendering.common.timelapse import SMALLEST_FILE_LIMIT, timelapse
from rendering.party import PartyArtist
from rendering.party.album import draw_album
from rendering.picture import Picture, Scene

GAME = GAMES["party"]
GUESTS = TABLE_SIZES[-1]
DRAWINGS = 7


def closing_steps() -> Iterator[Step]:
    """The opening and the last step of each turn, with all the events of that turn."""
    random, options = Random(1), Options(laps=MOST_LAPS)
    dealt = GAME.view(GAME.start(options, [None] * GUESTS, "longest").state, None).monsters
    monsters = [replace(m, picture=f"{seat % DRAWINGS}") for seat, m in enumerate(dealt)]
    opening = GAME.start(options, monsters, "longest")
    yield Step(opening.state, opening.events)

    def choose(_: Seat, view: Any) -> Any:
        move = GAME.players["random"](view, random)
        if not isinstance(move, Present):
            return move
        return replace(
            move, picture=f"{view.number % DRAWINGS}", effect=f"Grows {view.number} ears"
        )

    turn = GAME.round(opening.state)
    told: list[Any] = []
    for played in play_out(GAME, opening.state, choose):
        told += played.events
        if GAME.round(played.state) != turn or GAME.result(played.state):
            yield Step(played.state, tuple(told))
            turn, told = GAME.round(played.state), []


def report(name: str, draw: Callable[[], Picture]) -> None:
    began = time.process_time()
    size = len(draw().data) / 2**20
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
    print(
        f"{name:12}{size:6.1f} MB{time.process_time() - began:6.1f} s of CPU{peak:6.0f} MB at peak"
    )


def main() -> None:
    rounds = steps.Log(GAME, steps.packed(GAME, 1, closing_steps()))
    artist, names = PartyArtist(), [f"Player {seat}" for seat in range(GUESTS)]
    pictures = {str(look): upload(look) for look in range(DRAWINGS)}
    for step in rounds:
        for copies in artist.copies(GAME.view(step.state, None)):
            if copies.key not in pictures:
                pictures |= copies.make(pictures[copies.picture or ""])
    last: Scene[Any, Any] = Scene(GAME.view(rounds[-1].state, None), (), names, pictures)
    frames = map(artist.frame, scenes_by_round(GAME, rounds, names, pictures))
    print(f"{len(rounds) - 1} turns. The upload limit is {SMALLEST_FILE_LIMIT >> 20} MB.")
    report("poster", lambda: artist.draw(last))
    report("time-lapse", lambda: timelapse(frames, "", SMALLEST_FILE_LIMIT))
    report("album", lambda: draw_album(GAME, rounds, last, SMALLEST_FILE_LIMIT))


if __name__ == "__main__":
    main()
