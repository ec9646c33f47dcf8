"""/away says what happens at each table, and the tables hear when it ends."""

from tests.support.clocks import begin, miss_a_turn, seat


async def second_game(club, me):
    den, rival = club.guild.create_text_channel("den"), club.friend("Rival")
    await me.slash("new", game="men", deadline="none", seats=2, channel=den)
    await rival.slash("join", race="Elves", channel=den)
    return den


async def test_it_says_where_a_stand_in_plays_on_and_offers_that_seat_back(club):
    me, _ = await begin(club, "men", deadline="10m")
    while not (await seat(club, me)).absent:
        await miss_a_turn(club, me)
    den = await second_game(club, me)
    shown = await me.slash("away", time="3 days")
    assert f"clocks are held in <#{den.id}>." in shown.text
    assert f"a stand-in has your seat and plays on in <#{club.channel.id}>." in shown.text
    shown = await me.press("Take my seat back")
    assert f"clocks are held in <#{club.channel.id}> and <#{den.id}>." in shown.text
    assert not (await seat(club, me)).absent


async def test_coming_back_early_is_said_at_every_table(club):
    me, _ = await begin(club, "men")
    den = await second_game(club, me)
    await me.slash("away", time="3 days")
    assert "have been told" in (await me.press("I'm back")).text
    await me.slash("away", time="none")
    for channel in (club.channel, den):
        assert sum("is back from time off" in post.text for post in club.posts(channel)) == 1


async def test_taking_one_seat_back_says_that_it_ends_time_off_everywhere(club):
    me, _ = await begin(club, "men")
    den = await second_game(club, me)
    await me.slash("away", time="3 days", stand_in=True)
    await me.slash("hand")
    assert "ends your time off, at all your tables" in (await me.press("Take my seat back")).text
    assert any("is back from time off" in post.text for post in club.posts(den))
    assert "You are not away" in (await me.slash("away")).text
