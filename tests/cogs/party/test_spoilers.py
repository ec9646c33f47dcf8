"""A picture that is sent as a spoiler is never shown in the open."""

from testkit.games.party import MIXED, drawing, lobby, make, party
from tests.support.clocks import move

SPIDER = "SPOILER_spider.png", drawing()[1]


def hidden(shown):
    """For each picture, whether it is a spoiler. A ping says so by its file's name."""
    return [
        picture.get("spoiler") or picture.get("filename", "").startswith("SPOILER_")
        for picture in shown.pictures
    ]


async def test_stuff_is_a_spoiler_wherever_it_is_shown_and_nothing_before_it_is(club):
    host, guest = await party(club, *MIXED[:2], laps=1)
    assert hidden(club.last_post) == [False]
    await host.slash("stuff", scene="A spider", dice=1, picture=SPIDER)
    assert hidden(club.last_post.as_posted) == [True]
    assert hidden(await guest.slash("board")) == [True]

    while due := await club.due():
        await move(club, due[0])
    assert len(ending := hidden(club.last_post)) >= 2 and all(ending)
    assert hidden(await guest.slash("replay")) == [True]
    assert hidden(await guest.press("Step through")) == [False]
    await guest.slash("album")
    assert hidden(await guest.press("Next")) == [True]


async def test_a_monster_is_a_spoiler_in_its_lobby_its_party_and_its_shown_card(club):
    host, guest = await lobby(club, 2)
    await make(guest)
    assert hidden(club.last_post) == [False]
    await make(host, sketch=SPIDER)
    assert hidden(club.last_post) == [True]
    await host.slash("start")
    assert hidden(club.last_post) == [True]

    await host.slash("gallery")
    await host.press("Show it here")
    assert "meet" in club.last_post.text and hidden(club.last_post) == [True]
