"""The words that go with the map."""

from collections import Counter
from collections.abc import Sequence
from functools import partial

from bot.client import Monstertable
from bot.posting.screen import Screen
from bot.tables.session import TableSession
from cogs.framework import text
from cogs.framework.context import InteractionContext
from cogs.game_ui import PostsUI
from cogs.men import results, words
from engine.language import _, ngettext, noun
from engine.men.game import OfMonstersAndMen
from engine.men.model.events import Event
from engine.men.model.setup import Pace
from engine.men.model.view import View
from engine.men.players.styles import SOLO_GOOD
from engine.men.rules.frontier import frontier
from engine.men.text.names import race_name
from engine.men.text.narration import tallied
from engine.men.text.places import brief, describe_place, read_place
from engine.men.text.summary import summarise
from engine.protocol import Seat
from engine.words import captioned, with_aside
from rendering.men import MenArtist


class MenPosts(PostsUI[View, Event]):
    game = OfMonstersAndMen.key
    tidies_pictures = True

    def seat_name(self, view: View, seat: Seat) -> str:
        return race_name(view.standings[seat].race)

    def progress(self, view: View) -> str:
        left, now = view.position.men_left, _("Round {number}", number=view.round)
        if view.result:
            return f"{now} · {_('game over')}"
        to_come = ngettext("{count} Man to come", "{count} Men to come", left)
        facts = [now, to_come if left else _("the last round: survive it!")]
        if len(view.standings) == 1:
            score = len(view.position.monsters)
            facts.append(_("score {score}, aim for {goal}", score=score, goal=SOLO_GOOD))
        return " · ".join(facts)

    def footer(self, view: View) -> str:
        """Usually nothing: the map and a round's first post have the round and the Men left."""
        is_news = not view.position.men_left or len(view.standings) == 1
        return self.progress(view) if is_news else ""

    def wanted_for(self, view: View) -> str:
        return _("Play your cards.") if view.options.pace is Pace.OPEN else ""

    def danger(self, view: View, seat: Seat) -> str | None:
        race, position = view.standings[seat].race, view.position
        places = [monster.at for monster in position.endangered(race)]
        if not places:
            return None
        yours = words.yours(race, places, most=3)
        if all(position.men.get(place) for place in places):
            return _("⚠️ Men have reached {your_monsters}.", your_monsters=yours)
        return _("⚠️ The round's end would cost you {your_monsters}.", your_monsters=yours)

    async def story(
        self, bot: Monstertable, session: TableSession, events: Sequence[Event], last: int
    ) -> list[str]:
        """The result first. An old post that is being tidied keeps the dangers of its own time."""
        if last < session.table.step:
            session = await bot.tables.as_of(session, last)
        view = session.view(None)
        lines = summarise(events, view, text.STYLE)
        return [*results.outcome(session), *lines] if view.result else lines

    def places(self, view: View) -> list[tuple[str, str]]:
        """The viewer's own homes first, since Discord shows only 25."""
        mine = [] if view.seat is None else view.position.monsters_of(view.race)
        names = dict.fromkeys([*(monster.at for monster in mine), *sorted(view.position.board.at)])
        return [(f"{name} · {brief(view, name)}", name) for name in names]

    async def add_place(
        self, ctx: InteractionContext, session: TableSession, typed: str, screen: Screen
    ) -> None:
        scene = await ctx.bot.scenes.of(session, session.table.seat_of(ctx.user), ())
        place = read_place(typed, scene.view)
        screen.say(f"### {place}", *describe_place(scene.view, place, text.STYLE))
        drawing = partial(MenArtist().place, scene, place)
        screen.show(await ctx.bot.render_pool.draw(session.table.id, drawing))

    def describe(self, view: View, names: Sequence[str]) -> list[str]:
        position = view.position
        lines = [f"**{self.progress(view)}**"]
        for name, (race, cards, stopped, out) in zip(names, view.standings, strict=True):
            homes = tallied(words.counter(m, position) for m in position.monsters_of(race))
            held = ngettext("{count} card", "{count} cards", cards)
            held = _("{cards}, stopped", cards=held) if stopped else held
            state = _("died out") if out else f"{homes} · {held}"
            lines.append(captioned(with_aside(f"**{race_name(race)}**", text.plain(name)), state))
        room, after_deforest = frontier(view)
        for heading, places in (
            (noun("Men"), Counter(position.men).elements()),
            (_("Room for Men"), room),
            (_("After one Deforest"), after_deforest),
            (_("Forest"), position.forest()),
        ):
            lines.append(
                text.small(f"**{captioned(heading)}** {tallied(sorted(places)) or _('none')}")
            )
        return [*lines, text.small(_("`/board place:` tells of any one place and its neighbours."))]
