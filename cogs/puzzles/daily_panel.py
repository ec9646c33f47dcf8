"""The private panel of a day's puzzle."""

from collections import Counter
from datetime import date, timedelta
from typing import NamedTuple

from bot.posting.screen import Screen
from bot.puzzles import days
from bot.puzzles.progress import Progress, Tally
from cogs.framework import text
from cogs.framework.widgets import GO, PRIMARY, button
from cogs.men import words
from cogs.puzzles import screens
from cogs.puzzles.controls import (
    AskNudge,
    ListLessons,
    OpenPuzzle,
    PlayLine,
    SharePuzzle,
    ShowAnswer,
)
from cogs.puzzles.page import Page
from engine.language import N_, _, ngettext
from engine.men.model.cards import COMPULSORY, Card
from engine.men.model.moves import Verb
from engine.men.model.races import acts_as
from engine.men.puzzles import text as puzzle_text
from engine.men.text.names import card_name, monsters
from engine.men.text.naming import named
from engine.men.text.narration import tallied
from engine.words import listed, sentences
from rendering.picture import Picture

EMOJI = "🧩"
_WAYS_IN = (Card.HIDE, Card.KILL, Card.BEFRIEND, Card.TURN, Card.MINE)
_FINE_PRINT = dict.fromkeys(COMPULSORY, N_("You must, if you can.")) | {
    Card.TURN: N_("If it does not fit there, it goes next door."),
    Card.MINE: N_("With gold, it can also Move in among them."),
}


class Solver(NamedTuple):
    """Who is looking at the puzzle, and how they stand."""

    progress: Progress
    tally: Tally
    zone: str | None
    can_share: bool


def heading(day: date) -> str:
    return f"### {EMOJI} {days.spell(day, year=False)}"


def screen(page: Page, picture: Picture | None, solver: Solver, notice: str | None) -> Screen:
    about = _(
        "Level {level} of 7. Rivals stand still, and only the lit places matter.",
        level=page.day.isoweekday(),
    )
    shown = Screen(words.COLOUR).say(notice)
    shown.say(heading(page.day), f"**{puzzle_text.goal(page.puzzle)}**", text.small(about))
    screens.add_board(shown, page, picture)
    shown.say(*screens.played(page.attempt))
    if page.attempt.is_solved:
        _add_success(shown, page, solver)
        return shown
    if page.attempt.is_over:
        screens.add_failure(shown, page)
    else:
        _add_hand(shown, page)
    _add_help(shown, page, solver)
    return shown


def _add_hand(shown: Screen, page: Page) -> None:
    race, position = page.puzzle.race, page.attempt.position
    own = position.monsters_of(race)
    at_risk = tallied(sorted(monster.at for monster in position.endangered(race)))
    gold = tallied(sorted(place for monster in own for place in [monster.at] * monster.gold))
    shared = [place for place in page.puzzle.places if place in position.board.favourites[race]]
    sharing = _("You fit beside one other monster in {places}.", places=listed(shared))
    shown.say(
        _("You have **{monsters}**.", monsters=monsters(len(own), race)),
        at_risk and _("⚠️ In danger: {places}", places=at_risk),
        gold and _("🪙 Gold, which lets a monster stay or Move among Men: {places}", places=gold),
        text.small(sharing) if shared else None,
    )
    held = [acts_as(card, race) for card in page.attempt.view.hand]
    for card, count in Counter(held).items():
        facts = [words.does(card, race), _(_FINE_PRINT[card]) if card in _FINE_PRINT else None]
        if card is Card.MOVE and (ways := [card_name(way) for way in _WAYS_IN if way in held]):
            facts.append(
                _("With {cards}, it can get in where it does not fit.", cards=listed(ways, "or"))
            )
        if Verb(card) not in screens.playable(page):
            facts.append(_("It has no place now."))
        title = f"{words.EMOJI[card]} **{named([card] * count, race)}**"
        shown.say(title, text.small(sentences(*facts)))
    shown.row(*(screens.card_button(page, verb) for verb in screens.playable(page)))
    restart = button(_("Start again"), page.back_to(0).control(PlayLine))
    shown.row(screens.undo(page), restart if len(page.line) > 1 else None, screens.end_round(page))


def _add_help(shown: Screen, page: Page, solver: Solver) -> None:
    progress, trick = solver.progress, page.puzzle.trick
    shown.rule()
    if progress.help and trick:
        shown.say(f"💡 {_(puzzle_text.NUDGES[trick])}")
    if not progress.is_open:
        seen = _("You have seen the answer, so this is for practice.")
        shown.footnote(_("You have solved this one.") if progress.solved_on else seen)
    knows_trick = progress.help or progress.solved_on
    answer = _("Give up, and see the answer") if progress.is_open else _("See the answer")
    other = Page(page.name, page.line, not page.in_words)
    shown.row(
        None if knows_trick else button(_("Nudge"), page.control(AskNudge), emoji="💡"),
        button(_("Hide the words") if page.in_words else _("In words"), other.control(PlayLine)),
        # Not in the nudge's place, where a second tap would give up the day's streak.
        button(answer, page.control(ShowAnswer, 1)) if knows_trick else None,
        None if solver.tally.solved else button(_("Lessons"), ListLessons(), emoji="🎓"),
    )


def _add_success(shown: Screen, page: Page, solver: Solver) -> None:
    progress, today = solver.progress, days.today(solver.zone)
    if progress.solved_on is None:
        shown.say(_("✅ **That solves it.** You had seen the answer, so it is not counted."))
    else:
        solved = ngettext(
            "✅ **Solved in {count} try!**", "✅ **Solved in {count} tries!**", progress.tries
        )
        shown.say(solved)
        if progress.solved_on != page.day.toordinal():
            shown.footnote(_("An earlier day's puzzle adds to your tally, but not your streak."))
    turns = text.countdown(days.start_of(today + timedelta(days=1), solver.zone))
    shown.say(
        tally_line(solver.tally),
        text.small(_("The next puzzle comes {when}.", when=turns)),
        None if solver.zone else text.small(_("Your day turns at midnight UTC: see `/settings`.")),
    )
    can_share = solver.can_share and progress.solved_on
    earlier = OpenPuzzle(str(page.day - timedelta(days=1))) if page.day > date.min else None
    shown.row(
        button(_("Share"), SharePuzzle(page.name), GO) if can_share else None,
        button(_("Today's puzzle"), OpenPuzzle(), PRIMARY) if page.day < today else None,
        button(_("The day before"), earlier) if earlier else None,
        button(_("Play it again"), page.back_to(0).control(PlayLine)),
    )


def tally_line(tally: Tally) -> str:
    return ngettext(
        "🔥 Streak: **{count} day** (best {best}) · Solved: **{solved}**",
        "🔥 Streak: **{count} days** (best {best}) · Solved: **{solved}**",
        tally.streak,
        best=tally.best_streak,
        solved=tally.solved,
    )
