"""Times what it is told to send, and then each control that this brings into view."""

import gc
import re
from collections import deque
from collections.abc import Awaitable, Callable, Collection, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from discord import ComponentType
from simcord import InteractionResult
from simcord.components import walk_components

from benchmarks.everything.world import AFTERMATH, Snapshot, World
from cogs.framework.controls import Control, ControlId
from engine.party.model.limits import LONGEST
from testkit.club import Friend, Shown
from testkit.random_play.witness import FREE_TEXT
from testkit.schema import Payload
from testkit.simulator import send_component

ONLY_ONCE = 0.3
"""Seconds. What takes longer than this is not tried again."""


@dataclass(frozen=True)
class Tap:
    """One thing that a person sends."""

    row: str
    send: Callable[[], Awaitable[Any]]
    friend: Friend
    variant: tuple[str, ...] = ()
    """What sets a control apart from the others of its row."""
    fills_form: bool = False
    """Whether `send` only opens the form that is to be timed."""


class Crawler:
    """Keeps the most that each row has cost. With `only`, the other rows merely lead to those."""

    def __init__(self, world: World, clock: Callable[[], float], only: Collection[str]) -> None:
        self.world, self.only, self._clock = world, only, clock
        self.seconds: dict[str, float] = {}
        self.pressed: set[tuple[str, ...]] = set()
        """The variants that need no more pressing."""

    def note(self, row: str, seconds: float) -> None:
        self.seconds[row] = max(seconds, self.seconds.get(row, 0))

    def wants(self, row: str) -> bool:
        return row in self.only or not self.only

    def slash(self, friend: Friend, command: str, /, **options: Any) -> Tap:
        send = partial(friend.actor.slash, self.world.club.channel, command, **options)
        return Tap(f"/{command}", send, friend)

    def commands(self, friend: Friend, names: str) -> list[Tap]:
        return [self.slash(friend, name) for name in names.split(", ")]

    def typing(self, friend: Friend, command: str, option: str) -> list[Tap]:
        """An autocomplete: of nothing, of a first letter, and of words that match nothing."""
        send = partial(friend.actor.autocomplete, self.world.club.channel, command, option)
        texts = "", "s", self.world.words(self.world.size.characters // 3)
        return [Tap(f"/{command} {option}:", partial(send, text), friend) for text in texts]

    def app(self, friend: Friend, command: str, message: Any) -> Tap:
        send = partial(friend.actor.context_menu, self.world.club.channel, command, message)
        return Tap(command, send, friend)

    def press(self, friend: Friend, control: Control) -> Tap:
        """A button that the person's panel does not show at this size."""
        data = {"custom_id": str(control), "component_type": ComponentType.button.value}
        send = partial(send_component, friend.actor, friend.panel.stored, data)
        return Tap(control.action, send, friend)

    def mention(self, friend: Friend, text: str, **options: Any) -> Tap:
        return Tap("a mention", partial(friend.say, text, **options), friend)

    async def explore(self, tables: Collection[int], people: Sequence[Friend], *taps: Tap) -> None:
        """Sends each tap from where things stand, and presses on, nearest first.

        `people` try the latest post, and any new one. Other tables' controls are left alone.
        """
        world, club = self.world, self.world.club
        await club.wait(AFTERMATH)
        gc.collect()
        gc.freeze()  # So that no tap pays for a walk over the simulator's history.
        start = world.snapshot()
        queue: deque[tuple[Tap, Snapshot]] = deque((tap, start) for tap in taps)

        def look_at(shown: Shown, *friends: Friend) -> None:
            for friend in friends:
                for tap in self._controls(shown, friend, tables):
                    if tap.variant not in self.pressed:
                        queue.append((tap, world.snapshot()))

        for post in club.posts()[-1:]:
            look_at(post, *people)
        while queue:
            tap, before = queue.popleft()
            if tap.variant in self.pressed or not self._may_matter(tap):
                continue
            known = club.env.backend.snowflake()
            result, seconds = await self._try(tap, before)
            answer = result and result.response and Shown.of(club.env, result.response)
            if answer and answer.text.startswith("⚠️"):
                look_at(answer, tap.friend)
                continue
            if result and result.modal:
                row = ControlId.read(result.modal["custom_id"]).action
                queue.append((replace(tap, row=row, variant=(), fills_form=True), before))
            if answer:
                look_at(answer, tap.friend)
            for post in club.posts():
                if post.stored.id > known:
                    look_at(post, tap.friend, *people)
            if tap.variant:
                self.pressed.add(tap.variant)
            if seconds < ONLY_ONCE and self.wants(tap.row):
                _, seconds = await self._try(tap, before)
            self.note(tap.row, seconds)
        await world.go_back(start)

    def _may_matter(self, tap: Tap) -> bool:
        """A control has to be found, but a command is there for the asking."""
        sought = (row for row in self.only if row.islower() and not re.search("[ /]", row))
        return self.wants(tap.row) or any(sought)

    async def _try(self, tap: Tap, before: Snapshot) -> tuple[InteractionResult | None, float]:
        world, send = self.world, tap.send
        await world.go_back(before)
        if tap.fills_form:
            opened = await send()
            send = partial(tap.friend.actor.submit_modal, opened, self._answers(opened.modal))
        version, began = world.version, self._clock()
        result = await send()
        if world.version != version:
            await world.club.wait(AFTERMATH)
        return result if isinstance(result, InteractionResult) else None, self._clock() - began

    def _controls(self, shown: Shown, friend: Friend, tables: Collection[int]) -> Iterator[Tap]:
        for part in walk_components(shown.stored.components):
            if "custom_id" not in part or part.get("disabled"):
                continue
            control = ControlId.read(part["custom_id"])
            if control.table and control.table not in tables:
                continue
            for values in self._choices(part):
                data = {"custom_id": part["custom_id"], "component_type": part["type"], **values}
                words = (*control.args, *values.get("values", ()))
                keywords = [word for word in words if re.fullmatch("[a-z_-]+", word)]
                send = partial(send_component, friend.actor, shown.stored, data)
                yield Tap(control.action, send, friend, (control.action, part["type"], *keywords))

    def _choices(self, part: Payload) -> list[Payload]:
        world = self.world
        match ComponentType(part["type"]):
            case ComponentType.button:
                return [{}]
            case ComponentType.select:
                values = [option["value"] for option in part["options"]]
                world.random.shuffle(values)
                count = part.get("min_values") or 1
                return [{"values": (values * 2)[n : n + count]} for n in range(len(values))]
            case ComponentType.user_select:
                return [{"values": [str(world.members[-1].id)]}]
            case ComponentType.channel_select:
                return [{"values": [str(world.club.channel.id)]}]
        return [{"values": []}]

    def _answers(self, form: Payload) -> dict[str, Any]:
        """Words and pictures wherever they may go. All else stays as the form has it."""
        answers: dict[str, Any] = {}
        for box in (label["component"] for label in form["components"] if "component" in label):
            name, options = box["custom_id"], box.get("options", ())
            if box["type"] == ComponentType.file_upload.value:
                answers[name] = [self.world.photo]
            elif options:
                chosen = next((it for it in options if it.get("default")), options[0])["value"]
                is_radio = box["type"] == ComponentType.radio_group.value
                answers[name] = chosen if is_radio else [chosen]
            elif name in ("move", "grab"):
                answers[name] = self.world.words(LONGEST["way"])
            elif name in (*FREE_TEXT, "reason"):
                answers[name] = self.world.words(box["max_length"])
            elif box.get("value"):
                answers[name] = box["value"]
        return answers
