"""The bot always answers, never crashes and never leaks, whatever people do.

For a longer run: RANDOM_USER_SEEDS="1 2 3" RANDOM_USER_STEPS=3000 pytest -s THIS_FILE -k whatever
"""

import os

import pytest

from cogs.posts import status
from tests.support.random_user import RandomUser
from tests.support.traces import forget, record_of, traces

SEEDS = os.environ.get("RANDOM_USER_SEEDS", "0").split()
STEPS = int(os.environ.get("RANDOM_USER_STEPS", "250"))

LEAKS = {
    "hand": ("men", lambda session: session.state.players[0].hand),
    "deck": ("men", lambda session: session.state.deck[0]),
    "plan": ("men", lambda session: [bool(player.plan) for player in session.table.players]),
    "seed": ("party", lambda session: len(session.state.seed)),
    "declaration": ("party", lambda session: session.state.answers.count("eat")),
}


@pytest.mark.parametrize("seed", SEEDS)
async def test_whatever_people_do_the_bot_answers_and_keeps_its_secrets(
    club, seed, monkeypatch, caplog
):
    user = RandomUser(club, seed, monkeypatch, caplog)
    await user.run(STEPS)

    print(dict(user.tally), "never pressed:", [a for a in user.actions if not user.tally[a]])
    assert not user.findings
    assert user.tally["compared"] > STEPS / 2

    # Whatever state they have left things in, each of them can be forgotten.
    for person in user.people:
        await forget(person)
    assert await club.bot.database.empty_log()
    assert [await traces(club, person) for person in user.people] == [set()] * len(user.people)
    started = await club.bot.database.rows("SELECT DISTINCT table_id FROM steps")
    assert all([await record_of(club, table_id) for (table_id,) in started])


@pytest.mark.parametrize("secret", LEAKS)
async def test_a_planted_leak_is_found_in_answers_and_in_posts(club, secret, monkeypatch, caplog):
    game, leak = LEAKS[secret]
    user = RandomUser(club, 0, monkeypatch, caplog)
    host, *_ = await club.start(game, 4)
    if game == "party":
        (presenter,) = await club.due()
        await presenter.slash("play", move='stuff 1 "Cake" eats #2 #3 #4 carries #2 #3 #4')
        await (await club.due())[0].slash("play", move="eat")
    monkeypatch.setattr(status, "summary", lambda session: str(leak(session)))
    monkeypatch.setattr(status, "calls", lambda session, _: [str(leak(session))])

    await user.slash(user.people[-1], club.channel, "board")
    await host.slash("table pause")
    user.inspect()

    assert user.findings == [
        "leak: an answer depends on a secret",
        "leak: a post depends on a secret",
    ]
