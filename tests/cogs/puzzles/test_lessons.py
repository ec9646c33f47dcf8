"""A newcomer learns by playing."""

from cogs.men.rules.book import book
from engine.men.puzzles.lessons import LESSONS
from testkit.games.puzzles import play


async def test_help_leads_through_every_lesson_into_a_practice_game(club):
    ann = club.friend("Ann")
    await ann.slash("help")
    first = await ann.press("Learn by playing")
    words = " ".join([first.text.removeprefix("###"), *first.buttons]).split()
    assert len(words) <= 40 and len(first.buttons) <= 3 and not first.options
    for lesson in LESSONS.values():
        if lesson.title not in ann.panel.text:
            await ann.press(f"Next: {lesson.title}")
        assert "Skip" in ann.panel.buttons
        assert lesson.moral in (await play(ann, lesson.puzzle, lesson.puzzle.solution)).text
    await ann.press("Play a practice game")
    assert await club.bot.tables.open_for(ann.id)


async def test_a_slip_is_explained_and_the_answer_is_a_tap_away(club):
    ann = club.friend("Ann")
    await ann.slash("help")
    await ann.press("Learn by playing")
    slip = (await ann.press("Men Growth: Anglia")).text
    assert "You lost a Fairy in Anglia" in slip and "shelter" not in slip and "gold" not in slip
    assert "Men Growth in Suebia" in (await ann.press("Show me")).text
    await ann.press("Back")
    await ann.press("Try again")
    assert "Well done" in (await ann.press("Men Growth: Suebia")).text


async def test_skipping_offers_any_lesson_or_a_game(club):
    ann = club.friend("Ann")
    await ann.slash("help")
    await ann.press("Learn by playing")
    assert "Play a practice game" in (await ann.press("Skip")).buttons
    assert "Strike a rival" in (await ann.choose("strike")).text


async def test_the_rules_lead_to_every_lesson(club):
    assert {topic.lesson for topic in book().topics} == {*LESSONS, None}
    ann = club.friend("Ann")
    await ann.slash("rules", topic="Deforest")
    assert "Forest falls" in (await ann.press("Try it in a lesson")).text
