"""Finds leaks by showing the bot a world in which only the secrets differ.

Whatever it then says to an onlooker, or to a player whose own secrets are unchanged, must be the
same word for word. This catches a leak of any shape: a label, a count, an order or a picture.
"""

import json
from collections.abc import AsyncIterator, Iterator, Sequence
from contextlib import asynccontextmanager, contextmanager
from dataclasses import replace
from hashlib import sha256
from random import Random
from typing import Any
from unittest import mock

from bot.tables.service import Tables
from bot.tables.session import TableSession
from cogs.posts.composer import PostComposer
from engine.men.model import frozen
from engine.men.model.cards import Card
from rendering.men import MenArtist
from rendering.party import PartyArtist
from rendering.picture import Picture, Scene
from testkit.seeding import Patch

_OTHER_CARD = dict(zip(Card, [*list(Card)[1:], Card.MEN], strict=True))
_OTHER_ANSWER = {"eat": "grab", "grab": "eat", "steal": "pass", "team": "pass", "pass": "steal"}


def disguised(session: TableSession, user: int | None) -> TableSession:
    """The table with every secret changed, except those that the user may know."""
    if not session.table.has_started or not session.table.is_open:
        return session
    mine, planner = session.table.seat_of(user or -1), session.game.planner
    other = replace(session, table=session.table.model_copy(deep=True))
    for seat, player in enumerate(other.table.players):
        if seat != mine and player.user and not session.game.is_out(session.state, seat):
            drafted = planner.draft(planner.empty, session.view(seat), Random(0))
            other.keep_plan(seat, planner.empty if player.plan else drafted)
            player.drop_drafts()
    other.state = {"men": _men, "party": _party}[session.game.key](session.state, mine)
    return other


def _men(state: Any, mine: int | None) -> Any:
    def others(cards: Sequence[Card]) -> tuple[Card, ...]:
        return tuple(_OTHER_CARD[card] for card in cards)

    def hidden(player: Any) -> Any:
        piles = ("hand", "looking", "discarding")
        return player._replace(**{pile: others(getattr(player, pile)) for pile in piles})

    return frozen.replace(
        state,
        setup=replace(state.setup, seed="another"),
        players=tuple(p if seat == mine else hidden(p) for seat, p in enumerate(state.players)),
        **{pile: others(getattr(state, pile)) for pile in ("deck", "discard_pile", "spent")},
    )


def _party(state: Any, mine: int | None) -> Any:
    answers = [a if seat == mine else _OTHER_ANSWER.get(a) for seat, a in enumerate(state.answers)]
    effect = state.effect if state.presenter == mine else "" if state.effect else "Another"
    return replace(state, seed="another", answers=tuple(answers), effect=effect)


def appearance(components: object) -> str:
    """What a reader could tell from a message. Each upload gets an address of its own."""

    def without_addresses(part: dict[str, Any]) -> dict[str, Any]:
        return {key: value for key, value in part.items() if key not in ("media", "file")}

    return json.dumps(json.loads(json.dumps(components), object_hook=without_addresses))


class OtherWorld:
    def __init__(self, patch: Patch) -> None:
        self._patch = patch
        self.leaky_posts: list[list[str]] = []
        self.drawn: dict[str, Picture] = {}
        """Saves drawing a picture again for the other world. Clear it between requests."""
        self._check_posts()
        self._sign_pictures(MenArtist, "draw")
        for method in ("draw", "turn", "cartoon", "dancing_poster"):
            self._sign_pictures(PartyArtist, method)

    @contextmanager
    def seen_by(self, user: int) -> Iterator[None]:
        """Within the block, every table is disguised, and no change to one is kept."""
        real_read = Tables.read

        async def read(service: Tables, table_id: int) -> TableSession:
            return disguised(await real_read(service, table_id), user)

        @asynccontextmanager
        async def edit(service: Tables, table_id: int, **_: object) -> AsyncIterator[TableSession]:
            yield await read(service, table_id)

        with mock.patch.multiple(Tables, read=read, edit=edit):
            yield

    def _check_posts(self) -> None:
        compose = PostComposer.post

        async def twice(composer: PostComposer, session: TableSession, *rest: Any) -> Any:
            real = await compose(composer, session, *rest)
            if real and (other := disguised(session, None)) is not session:
                screens = (real, await compose(composer, other, *rest))
                seen = [appearance([i.to_component_dict() for i in s.items]) for s in screens if s]
                if seen[:1] != seen[1:]:
                    self.leaky_posts.append(seen)
            return real

        self._patch(PostComposer, "post", twice)

    def _sign_pictures(self, artist: type, method: str) -> None:
        """A picture's alt text gains a digest of all that its artist was given."""
        draw = getattr(artist, method)

        def signed(painter: object, scene: Scene[Any, Any]) -> Picture:
            given = (
                f"{method} {replace(scene, pictures=dict.fromkeys(sorted(scene.pictures), b''))}"
            )
            if given not in self.drawn:
                picture, digest = draw(painter, scene), sha256(given.encode()).hexdigest()
                # A map has the players' names painted on it, which no search could read.
                painted = scene.names if artist is MenArtist else ()
                self.drawn[given] = replace(picture, alt=f"{digest} {painted} {picture.alt}")
            return self.drawn[given]

        self._patch(artist, method, signed)
