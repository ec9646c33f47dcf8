"""The words and the choice of pictures for a party's posts."""

from collections.abc import Sequence
from functools import partial

from bot.client import Monstertable
from bot.tables.session import TableSession
from cogs.framework import text
from cogs.game_ui import PostsUI
from cogs.party import fields
from engine.language import N_, _
from engine.party.model.events import Began, Closed, Event, Presented, Settled
from engine.party.model.view import View
from engine.party.text.describe import describe
from engine.party.text.voice import plain_names
from engine.protocol import Seat
from rendering.party import PartyArtist
from rendering.picture import Illustration, Scene

MOST_TURNS_SHOWN = 6
"""With the poster and the time-lapse, this keeps a post within Discord's ten files."""
_WANTED = {
    "present": N_("Draw some Stuff!"),
    "declare": N_("Eat it, or grab it? Choose in secret."),
    "withdraw": N_("Continue, or withdraw your Stuff?"),
    "keep": N_("Keep it, or give it away?"),
    "steal": N_("Fancy stealing it? Answer in secret."),
    "over": N_("The party is over."),
}


class PartyPosts(PostsUI[View, Event]):
    """What the channel sees of Monster Party."""

    game = fields.KEY
    tidies_pictures = False

    def seat_name(self, view: View, seat: Seat) -> str:
        return plain_names(view)[seat]

    def footer(self, view: View) -> str:
        return _(
            "Lap {lap} of {laps} · turn {number}", lap=view.lap, laps=view.laps, number=view.number
        )

    def wanted_for(self, view: View) -> str:
        return _(_WANTED[view.phase])

    def describe(self, view: View, names: Sequence[str]) -> list[str]:
        monsters = plain_names(view)
        cast = [
            _("{player} is {monster}", player=text.plain(n), monster=text.plain(m))
            for n, m in zip(names, monsters, strict=True)
        ]
        return [*describe(view, text.STYLE), text.small(" · ".join(cast))]

    async def scenes(
        self, bot: Monstertable, session: TableSession, first: int, last: int
    ) -> list[Scene[View, Event]]:
        """Each Stuff as it ended, then the newest as it stands. Choices between are only told."""
        found: list[Scene[View, Event]] = []
        for step in range(last, first - 1, -1):
            events = await bot.tables.events(session, step, step)
            kinds = set(map(type, events))
            arrival = not found and kinds & {Began, Presented}
            if arrival or kinds & {Settled, Closed}:
                then = await bot.tables.as_of(
                    session, last if arrival and Settled not in kinds else step
                )
                found.append(await bot.scenes.of(then, None, events))
            if len(found) == MOST_TURNS_SHOWN:
                break
        return found[::-1]

    def illustrate(self, scene: Scene[View, Event]) -> list[Illustration]:
        artist, is_over, found = PartyArtist(), scene.view.phase == "over", []
        if any(isinstance(event, Settled) for event in scene.events):
            found.append(Illustration(partial(artist.turn, scene), partial(artist.cartoon, scene)))
        if is_over or not found:
            dancing = partial(artist.dancing_poster, scene) if is_over else None
            found.append(Illustration(partial(artist.draw, scene), dancing))
        return found
