"""Tours of the lessons and of the daily puzzle."""

from benchmarks.screens.camera import Camera
from bot.puzzles import days
from engine.men.puzzles.daily import puzzle_of
from engine.men.puzzles.lessons import LESSONS
from testkit.club import Club
from testkit.games.puzzles import failing_line, play


async def lessons(club: Club, camera: Camera) -> None:
    learner = club.everyone[0]
    await learner.slash("help")
    await camera.snap("welcome", learner)
    await learner.press("Learn by playing")
    for key, lesson in LESSONS.items():
        if lesson.title not in learner.panel.text:
            await learner.press(f"Next: {lesson.title}")
        await camera.snap(key, learner)
        await play(learner, lesson.puzzle, lesson.puzzle.solution)
    await camera.snap("done", learner)


async def tour(club: Club, camera: Camera) -> None:
    solver, stuck, *_ = club.everyone
    with club.env.time_context():
        puzzle = puzzle_of(days.today(None).toordinal())
    opened = await solver.slash("puzzle")
    await camera.snap("puzzle", solver)
    await solver.press(next(label for label in opened.buttons if ":" not in label))
    await camera.snap("picker", solver)
    await solver.press("Back")
    await play(solver, puzzle, failing_line(puzzle))
    await camera.snap("failed", solver)
    await solver.press("Try again")
    await play(solver, puzzle, puzzle.solution)
    await camera.snap("solved", solver)
    await solver.press("Share")
    await camera.snap("shared", stuck, club.last_post)

    await stuck.press("Play", club.last_post)
    await stuck.press("In words")
    await stuck.press("Nudge")
    await camera.snap("in-words", stuck)
    await stuck.press("Give up, and see the answer")
    await camera.snap("answer", stuck)

    async with club.backstage():
        async with club.bot.servers.edit(club.guild.id) as server:
            server.puzzle_channel = club.channel.id
        club.bot.dispatch("puzzle_posts_due")
    await club.wait(hours=37)
    await camera.snap("daily-post", stuck, club.last_post)
