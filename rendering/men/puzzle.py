"""A puzzle's map: the places in play, close up."""

from collections.abc import Sequence

from engine.men.model.cards import Card
from engine.men.model.events import Event, Played
from engine.men.model.frozen import replace
from engine.men.model.view import View
from engine.men.puzzles import text
from engine.men.puzzles.attempt import Attempt
from engine.men.puzzles.puzzle import Puzzle
from engine.words import Style, sentences
from rendering.men.artist import MenArtist
from rendering.picture import Picture, Scene


def draw_attempt(puzzle: Puzzle, typed: Sequence[str]) -> Picture:
    """The board after these moves, with the last one marked, or after the round what was lost."""
    attempt = Attempt.of(puzzle, typed)
    position = attempt.position
    # Other pieces are only clutter, unless they show why a neighbour is out of play.
    near = {p for m in position.monsters_of(puzzle.race) for p in position.board.around[m.at]}
    shown = near.union(puzzle.places)
    lost = position.endangered(puzzle.race) if attempt.is_over else []
    position = replace(
        position,
        men={place: men for place, men in position.men.items() if place in shown},
        monsters=tuple(m for m in position.monsters if m.at in shown and m not in lost),
    )
    if attempt.is_over or Card.MEN not in attempt.view.hand:
        position = replace(position, men_left=0)  # No Man can come, so no land is striped.
    last = [event for event in attempt.events if isinstance(event, Played)][-1:]
    scene = Scene[View, Event](replace(attempt.view, position=position), attempt.losses or last)
    picture = MenArtist().diagram(scene, places=puzzle.places, crop=True)
    return Picture(picture.data, "puzzle.jpg", sentences(*text.board(attempt, Style())))
