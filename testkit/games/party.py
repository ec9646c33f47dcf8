"""Parties set up through the bot, and guests who play them."""

import hashlib
from functools import cache
from typing import Any

import pytest

from bot.content import storage
from bot.content.model import Origin, Use, table_holder
from engine.party.model.events import Roll
from engine.party.rules import turns
from testkit.club import Club, Friend, Shown
from testkit.sketches.drawings import blob, saved

ASIDES = ("Hint", "My card", "Party", "Next Stuff", "Back", "Edit", "Bin it", "Rewrite")
MIXED = (
    {"name": "Ant", "size": 3, "eat": 1, "move": 1, "grab": 1},
    {"name": "Bog", "size": 3, "eat": 1, "move": 0, "grab": 2},
    {"name": "Cod", "size": 5, "eat": 1, "move": 2, "grab": 2},
    {"name": "Dug", "size": 6, "eat": 3, "move": 1, "grab": 2},
)


@cache
def drawing(paint: str = "orange") -> tuple[str, bytes]:
    """An upload whose monster touches squares 1, 3 and 4."""
    return "drawing.png", saved(blob(paint=paint))


def load_dice(monkeypatch: pytest.MonkeyPatch, *highest: int) -> list[int]:
    """Sets the coming rolls, each by its highest die. Returns those that are still to come."""
    coming = list(highest)
    monkeypatch.setattr(turns.Resolver, "roll", lambda _, seat, n: Roll(seat, (coming.pop(0),) * n))
    return coming


async def lobby(club: Club, people: int, **options: Any) -> list[Friend]:
    host, *_ = friends = club.friends(people)
    await host.slash("new", game="party", **options)
    return friends


async def make(
    friend: Friend, size: int = 3, eat: int = 1, move: int = 1, grab: int = 1, **options: Any
) -> Shown:
    options.setdefault("name", f"Monster of {friend.name}")
    return await friend.slash("monster", size=size, eat=eat, move=move, grab=grab, **options)


async def party(club: Club, *monsters: dict[str, Any], **options: Any) -> list[Friend]:
    """Starts a party of these `/monster` options, given smallest first, and returns its players."""
    friends = await lobby(club, len(monsters), **options)
    for friend, monster in zip(friends, monsters, strict=True):
        assert (await make(friend, **monster)).text.startswith("✅"), friend.panel
    assert (await friends[0].slash("start")).text.startswith("✅")
    return friends


async def entry_of(club: Club, friend: Friend, table: int = 1) -> Any:
    session = await club.session(table)
    return session.entry(session.player_of(friend.id))


async def view_of(club: Club) -> Any:
    return (await club.session()).view(None)


async def stored_pictures(club: Club) -> dict[str, bytes]:
    return dict(await club.bot.database.rows("SELECT id, body FROM content WHERE kind = 'picture'"))


async def add_picture(club: Club, friend: Friend, data: bytes, table: int = 1) -> str:
    """Stores a picture at a table as if it had been posted there, and returns its id."""
    session = await club.session(table)
    picture = session.content.picture(friend.id, data, Origin(hashlib.sha256(data).hexdigest()))
    session.content.uses[picture] = Use(public=True)
    async with club.bot.database.transaction() as writer:
        await storage.save(writer, table_holder(table), session.table.guild, session.content, "")
    return picture


def public_text(club: Club) -> str:
    return "\n".join(post.text for post in club.posts())


async def tap_a_move(club: Club, friend: Friend) -> None:
    panel = await friend.press("Play", on=club.last_post)
    if "Describe it" in panel.buttons and club.random.random() < 0.7:
        await friend.press("Describe it")
        await friend.submit(
            scene="A wobbly cake", dice=["1"], effect="Pink", picture=drawing("red")
        )
        panel = await friend.press("Bring it")
    elif "Describe it" in panel.buttons:
        panel = await friend.press("Surprise me")
    elif "Keep" in panel.buttons and club.random.random() < 0.5:
        panel = await friend.choose(club.random.choice(panel.options)["value"])
    else:
        labels = [label for label in panel.buttons if label not in ASIDES]
        panel = await friend.press(club.random.choice(labels))
        if friend.result.modal:
            panel = await friend.submit(effect="Hiccups")
    assert panel.text.startswith("✅ Played"), panel


async def type_a_move(club: Club, friend: Friend) -> None:
    move = club.random.choice(await friend.moves())
    assert (await friend.slash("play", move=move)).text.startswith("✅ Played"), friend.panel
