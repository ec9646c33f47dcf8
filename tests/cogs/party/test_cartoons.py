"""A turn's post shows its cartoon, or the still when there is no time for one."""

import pytest

from bot.workers.pool import RenderPool
from testkit.games.party import MIXED, load_dice, party


async def eat_a_cake(club, monkeypatch):
    """Returns the names of the last post's pictures."""
    ant, bog = await party(club, *MIXED[:2])
    load_dice(monkeypatch, 6, 1)
    await ant.slash("stuff", scene="A cake", dice=1)
    await bog.slash("play", move="eat")
    await bog.slash("play", move="keep")
    return [picture["media"]["url"].split("?")[0][-9:] for picture in club.last_post.pictures]


@pytest.mark.pictures
async def test_a_turn_ends_in_a_cartoon_that_is_told_in_its_alt_text(club, monkeypatch):
    assert await eat_a_cake(club, monkeypatch) == ["turn.webp"]
    assert "Bog ate it" in club.last_post.pictures[0]["description"]


@pytest.mark.pictures
async def test_the_still_is_posted_when_the_workers_are_behind(club, monkeypatch):
    monkeypatch.setattr(RenderPool, "is_behind", True)
    assert await eat_a_cake(club, monkeypatch) == ["/turn.jpg"]


@pytest.mark.pictures
async def test_the_still_is_posted_when_many_posts_are_on_their_way(club, monkeypatch):
    monkeypatch.setattr("bot.tables.scenes.QUIET_POSTS", 0)
    assert await eat_a_cake(club, monkeypatch) == ["/turn.jpg"]


@pytest.mark.pictures
async def test_the_still_is_posted_when_the_cartoon_is_late(club, monkeypatch):
    monkeypatch.setattr("bot.tables.scenes.ANIMATIONS_WAIT", 0)
    assert await eat_a_cake(club, monkeypatch) == ["/turn.jpg"]
