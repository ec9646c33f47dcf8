"""The words that go with the map."""

from collections import Counter
from collections.abc import Iterable, Sequence

from cogs.framework import text
from cogs.games.interface import PostsUI
from cogs.games.men import words
from engine.men.game import OfMonstersAndMen
from engine.men.model.events import Event
from engine.men.model.setup import Pace
from engine.men.model.view import View
from engine.men.players import SOLO_GOOD
from engine.protocol import Seat
from engine.words import counted, listed


class MenPosts(PostsUI[View, Event]):
    """What the channel sees of Of Monsters and Men."""

    game = OfMonstersAndMen.key
    tidies_pictures = True

    def seat_name(self, view: View, seat: Seat) -> str:
        return view.standings[seat].race

    def progress(self, view: View) -> str:
        left = view.position.men_left
        men = f"{counted(left, 'Man', 'Men')} to come" if left else "the last round: survive it!"
        if view.result:
            return f"Round {view.round} · game over"
        solo = f" · score {len(view.position.monsters)}, aim for {SOLO_GOOD}"
        return f"Round {view.round} · {men}{solo if len(view.standings) == 1 else ''}"

    def wanted_for(self, view: View) -> str:
        return "play your cards." if view.options.pace is Pace.OPEN else "your turn."

    def describe(self, view: View, names: Sequence[str]) -> list[str]:
        position = view.position
        lines = [f"**{self.progress(view)}**"]
        for name, (race, cards, stopped, out) in zip(names, view.standings, strict=True):
            homes = listed(_tallied(words.counter(m, position) for m in position.monsters_of(race)))
            hand_size = counted(cards, "card") + (", stopped" if stopped else "")
            state = "died out" if out else f"{homes} · {hand_size}"
            lines.append(f"**{race}** ({text.plain(name)}): {state}")
        room = [p for p in position.room_for_men() if not (view.truce and position.monsters_at(p))]
        for heading, places in (
            ("Men", _tallied(sorted(Counter(position.men).elements()))),
            ("Room for Men", sorted(room)),
            ("Forest", sorted(position.forest())),
        ):
            lines.append(text.small(f"**{heading}:** {', '.join(places) or 'none'}"))
        return lines


def _tallied(things: Iterable[str]) -> list[str]:
    return [thing + f" ×{count}" * (count > 1) for thing, count in Counter(things).items()]
