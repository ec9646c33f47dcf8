"""Drawing fails or dawdles in the real process."""

import pytest

from testkit.loopback.server import until


@pytest.mark.logs_errors
async def test_the_text_goes_out_when_a_picture_cannot_be_drawn(bot, start, faults):
    game = await start()
    (bot.folder / "fail").touch()
    post = await game.play_on()

    assert not post.files
    assert f"game {game.table}: a picture could not be drawn" in bot.log
    assert faults(game) == set()


async def test_a_retry_during_a_slow_picture_says_the_move_was_played(discord, bot, start, faults):
    game = await start()
    user, move = await game.due()
    (bot.folder / "stall").touch()
    lost = discord.fail("PATCH", "/webhooks/*", drop=True, times=2)  # The reply, and the apology.
    first = game.press(user, move)
    await until(lambda: len(lost.hits) == 2 and not (bot.folder / "stall").exists())
    retry = game.press(user, move)
    game.note_answers(user, await retry.answer())

    assert first.acknowledged_at and not first.answered_at
    assert "already played" in retry.panel.text
    await game.play_on()
    assert faults(game) == set()
