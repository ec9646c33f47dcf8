"""`python -m benchmarks.screens.readme` redraws the README's pictures from computer games."""

import io
from pathlib import Path

from PIL import Image

from bot.demo.server import USERS
from engine.games import GAMES
from engine.men.puzzles.daily import puzzle_of
from engine.party.model.view import Guest
from engine.record import Step
from engine.simulation import play
from rendering.artists import artist_for, scenes_by_round
from rendering.men.puzzle import draw_attempt
from rendering.party import PartyArtist, draw_guest_card
from rendering.picture import Picture, Scene

FOLDER = Path("docs/pictures")


def _steps(key: str, seed: str) -> list[Step]:
    game = GAMES[key]
    options = game.options.validate_python({})
    return list(play(game, options, ["steady"] * len(USERS), seed, keep_steps=True).steps)


def _save(name: str, picture: Picture, width: int) -> None:
    with Image.open(io.BytesIO(picture.data)) as image:
        image.thumbnail((width, width * 2))
        image.convert("RGB").save(FOLDER / f"{name}.jpg", quality=85)


def main() -> None:
    steps = _steps("men", "readme-3")
    views = [(GAMES["men"].view(step.state, None), step.events) for step in steps]
    tense = [(view, events) for view, events in views if len(view.position.endangered()) == 1]
    view, events = max(tense, key=lambda seen: len(seen[0].position.monsters))
    _save("map", artist_for("men").draw(Scene(view, events, USERS)), 1200)

    _save("puzzle", draw_attempt(puzzle_of(1), ()), 720)

    scenes = scenes_by_round(GAMES["party"], _steps("party", "readme"), USERS, {})
    turns = [
        scene for scene in scenes if scene.view.last and scene.view.last.settled.fate == "eaten"
    ]
    scene = max(turns, key=lambda scene: sum(t.margin < 0 for t in scene.view.last.tries))
    (FOLDER / "turn.webp").write_bytes(PartyArtist().cartoon(scene).data)
    guest = max(scene.view.guests, key=_on_show)
    _save("card", draw_guest_card(guest, "", {}), 600)


def _on_show(guest: Guest) -> int:
    return bool(guest.carried) + bool(guest.eaten) + bool(guest.effects)


if __name__ == "__main__":
    main()
