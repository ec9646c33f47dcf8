"""The private panel of a lesson, and the list of them."""

from bot.posting.screen import Screen
from cogs.framework.widgets import GO, PRIMARY, button, menu, option
from cogs.help.controls import ShowRules
from cogs.lobby.controls import Practise
from cogs.men import words
from cogs.puzzles import screens
from cogs.puzzles.controls import ListLessons, OpenLesson, OpenPuzzle, ShowAnswer
from cogs.puzzles.daily_panel import EMOJI
from cogs.puzzles.page import Page
from engine.language import _
from engine.men.game import OfMonstersAndMen
from engine.men.puzzles import text as puzzle_text
from engine.men.puzzles.lessons import LESSONS, Lesson
from engine.men.text.naming import named
from rendering.picture import Picture

ORDER = list(LESSONS)


def screen(page: Page, lesson: Lesson, picture: Picture | None, *, in_server: bool) -> Screen:
    number, attempt = ORDER.index(page.name) + 1, page.attempt
    shown = Screen(words.COLOUR).say(f"### {number}/{len(ORDER)} {_(lesson.title)}")
    if not attempt.is_over:
        shown.say(_(lesson.task), f"**{puzzle_text.goal(page.puzzle)}**")
    screens.add_board(shown, page, picture)
    skip = button(_("Skip"), ListLessons())
    if not attempt.is_over:
        if len(page.puzzle.hand) > 1:
            cards = _("Your cards: {cards}", cards=named(attempt.view.hand, page.puzzle.race))
            shown.footnote(cards)
        stuck = None if screens.playable(page) else screens.end_round(page)
        # A lesson has so few moves that each gets a button, and no card need be picked first.
        moves = (screens.move_button(page, it, PRIMARY) for it in attempt.options if it.place)
        return shown.row(*moves, stuck).row(screens.undo(page), skip)
    if not attempt.is_solved:
        screens.add_failure(shown, page, button(_("Show me"), page.control(ShowAnswer, 1)), skip)
        return shown
    shown.say(_("✅ **Well done.** {moral}", moral=_(lesson.moral)))
    if following := ORDER[number : number + 1]:
        title = _(LESSONS[following[0]].title)
        return shown.row(
            button(_("Next: {title}", title=title), OpenLesson(following[0]), GO), skip
        )
    return _add_ways_on(shown, in_server=in_server)


def contents(*, in_server: bool) -> Screen:
    shown = Screen(words.COLOUR).say(
        _("### 🎓 Learn {game}", game=_(OfMonstersAndMen.title)),
        _("Each lesson takes a minute. Take any, or go straight to a game."),
    )
    options = [option(f"{n}. {_(LESSONS[key].title)}", key) for n, key in enumerate(ORDER, start=1)]
    shown.row(menu(_("Choose a lesson…"), OpenLesson("menu"), options))
    return _add_ways_on(shown, in_server=in_server)


def _add_ways_on(shown: Screen, *, in_server: bool) -> Screen:
    game, puzzle = OfMonstersAndMen.key, button(_("Today's puzzle"), OpenPuzzle(), emoji=EMOJI)
    if not in_server:
        return shown.footnote(_("For a practice game, use `/help` in a server.")).row(puzzle)
    practise = button(_("Play a practice game"), Practise(game, "easy"), GO)
    return shown.row(practise, puzzle, button(_("Rules"), ShowRules(0, game)))
