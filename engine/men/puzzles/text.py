"""A puzzle in words: its goal, its board, a nudge, and how a try came out."""

from collections.abc import Iterator

from engine.men.model.races import CHART, Race
from engine.men.puzzles.attempt import Attempt
from engine.men.puzzles.puzzle import COUNTERS, Puzzle, Trick
from engine.men.text.narration import losses
from engine.men.text.places import brief
from engine.words import Style, counted, listed

NUDGES = {
    Trick.INVITE: "A Man of your own settling can be Turned like any other.",
    Trick.CLEARING: "Give the Man somewhere else to go. A cleared forest would do.",
    Trick.VACANCY: "The Man must go somewhere. Can you make room for him where he does no harm?",
    Trick.SIEGE: "A city's two Men take two cards, and it is worth both.",
    Trick.SQUEEZE: "Befriend can take a Move to where there is no room for you.",
    Trick.PURSE: "A monster that carries gold can walk in among Men, with no second card.",
    Trick.VACATE: "One of your monsters stands where another needs to be.",
    Trick.BRACE: "The Man must settle on your own land. Be ready for him, or be gone.",
    Trick.TWO_SAVED: "One move can take two of your monsters out of danger.",
    Trick.EVICT: "It is a rival who is in your way, more than any Man.",
    Trick.RELAY: "A place that you need is out of reach. Get a monster next to it first.",
    Trick.RECLAIM: "Land that you empty of Men is land that you can use.",
    Trick.WALK_IN: "Play Move and an ability together, to go where you do not fit.",
    Trick.LAST_SERVICE: "A monster in danger can still Grow a new one.",
}
_CAUSES = {
    "men": "You lost {monsters}: Men lived there, and there was neither shelter nor gold.",
    "crowding": "You lost {monsters}: there was no room, and no Befriend.",
}


def monsters(count: int, race: Race) -> str:
    return counted(count, CHART[race].singular, race)


def goal(puzzle: Puzzle) -> str:
    return f"End the round with {monsters(puzzle.goal, puzzle.race)} alive."


def board(attempt: Attempt, style: Style) -> Iterator[str]:
    """All that is needed to solve it without the map: a line for each place in play."""
    puzzle, view = attempt.puzzle, attempt.view
    for place in puzzle.places:
        location = view.position.board.at[place]
        name = f"{style.strong(place)} (city)" if location.city else style.strong(place)
        near = listed(other for other in location.neighbours if other in puzzle.places)
        yield f"- {name}: {brief(view, place)}." + (f" Next to {near}." if near else "")


def room(puzzle: Puzzle) -> str:
    return (
        f"{puzzle.race} fit where there are no Men and no monster. In "
        f"{CHART[puzzle.race].favourite.label}, cleared or not, they also fit beside one monster. "
        f"You can have {COUNTERS} at most."
    )


def failure(attempt: Attempt) -> Iterator[str]:
    """Why a finished try fell short."""
    puzzle = attempt.puzzle
    alive = monsters(attempt.alive, puzzle.race)
    yield f"The round ended with {alive} alive, and the goal is {puzzle.goal}."
    for cause, sentence in _CAUSES.items():
        if places := [lost.place for lost in attempt.losses if lost.cause == cause]:
            yield sentence.format(monsters=losses(puzzle.race, places))
    if not attempt.losses:
        yield "You lost none, but you must add more."
