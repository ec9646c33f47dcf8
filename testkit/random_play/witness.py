"""Acts for a person, fills in any form, and lists what the bot does wrong."""

import logging
from collections import Counter, defaultdict, deque
from collections.abc import Awaitable, Callable, Iterable
from random import Random
from typing import Any, NamedTuple, TypeAlias

from simcord import ChannelHandle, InteractionResult
from simcord.components import walk_components

from cogs.framework.controls import ControlId
from testkit.club import Club, Friend, Shown
from testkit.random_play import junk, marks
from testkit.random_play.leftovers import Search
from testkit.random_play.marks import Marks, Origin
from testkit.random_play.other_world import OtherWorld, appearance
from testkit.random_play.rows import Sighting
from testkit.schema import Payload
from testkit.seeding import Patch

SEED_MARK = "secret-seed"
TEXT_BOX, UPLOAD, RADIO, TICK_BOX = 4, 19, 21, 23
FREE_TEXT = (
    *("name", "eats", "carries", "eat_yell", "grab_yell", "description", "artist"),
    *("scene", "effect"),
    *("move", "grab"),
)
"""The options and boxes that take any words."""

Request: TypeAlias = Callable[[], Awaitable[InteractionResult]]


class Seen(NamedTuple):
    """A control, as it was when someone was shown it. A post's has no owner."""

    owner: Friend | None
    shown: Shown
    control: Payload


class Form(NamedTuple):
    """One that was opened, and has yet to be sent."""

    owner: Friend
    result: InteractionResult
    pressed: Shown | None
    table: int | None


class Witness(logging.Handler):
    """It is a log handler too: add it to the root logger, and any error is a fault."""

    def __init__(self, club: Club, seed: int, patch: Patch) -> None:
        super().__init__(logging.ERROR)
        self.club, self.random, self.marks = club, Random(seed), Marks()
        self.findings: list[str] = []
        """Each distinct fault. The steps that led to it are printed."""
        self.tally = Counter[str]()
        self._other_world, self._search = OtherWorld(patch), Search(club, patch)
        self._trail = deque(["the bot starts"], maxlen=8)
        self._seen: dict[str, list[Seen]] = defaultdict(list)
        self._open_forms: list[Form] = []
        self._requests = 0

    def emit(self, record: logging.LogRecord) -> None:
        told = self.format(record)
        self._find(f"logged: {told.splitlines()[-1][:60]}", told)

    async def slash(
        self, friend: Friend, channel: ChannelHandle, command: str, /, **options: Any
    ) -> Shown | None:
        self.tally[f"/{command}"] += 1
        doing = f"in {channel.name} runs /{command} {str(options)[:300]}"
        return await self._interact(
            friend, doing, lambda: friend.actor.slash(channel, command, **options)
        )

    def inspect(self, *, everywhere: bool = False) -> None:
        """Checks what has happened since the last call and, if asked, all that is kept."""
        requests = self.club.env.http_requests
        for request in requests[self._requests :]:
            if SEED_MARK in str(request.json):
                self._find("leak: the seed was sent", request.json)
        self._requests = len(requests)
        while self._other_world.leaky_posts:
            self._find("leak: a post depends on a secret", *self._other_world.leaky_posts.pop())
        self._look_for_erased(self._search.lately())
        if everywhere:
            self._look_for_erased(self._search.everywhere())

    async def note_erased(self, how: str, erased: Iterable[str]) -> None:
        """The bot has said that these are gone. From now on, they must be."""
        await self.club.wait(5)  # For a post that was on its way.
        self.inspect()
        self.marks.erased |= dict.fromkeys(erased, how)
        self.tally[f"erased: {how}"] += 1
        self.inspect(everywhere=True)

    def _look_for_erased(self, sightings: Iterable[Sighting]) -> None:
        for place, found in sightings:
            for mark in found:
                if how := self.marks.erased.get(mark):
                    self._find(f"left after {how}: {marks.kind(mark)}, in {place}", mark)
                elif mark in self.marks.origins:
                    self.tally[f"seen: {marks.kind(mark)} in {place}"] += 1

    async def _click(
        self, friend: Friend, shown: Shown, custom_id: str, *values: str
    ) -> Shown | None:
        async def click() -> InteractionResult:
            await friend.send_control(custom_id, *values, on=shown)
            return friend.result

        return await self._interact(friend, f"presses {custom_id!r} {values}", click, shown)

    async def _interact(
        self, friend: Friend, doing: str, act: Request, pressed: Shown | None = None
    ) -> Shown | None:
        """Returns the answer. One that changed nothing is asked for again in the other world."""
        self._trail.append(f"{friend.name} {doing}")
        self._other_world.drawn.clear()
        version = await self._version()
        result, shown, real = await self._answer(act, pressed)
        if await self._version() == version:
            self.tally["compared"] += 1
            with self._other_world.seen_by(friend.id):
                result, shown, other = await self._answer(act, pressed)
            if other != real:  # Unless asking twice is enough to change it, as a limit may.
                result, shown, again = await self._answer(act, pressed)
                if again == real:
                    self._find("leak: an answer depends on a secret", real, other)
        if result.modal:
            form = Form(friend, result, pressed, _table_of_stuff(result.modal))
            if self.random.random() < 0.8:
                return await self._submit(form, is_fresh=True)
            self._open_forms.append(form)
        self._read(friend, shown)
        return shown

    def _read(self, friend: Friend, shown: Shown | None) -> None:
        """Takes in an answer."""
        if shown:
            self._search.note_answer(shown)
            for control in controls_on(shown):
                self._seen[action_of(control)].append(Seen(friend, shown, control))

    async def _answer(
        self, act: Request, pressed: Shown | None
    ) -> tuple[InteractionResult, Shown | None, str | None]:
        requests = self.club.env.http_requests
        before = len(requests)
        result = await act()
        if result.modal:
            return result, None, appearance(result.modal)
        if not any(request.path.endswith("@original") for request in requests[before:]):
            self._find("no answer")
        shown = Shown.of(self.club.env, result.response) if result.response else pressed
        if shown and not shown.handle.ephemeral:
            self._find("an answer was public", shown)
        return result, shown, appearance(shown.stored.components) if shown else None

    async def _submit(self, form: Form, *, is_fresh: bool) -> Shown | None:
        friend, modal = form.owner, form.result.modal or {}
        boxes = [label["component"] for label in modal["components"] if "component" in label]
        answers = {
            box["custom_id"]: self._filled(box, Origin(friend.id, form.table), is_fresh)
            for box in boxes
            if box.get("required", True) or self.random.random() < 0.7
        }
        self.tally[action_of(modal)] += 1
        self._trail.append(f"{friend.name} submits {action_of(modal)} {str(answers)[:400]}")
        self._other_world.drawn.clear()
        _, shown, _ = await self._answer(
            lambda: friend.actor.submit_modal(form.result, answers), form.pressed
        )
        self._read(friend, shown)
        return shown

    def _filled(self, box: Payload, origin: Origin, is_fresh: bool) -> Any:
        """An old form's own words are never sent back, as that would be writing them anew."""
        random, values = self.random, [option["value"] for option in box.get("options", ())]
        if box["type"] == TEXT_BOX:
            if is_fresh and box.get("value") and random.random() < 0.5:
                return box["value"]
            limits = box.get("min_length") or 1, box.get("max_length", 4000)
            return self._text(box["custom_id"], origin, *limits)
        if box["type"] == UPLOAD:
            return [self._file(origin)]
        if box["type"] in (RADIO, TICK_BOX):
            return random.choice(values or (True, False))
        most = min(len(values), box.get("max_values") or 1)
        return random.sample(values, random.randint(box.get("min_values") or 1, most))

    def _text(self, field: str, origin: Origin, shortest: int, longest: int) -> str:
        if field in FREE_TEXT and self.random.random() < 0.7:
            return self.marks.word(origin)
        return junk.text(self.random, shortest, longest)

    def _file(self, origin: Origin) -> tuple[str, bytes]:
        drawing = self.marks.drawing(origin)
        return self.random.choice((("a.png", drawing), junk.file(self.random, drawing)))

    def _find(self, fault: str, *evidence: object) -> None:
        if fault not in self.findings:
            self.findings.append(fault)
            print(f"\nFAULT {fault}", *self._trail, *evidence, sep="\n", flush=True)

    async def _version(self) -> object:
        return await self.club.bot.database.value("PRAGMA data_version")


def controls_on(shown: Shown | None) -> list[Payload]:
    parts = walk_components(shown.stored.components) if shown else ()
    return [part for part in parts if "custom_id" in part]


def action_of(control: Payload) -> str:
    return str(control["custom_id"].split(":")[1])


def _table_of_stuff(form: Payload) -> int | None:
    """The table of a form for Stuff or its effect. All else that is written may travel."""
    fields = {label.get("component", {}).get("custom_id") for label in form["components"]}
    return ControlId.read(form["custom_id"]).table if fields & {"scene", "effect"} else None
