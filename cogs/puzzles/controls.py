"""The controls of the daily puzzle and the lessons."""

from cogs.framework.controls import Control
from engine.men.model.moves import Verb


class OpenPuzzle(Control, action="puzzle"):
    """Opens a day's puzzle where the person left it. With no day, today's."""

    day: str | None = None


class OpenLesson(Control, action="lesson"):
    """Opens a lesson, or with none the first. On a menu, the lesson is the choice."""

    lesson: str | None = None


class ListLessons(Control, action="lessons"):
    """Lists the lessons, and what to do instead."""


class SharePuzzle(Control, action="puzzle.share"):
    """Tells the channel that the person has solved a day's puzzle."""

    day: str


class OnPuzzle(Control):
    """The base of the controls on a puzzle's panel. `Page` explains the fields."""

    name: str
    line: str
    in_words: bool


class PlayLine(OnPuzzle, action="puzzle.play"):
    """Shows the puzzle after a line: a move, an undo or a retry."""


class PickMove(OnPuzzle, action="puzzle.pick"):
    """A menu of moves, to add one to the line."""


class ChooseCard(OnPuzzle, action="puzzle.card"):
    """Shows where a card can go."""

    verb: Verb


class AskNudge(OnPuzzle, action="puzzle.nudge"):
    """Names the puzzle's trick."""


class ShowAnswer(OnPuzzle, action="puzzle.answer"):
    """Shows the solution, as far as a step."""

    step: int
