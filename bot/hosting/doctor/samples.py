"""The messages that the doctor tries. Their pictures come from games that exist only in memory."""

from typing import Any

from discord import ui

from bot.posting.screen import Screen
from engine.games import GAMES
from rendering.artists import artist_for, opening_scene
from rendering.common.timelapse import SMALLEST_FILE_LIMIT, timelapse
from rendering.party import draw_card


def words(what: str) -> Screen:
    """A message with words and a button, which is off so that no running bot hears of it."""
    button = ui.Button[Any](label="Play", custom_id="doctor", disabled=True)
    return Screen().beside(f"🩺 A test of {what}. It deletes itself.", button)


def messages(owner: int) -> dict[str, Screen]:
    """One of each kind, by the name that the report gives it."""
    men, artist, party = GAMES["men"], artist_for("men"), opening_scene(GAMES["party"])
    board = artist.draw(opening_scene(men))
    frames = [artist.frame(opening_scene(men, seats)) for seats in (2, 3, 4)]
    notice = f"🩺 <@{owner}>: your phone should show these words from Monstertable."
    return {
        "Ping": words("a ping").say(notice).notify(notice, users=[owner]).show(board),
        "Board": words("a board").show(board),
        "Card": words("a card").show(draw_card(party.view.guests[0].monster, None)),
        "Time-lapse": words("a time-lapse").show(timelapse(frames, "A test", SMALLEST_FILE_LIMIT)),
    }
