"""Whatever people do, the bot answers, plays on, keeps its secrets and forgets what it erased.

`python -m benchmarks.random_play` is the long run.
"""

from unittest.mock import Mock

import pytest

from cogs.posts import status
from engine.errors import Refused
from engine.party.game import MonsterParty
from testkit.games.party import make
from testkit.random_play.marks import Origin
from testkit.random_play.people import RandomPlay
from tests.support.traces import record_of

STEPS = 200
LEAKS = {
    "hand": ("men", lambda session: session.state.players[0].hand),
    "deck": ("men", lambda session: session.state.deck[0]),
    "plan": ("men", lambda session: [bool(player.plan) for player in session.table.players]),
    "seed": ("party", lambda session: len(session.state.seed)),
    "declaration": ("party", lambda session: session.state.answers.count("eat")),
}


async def test_whatever_people_do_nothing_breaks_leaks_or_comes_back(club, monkeypatch):
    user = RandomPlay(club, 0, monkeypatch.setattr)
    await user.run(STEPS)

    print(dict(user.tally), "never pressed:", [a for a in user.actions if not user.tally[a]])
    assert not user.findings
    assert user.tally["compared"] > STEPS / 2
    started = await club.bot.database.rows("SELECT DISTINCT table_id FROM steps")
    assert all([await record_of(club, table_id) for (table_id,) in started])


async def test_what_is_only_said_to_be_erased_is_found_in_every_kind_of_place(club, monkeypatch):
    user = RandomPlay(club, 0, monkeypatch.setattr, real_parties=True)
    ann, origin = club.friend("Ann"), Origin(0, None)
    await ann.slash("new", game="party", computers=1)
    await make(ann, name=user.marks.word(origin), sketch=("a.png", user.marks.drawing(origin)))
    await ann.slash("start")
    await ann.slash("table end")
    await ann.press("End the game")

    async def found_by(command, label=None):
        user.inspect()
        user.findings.clear()
        shown = await user.slash(ann, club.channel, command)
        await user.press(ann, shown, label)
        user.inspect()
        return {fault.partition(": ")[2] for fault in user.findings}

    await user.note_erased("a lie", user.marks.of(0))
    found = "\n".join(user.findings)
    assert "a word, in a row" in found and "a word, in a post" in found
    assert "in a game's state" not in found, "a state holds only ids"
    assert "a drawing, in a row" in found and "a drawing, in a post's file" in found
    in_the_file = {f"{kind}, in a private answer's file" for kind in ("a word", "a drawing")}
    assert {"a word, in a drawing job", "a word, in a request to Discord"} < await found_by(
        "gallery"
    )
    assert "a word, in a private answer's file" in await found_by("export")
    assert in_the_file <= await found_by("album", "Download PDF")


async def test_a_table_that_takes_no_move_is_found_stuck(club, monkeypatch):
    user = RandomPlay(club, 0, monkeypatch.setattr)
    await club.start("party", 2)
    monkeypatch.setattr(MonsterParty, "apply", Mock(side_effect=Refused("No.")))
    for _ in range(20):  # Some moves go by /stuff, whose refusal is no finding.
        if not user.findings:
            await user.move(1, club.channel)
    assert user.findings == ["stuck: a move that was offered is refused"]


@pytest.mark.parametrize("secret", LEAKS)
async def test_a_planted_leak_is_found_in_answers_and_in_posts(club, secret, monkeypatch):
    game, leak = LEAKS[secret]
    user = RandomPlay(club, 0, monkeypatch.setattr)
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
