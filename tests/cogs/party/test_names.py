"""A name stays a name, whatever its script or its tricks."""

import pytest

from rendering.common import lettering
from testkit.games.party import MIXED, load_dice, lobby, make, party, public_text

HEBREW, ARABIC = "מפלצת", "غول"


async def test_names_that_run_right_to_left_do_not_reorder_their_line(club, monkeypatch):
    names = "Ant", HEBREW, f"\u202e{ARABIC}"
    ant, *others = await party(club, *({**MIXED[0], "name": name} for name in names))
    load_dice(monkeypatch, 4, 3, 6, 1)
    await ant.slash("stuff", scene="A cake", dice=1)
    for friend in others:
        await friend.slash("play", move="eat")
    said = public_text(club)
    for name in (HEBREW, ARABIC):
        assert said.count(name) == said.count(f"\u2068{name}\u2069") > 1
    assert "\u202e" not in said


@pytest.mark.parametrize("name", ["\u3164", "\u2800\u2800", "\uffa0 \u200b"])
async def test_a_name_that_shows_nothing_is_blank(club, name):
    (ann,) = await lobby(club, 1)
    assert "cannot be blank" in (await make(ann, name=name)).text


@pytest.mark.parametrize("name", ["discord.gg/x", "Discord.com/invite/x"])
async def test_a_name_is_never_an_invitation(club, name):
    (ann,) = await lobby(club, 1)
    await make(ann, name=name)
    assert name not in public_text(club) and name in public_text(club).replace("\\", "")


@pytest.mark.pictures
async def test_a_name_with_letters_that_no_font_has_gives_way_whole(club, monkeypatch):
    drawn = []
    monkeypatch.setattr(
        "rendering.common.lettering.fit",
        lambda text, *more, real=lettering.fit: drawn.append(text) or real(text, *more),
    )
    lettering.lettered.cache_clear()
    (ann,) = await lobby(club, 1)
    await make(ann, name="ᗷᒪOᗷᗷY")
    assert "A monster" in drawn and "OY" not in drawn
