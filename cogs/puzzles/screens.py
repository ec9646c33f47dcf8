"""The parts that a puzzle's panel and a lesson's have in common."""

from discord import ButtonStyle

from bot.posting.screen import Screen
from cogs.framework import text
from cogs.framework.widgets import GO, PLAIN, PRIMARY, Button, button, menus, option
from cogs.men import words
from cogs.puzzles.controls import ChooseCard, PickMove, PlayLine, ShowAnswer
from cogs.puzzles.page import Page
from engine.language import _, ngettext
from engine.men.model.cards import Card
from engine.men.model.moves import Move, Verb
from engine.men.puzzles import text as puzzle_text
from engine.men.puzzles.attempt import STOP, Attempt
from engine.men.text.names import monsters
from engine.men.text.naming import in_words
from engine.men.text.notation import spell
from engine.men.text.picker import rank_places
from rendering.picture import Picture

MOST_BUTTONS = 6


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


def move_button(page: Page, move: Move, style: ButtonStyle = PLAIN) -> Button:
    play, emoji = page.then(move).control(PlayLine), words.VERB_EMOJI[move.verb]
    return button(words.move_name(move), play, style, emoji=emoji)


def card_button(page: Page, verb: Verb) -> Button:
    """Leads to a card's places; or if it has only one, plays it there."""
    first, *others = (move for move in page.attempt.options if move.verb is verb)
    choose = button(
        words.verb_name(verb), page.control(ChooseCard, verb), emoji=words.VERB_EMOJI[verb]
    )
    return choose if others else move_button(page, first)


def places(page: Page, verb: Verb, picture: Picture | None) -> Screen:
    """Where a card can go: by name and all alike, so as to give no advice."""
    moves = [move for move in page.attempt.options if move.verb is verb]
    options = sorted(rank_places(page.attempt.view, moves), key=lambda it: it.label)
    heading = words.card_heading(Card(verb), page.puzzle.race, puzzle_text.goal(page.puzzle))
    screen = Screen(words.COLOUR).say(heading).show(picture)
    if len(options) <= MOST_BUTTONS:
        screen.row(*(button(it.label, page.then(it.move).control(PlayLine)) for it in options))
    else:
        every = ngettext("{count} choice…", "All {count} choices…", len(options))
        entries = [option(it.label, spell(it.move), it.reason) for it in options]
        screen.menus(menus(every, page.control(PickMove), entries))
    position = page.attempt.position
    for place in dict.fromkeys(it.move.place for it in options if it.move.counter == 2):
        one, two = (
            words.counter(m, position) for m in position.counters_at(page.puzzle.race, place)
        )
        screen.footnote(_("1st counter: {one}. 2nd counter: {two}.", one=one, two=two))
    return screen.row(button(_("Back"), page.control(PlayLine)))


def end_round(page: Page) -> Button | None:
    if STOP not in page.attempt.options:
        return None
    style = PLAIN if playable(page) else GO
    return button(_("End the round"), page.then(STOP).control(PlayLine), style)


def undo(page: Page) -> Button | None:
    return button(_("Undo"), page.back_to(-1).control(PlayLine), emoji="↩️") if page.line else None


def played(attempt: Attempt) -> list[str]:
    race = attempt.puzzle.race
    return [
        f"{number}. {_('End the round') if move == STOP else in_words(move, race)}"
        for number, move in enumerate(attempt.moves, start=1)
    ]


def add_failure(screen: Screen, page: Page, *more: Button | None) -> None:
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
