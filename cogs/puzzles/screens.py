"""The parts that a puzzle's panel and a lesson's have in common."""

from typing import Any

from discord import ui

from bot.posting.screen import Screen
from cogs.framework import text
from cogs.framework.widgets import GO, PLAIN, PRIMARY, button
from cogs.men import words
from cogs.men.picker import Picker
from cogs.puzzles.controls import ChooseCard, PickMove, PlayLine, ShowAnswer
from cogs.puzzles.page import Page
from engine.language import _
from engine.men.model.moves import Verb
from engine.men.puzzles import text as puzzle_text
from engine.men.puzzles.attempt import STOP, Attempt
from engine.men.text.names import monsters
from engine.men.text.naming import in_words
from engine.men.text.notation import spell
from rendering.picture import Picture


def add_board(screen: Screen, page: Page, picture: Picture | None) -> None:
    """The map; and the board in words if they were asked for, or if there is no map."""
    screen.show(picture)
    if page.in_words or picture is None:
        screen.say(*puzzle_text.board(page.attempt, text.STYLE))
        screen.footnote(puzzle_text.room(page.puzzle))


def playable(page: Page) -> list[Verb]:
    """The kinds of card that have a place, in a fixed order."""
    offered = {move.verb for move in page.attempt.options if move != STOP}
    return [verb for verb in Verb if verb in offered]


def card_buttons(page: Page) -> list[ui.Button[Any]]:
    return [_picker(page).card_button(verb) for verb in playable(page)]


def places(page: Page, verb: Verb, picture: Picture | None) -> Screen:
    """The game's own picker, with no advice."""
    picker, screen = _picker(page), Screen(words.COLOUR)
    options = [it for it in picker.options(verb) if it.move in page.attempt.options]
    picker.add_places(screen, verb, options, picture, puzzle_text.goal(page.puzzle))
    position = page.attempt.position
    for place in dict.fromkeys(it.move.place for it in options if it.move.counter == 2):
        one, two = (
            words.counter(m, position) for m in position.counters_at(page.puzzle.race, place)
        )
        screen.footnote(_("1st counter: {one}. 2nd counter: {two}.", one=one, two=two))
    return screen.row(button(_("Back"), page.control(PlayLine)))


def end_round(page: Page) -> ui.Button[Any] | None:
    if STOP not in page.attempt.options:
        return None
    style = PLAIN if playable(page) else GO
    return button(_("End the round"), page.then(STOP).control(PlayLine), style)


def undo(page: Page) -> ui.Button[Any] | None:
    return button(_("Undo"), page.back_to(-1).control(PlayLine), emoji="↩️") if page.line else None


def played(attempt: Attempt) -> list[str]:
    race = attempt.puzzle.race
    return [
        f"{number}. {_('End the round') if move == STOP else in_words(move, race)}"
        for number, move in enumerate(attempt.moves, start=1)
    ]


def add_failure(screen: Screen, page: Page, *more: ui.Button[Any] | None) -> None:
    first, *causes = puzzle_text.failure(page.attempt)
    screen.say(f"❌ **{first}**", *causes)
    again = button(_("Try again"), page.back_to(0).control(PlayLine), PRIMARY)
    screen.row(again, undo(page) if len(page.line) > 1 else None, *more)


def answer(page: Page, shown: Page, picture: Picture | None) -> Screen:
    """`shown` is the solution so far, and `page` the player's own line, to go back to."""
    step, puzzle = len(shown.line), page.puzzle
    heading = _("### The answer: move {step} of {moves}", step=step, moves=len(puzzle.solution))
    screen = Screen(words.COLOUR).say(heading)
    add_board(screen, shown, picture)
    screen.say(*played(shown.attempt))
    if shown.attempt.is_over:
        outcome = _("✅ That leaves {monsters} alive.", monsters=monsters(puzzle.goal, puzzle.race))
        screen.say(outcome)
    earlier, later = (page.control(ShowAnswer, step + by) for by in (-1, 1))
    return screen.row(
        button(_("Previous"), earlier, disabled=step == 1),
        button(_("Next move"), later, PRIMARY, disabled=shown.attempt.is_over),
        button(_("Back"), page.control(PlayLine)),
    )


def _picker(page: Page) -> Picker:
    moves = {spell(move): move for move in page.attempt.options}
    return Picker(
        page.attempt.view,
        pick=lambda typed: (
            page.then(moves[typed]).control(PlayLine) if typed else page.control(PickMove)
        ),
        open_card=lambda verb, _origin: page.control(ChooseCard, verb),
        advises=False,
    )
