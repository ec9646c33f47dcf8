"""The end of a game, through the real bot."""

import pytest

from testkit.games.men import table_at


async def finished(club):
    """The Elves win, though they lose a monster as the game ends, and the Trolls die out."""
    elf, troll = await table_at(
        club, elves="Thule Achaia", trolls="Baetica", men="Achaia Baetica", men_left=0
    )
    await elf.slash("play", move="stop")
    await troll.slash("play", move="stop")
    return elf, troll


async def test_the_last_post_leads_with_the_winner_and_tells_the_story(club):
    elf, _ = await finished(club)
    post = club.last_post
    assert post.text.startswith(f"## 🏆 {elf.name} wins!")
    assert "**Round 2**: In Baetica, the last Troll fell to Men." in post.text
    assert any("Trolls reached 1 and died out" in shown["description"] for shown in post.pictures)


async def test_each_panel_leads_with_its_own_result(club):
    elf, troll = await finished(club)
    won, lost = [(await friend.press("Play", on=club.posts()[-2])).text for friend in (elf, troll)]
    assert won.startswith("🏆 **You won!** Still alive: 1 Elf.")
    assert lost.startswith("🪦 **You lost.** The Trolls died out. The Elves won.")


@pytest.mark.pictures
async def test_a_replayed_round_and_its_map_agree(club):
    (player,) = await club.start("men", 1)
    while (session := await club.session()).game.round(session.state) < 4:
        await player.slash("play", move=club.random.choice(await player.moves()))
    await player.slash("table end")
    await player.press(player.panel.buttons[0])
    await player.slash("replay")
    shown = await player.choose("2")
    assert shown.text.startswith("### Round 2 of") and "Round 3" not in shown.text
    assert "round 2," in shown.pictures[0]["description"]
