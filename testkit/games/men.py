"""Puts a real table into a position of the test's choosing."""

import re
from typing import Any

from engine.record import Step
from testkit.club import BUTTON, Club, Friend, Shown
from testkit.games.men_positions import position

ACCEPT = ("Play this round", "Save this plan", "Work Magic")
SETTINGS = ("hand", "hands", "men", "cleared", "deck", "pile", "men_left", "round", "pace")


async def table_at(
    club: Club, friends: list[Friend] | None = None, /, **written: Any
) -> list[Friend]:
    """Seats one friend for each race named, as `position` reads them, and returns them so."""
    races = [name for name in written if name not in SETTINGS]
    friends = friends or club.friends(len(races))
    await friends[0].slash("new", game="men", pace=written.get("pace", "printed"))
    for friend, race in zip(friends, races, strict=True):
        await friend.slash("join", race=race)
    await friends[0].slash("start")
    table_id = await club.bot.database.value("SELECT max(id) FROM tables")
    async with club.backstage(), club.bot.tables.edit(table_id) as session:
        session.log(Step(position(**written), ()))
        for player in session.table.players:
            player.seen, player.pending = session.table.step, None
    return friends


async def open_step(friend: Friend, card: str) -> Shown:
    """Presses ✏️ for the first step on a fresh panel that plays this card, such as "Men"."""
    found = re.search(rf"\*\*(\d)\*\* \S+ {card}", (await friend.slash("hand")).text)
    assert found, f"no step plays {card}:\n{friend.panel}"
    return await friend.press(found[1])


async def pick(friend: Friend, move: str) -> Shown:
    """Chooses a typed move on the picker, by its button if it has one."""
    for button in friend.panel.parts(BUTTON):
        if button["custom_id"].endswith(f":{move}"):
            return await friend.press(button["label"])
    return await friend.choose(move)


async def accept(friend: Friend) -> Shown:
    """Presses whichever button accepts the round on the panel."""
    return await friend.press(next(it for it in friend.panel.buttons if it.startswith(ACCEPT)))
