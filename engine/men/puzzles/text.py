"""A puzzle in words: its goal, its board, a nudge, and how a try came out."""

from collections.abc import Iterator

from engine.language import N_, _
from engine.men.model.races import CHART
from engine.men.puzzles.attempt import Attempt
from engine.men.puzzles.puzzle import COUNTERS, Puzzle, Trick
from engine.men.text.names import monsters, race_name, terrain_name
from engine.men.text.narration import losses
from engine.men.text.places import brief
from engine.words import Style, captioned, listed, sentences, with_stop

NUDGES = {
    Trick.INVITE: N_("A Man of your own settling can be Turned like any other."),
    Trick.CLEARING: N_("Give the Man somewhere else to go. A cleared forest would do."),
    Trick.VACANCY: N_(
        "The Man must go somewhere. Can you make room for him where he does no harm?"
    ),
    Trick.SIEGE: N_("A city's two Men take two cards, and it is worth both."),
    Trick.SQUEEZE: N_("Befriend can take a Move to where there is no room for you."),
    Trick.PURSE: N_("A monster that carries gold can walk in among Men, with no second card."),
    Trick.VACATE: N_("One of your monsters stands where another needs to be."),
    Trick.BRACE: N_("The Man must settle on your own land. Be ready for him, or be gone."),
    Trick.TWO_SAVED: N_("One move can take two of your monsters out of danger."),
    Trick.EVICT: N_("It is a rival who is in your way, more than any Man."),
    Trick.RELAY: N_("A place that you need is out of reach. Get a monster next to it first."),
    Trick.RECLAIM: N_("Land that you empty of Men is land that you can use."),
    Trick.WALK_IN: N_("Play Move and an ability together, to go where you do not fit."),
}
_CAUSES = {
    "men": N_("You lost {monsters}: Men lived there when the round ended."),
    "crowding": N_("You lost {monsters}: there was no room, and no Befriend."),
}


def goal(puzzle: Puzzle) -> str:
    return _("End the round with {monsters} alive.", monsters=monsters(puzzle.goal, puzzle.race))


def board(attempt: Attempt, style: Style) -> Iterator[str]:
    """All that is needed to solve it without the map: a line for each place in play."""
    puzzle, view = attempt.puzzle, attempt.view
    for place in puzzle.places:
        location = view.position.board.at[place]
        name = (
            _("{place} (city)", place=style.strong(place)) if location.city else style.strong(place)
        )
        near = listed(other for other in location.neighbours if other in puzzle.places)
        borders = _("Next to {places}.", places=near) if near else ""
        yield captioned(f"- {name}", sentences(with_stop(brief(view, place)), borders))


def room(puzzle: Puzzle) -> str:
    return _(
        "{race} fit where there are no Men and no monster. In {terrain}, cleared or not, "
        "they also fit beside one monster. You can have {most} at most.",
        race=race_name(puzzle.race),
        terrain=terrain_name(CHART[puzzle.race].favourite),
        most=COUNTERS,
    )


def failure(attempt: Attempt) -> Iterator[str]:
    """Why a finished try fell short."""
    puzzle = attempt.puzzle
    alive = monsters(attempt.alive, puzzle.race)
    yield _(
        "The round ended with {monsters} alive, and the goal is {goal}.",
        monsters=alive,
        goal=puzzle.goal,
    )
    for cause, sentence in _CAUSES.items():
        if places := [lost.place for lost in attempt.losses if lost.cause == cause]:
            yield _(sentence, monsters=losses(puzzle.race, places))
    if not attempt.losses:
        yield _("You lost none, but you must add more.")
