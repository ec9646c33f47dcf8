"""The puzzles of the week that their tests are set in."""

from datetime import date, timedelta

from engine.men.puzzles.daily import puzzle_of

MONDAY = date(2027, 1, 4)


def puzzle(days_on=0):
    return puzzle_of((MONDAY + timedelta(days=days_on)).toordinal())


async def solve(friend, days_on=0, **where):
    """Types the solution of Monday's puzzle, or of one so many days from it."""
    day, moves = MONDAY + timedelta(days=days_on), "; ".join(puzzle(days_on).solution)
    return await friend.slash("puzzle", date=str(day), moves=moves, **where)
