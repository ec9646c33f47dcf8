"""Building a monster by tapping, through the real bot."""

import pytest

from bot.workers.pool import RenderPool
from cogs.party.maker.controls import Build, Generate, PickSquares
from engine.party.model.monster import Way
from rendering.party.generated.figure import figure
from testkit.games.party import drawing, entry_of, lobby, make

TAPS = [
    ("tall", "woolly"),
    ("teal", "spots"),
    ("3 eyes", "sleepy"),
    ("fangs",),
    ("wings",),
    ("pincers",),
    ("horns", "party hat"),
]


async def tap(friend, part):
    panel = await friend.press(part if part in friend.panel.buttons else f"{part} ✓")
    assert f"{part} ✓" in panel.buttons
    return panel


def shown(panel):
    return set(
        panel.pictures[0]["description"].split(": ")[1][:-1].replace(" and ", ", ").split(", ")
    )


async def test_a_monster_is_built_part_by_part_and_keeps_them_under_other_words(club):
    (friend,) = await lobby(club, 1)
    await friend.press("Build one")
    for parts in TAPS:
        for part in parts:
            before = shown(friend.panel)
            assert shown(await tap(friend, part)) - before <= {part}
        await friend.press("Done" if parts == TAPS[-1] else "Next")
    await club.restart()
    assert "Another" not in friend.panel.buttons
    await friend.press("Name")
    await friend.submit(name="Blob", move="rolls", grab="pincers")
    await friend.press("Bring it to the party")
    monster = await entry_of(club, friend)
    assert set(figure(monster).parts) == {part for parts in TAPS for part in parts} - {"tall"}
    assert (monster.size, monster.unspent) == (6, 0)
    assert monster.grabs == (Way("pincers", monster.grab),)


async def test_a_made_up_monster_can_be_restyled_in_the_gallery(club):
    (friend,) = club.friends(1)
    await friend.slash("monster")
    await friend.press("Make one for me")
    before = shown(await friend.press("Change its looks"))
    hide = "furry" if "smooth" in before else "smooth"
    assert shown(await friend.press(hide)) - before <= {hide}
    await friend.press("Done")
    await friend.press("Keep it")
    (kept,) = (await club.bot.galleries.monsters(friend.id)).values()
    assert hide in kept.monster.parts


async def test_an_old_part_button_spoils_no_drawing(club):
    (friend,) = await lobby(club, 1)
    old = await friend.press("Build one")
    await friend.slash("monster", sketch=drawing())
    assert "I kept the drawing" in (await friend.press("furry", on=old)).text


@pytest.mark.pictures
@pytest.mark.parametrize(("behind", "file"), [(False, "monster.webp"), (True, "monster.jpg")])
async def test_a_new_monster_wiggles_hello_unless_the_bot_is_busy(club, monkeypatch, behind, file):
    (friend,) = await lobby(club, 1)
    if behind:
        monkeypatch.setattr(RenderPool, "is_behind", True)
    await make(friend)
    assert file in club.last_post.pictures[0]["media"]["url"]


@pytest.mark.parametrize("control", [Build, Generate, PickSquares])
async def test_no_monster_is_made_at_another_game_s_table(club, control):
    (ada,) = club.friends(1)
    await ada.slash("new", game="men")
    await ada.slash("join", race="Giants")
    assert "That is for Monster Party" in (await ada.send_control(str(control(1)))).text
