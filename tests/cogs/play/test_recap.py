"""/recap tells all that was missed."""

from cogs.framework import text
from cogs.play import recap
from engine.party.model.limits import LONGEST_STORY
from tests.support.clocks import begin, move
from tests.support.lobbies import end


async def read_all(reader):
    """The story's lines, from every page."""
    lines, shown = [], await reader.slash("recap")
    while True:
        lines += shown.text.split("**Since you last looked**")[1].splitlines()[1:]
        if "Next" not in shown.buttons:
            return lines
        shown = await reader.press("Next")


async def test_a_long_absence_is_told_whole_and_in_order_even_after_a_glance(club, monkeypatch):
    monkeypatch.setattr(recap, "PAGE_ROOM", 500)
    away, keen = await club.start("men", 2, pace="open")
    await away.slash("away", time="2 days", stand_in=True)
    first = (await club.session()).player_of(away.id).seen + 1
    while (session := await club.session()).game.round(session.state) < 5:
        await move(club, keen)
    async with club.backstage():
        events = await club.bot.tables.events(session, first, session.table.step)
    story = "\n".join(session.game.narrate(events, session.view(None), text.STYLE)).splitlines()

    assert "/recap has it all" in (await away.slash("hand")).text
    assert "Next" in (await away.slash("recap")).buttons
    assert await read_all(away) == story
    assert "Nothing has happened" in (await away.slash("recap")).text


async def test_just_after_the_end_it_tells_the_ending(club):
    await begin(club, "men")
    host, guest = club.everyone
    await end(host)
    for _ in range(2):
        assert "ended early" in "".join(await read_all(guest))


async def test_a_party_is_told_turn_by_turn_however_much_was_missed(club):
    away, keen = await club.start("party", 2, computers=4, laps=3)
    await away.slash("away", time="2 days", stand_in=True)
    while (await club.session()).view(None).number < 14:
        await move(club, keen)

    told = "\n".join(await read_all(away))

    assert len(told) > LONGEST_STORY
    assert told.count("Stuff worth") >= 13
