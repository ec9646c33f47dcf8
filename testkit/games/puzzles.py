"""Playing a puzzle or a lesson by its buttons."""

from cogs.men.words import verb_name
from engine.men.puzzles.attempt import STOP, Attempt
from engine.men.puzzles.puzzle import Puzzle
from engine.men.text.notation import spell
from engine.men.text.picker import label
from testkit.club import Friend, Shown


async def play(friend: Friend, puzzle: Puzzle, typed: tuple[str, ...], made: int = 0) -> Shown:
    """Plays a line on the open panel, apart from so many moves as have been `made`."""
    for move in Attempt.of(puzzle, typed).moves[made:]:
        card = verb_name(move.verb)
        if move == STOP:
            await friend.press("End the round")
        elif f"{card}: {label(move)}" in friend.panel.buttons:
            await friend.press(f"{card}: {label(move)}")
        else:
            offered = (await friend.press(card)).buttons
            name = label(move)
            await (friend.press(name) if name in offered else friend.choose(spell(move)))
    return friend.panel


def failing_line(puzzle: Puzzle) -> tuple[str, ...]:
    """A whole round that falls short: it stops as soon as it may."""
    attempt = Attempt.of(puzzle)
    while not attempt.is_over:
        attempt = attempt.play(STOP if STOP in attempt.options else attempt.options[-1])
    assert not attempt.is_solved
    return tuple(attempt.typed)
