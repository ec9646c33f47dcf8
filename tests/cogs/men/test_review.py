import pytest

from bot.tables.rules import play
from cogs.men.controls import ShowReview
from testkit.club import Shown
from testkit.games.men import table_at


@pytest.fixture(autouse=True)
def fewer_deals(monkeypatch):
    monkeypatch.setattr("engine.men.search.review.FINAL_EFFORT", 4000)


async def last_monster_in_danger(club):
    return await table_at(
        club,
        fairies="Achaia",
        trolls="Thule",
        men="Achaia",
        hand="ability",
        hands={"trolls": "move"},
    )


async def blunder(club):
    ann, bob = await last_monster_in_danger(club)
    async with club.backstage(), club.bot.tables.edit(1) as session:
        play.make(session, 0, session.game.parse("stop", session.view(0)))
    await bob.slash("play", move="stop")
    return ann, bob


@pytest.mark.pictures
async def test_the_last_posts_button_shows_each_player_their_own_review(club):
    ann, bob = await blunder(club)
    mine = await ann.press("Review", on=club.last_post)
    assert "Your game as the Fairies" in mine.text
    assert "You played: Stop" in mine.text and "Better: Hide in Achaia" in mine.text
    assert "my own suggestion" not in mine.text
    chart, then = mine.pictures
    assert "chance to survive" in chart["description"] and "Achaia" in then["description"]

    await bob.slash("history")
    theirs = await bob.press("Review")
    assert "Your game as the Trolls" in theirs.text and "no mistake" in theirs.text


async def test_a_review_owns_up_to_a_mistake_that_was_suggested(club):
    ann, bob = await table_at(
        club,
        giants="Wallia Wallia",
        elves="Caledonia Hibernia",
        men="Achaia",
        men_left=0,
        hand="ability",
        hands={"elves": "move"},
    )
    await ann.slash("hand")
    await ann.press("Play this round")
    await bob.slash("play", move="stop")
    assert "That was my own suggestion" in (await ann.press("Review", on=club.last_post)).text


async def test_a_review_shows_that_it_is_at_work_and_is_worked_out_once(club, monkeypatch):
    ann, _ = await blunder(club)
    run, meanwhile = club.bot.render_pool.run_export, []

    async def watched(job):
        answers = club.env.backend.messages[club.channel.id].values()
        meanwhile.append(Shown(club.env, list(answers)[-1]).text)
        return await run(job)

    monkeypatch.setattr(club.bot.render_pool, "run_export", watched)
    first, second = [(await ann.press("Review", on=club.last_post)).text for _ in range(2)]
    assert first == second
    assert len(meanwhile) == 1 and "going over your moves" in meanwhile[0]


async def test_there_is_no_review_during_a_game(club):
    ann, _ = await last_monster_in_danger(club)
    assert "Review" not in club.last_post.buttons
    answer = await ann.send_control(str(ShowReview(1)), on=club.last_post)
    assert "only once it is over" in answer.text


async def test_an_onlooker_has_no_moves_to_review(club):
    await blunder(club)
    assert "did not play" in (await club.friend("eve").press("Review", on=club.last_post)).text
