"""Acts for a person, fills any form with junk, and lists what the bot does wrong."""

import logging
from collections import Counter, defaultdict, deque
from random import Random

from simcord.components import walk_components

from testkit.club import Shown
from tests.support import junk
from tests.support.other_world import OtherWorld, appearance

SEED_MARK = "secret-seed"
TEXT_BOX, UPLOAD, RADIO, TICK_BOX = 4, 19, 21, 23


class Witness:
    def __init__(self, club, seed, monkeypatch, caplog):
        self.club, self.random, self._caplog = club, Random(seed), caplog
        self.other_world = OtherWorld(monkeypatch)
        self.findings = []
        """Each distinct fault. The steps that led to it are printed."""
        self.tally = Counter()
        self._trail = deque(["the bot starts"], maxlen=5)
        self._seen = defaultdict(list)
        self._requests = self._records = 0

    async def slash(self, friend, channel, command, /, **options):
        self.tally[f"/{command}"] += 1
        doing = f"in {channel.name} runs /{command} {str(options)[:300]}"
        return await self._interact(
            friend, doing, lambda: friend.actor.slash(channel, command, **options)
        )

    async def _click(self, friend, shown, custom_id, *values):
        async def click():
            await friend.send_control(custom_id, *values, on=shown)
            return friend.result

        return await self._interact(friend, f"presses {custom_id!r} {values}", click, shown)

    async def _interact(self, friend, doing, act, pressed=None):
        """Returns the answer. One that changed nothing is asked for again in the other world."""
        self._trail.append(f"{friend.name} {doing}")
        version = await self._version()
        result, shown, real = await self._answer(act, pressed)
        if await self._version() == version:
            self.tally["compared"] += 1
            with self.other_world.seen_by(friend.id):
                result, shown, other = await self._answer(act, pressed)
            if other != real:  # Unless asking twice is enough to change it, as a limit may.
                result, shown, again = await self._answer(act, pressed)
                if again == real:
                    self._find("leak: an answer depends on a secret", real, other)
        if result.modal and self.random.random() < 0.9:
            return await self._submit(friend, result, pressed)
        for control in controls_on(shown):
            self._seen[action_of(control)].append((friend, shown, control))
        return shown

    async def _answer(self, act, pressed):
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
        return result, shown, shown and appearance(shown.stored.components)

    async def _submit(self, friend, form, pressed):
        boxes = [label["component"] for label in form.modal["components"] if "component" in label]
        answers = {
            box["custom_id"]: self._filled(box)
            for box in boxes
            if box.get("required", True) or self.random.random() < 0.7
        }
        self.tally[action_of(form.modal)] += 1
        self._trail.append(f"{friend.name} submits {str(answers)[:400]}")
        _, shown, _ = await self._answer(lambda: friend.actor.submit_modal(form, answers), pressed)
        return shown

    def _filled(self, box):
        values = [option["value"] for option in box.get("options", ())]
        if box["type"] == TEXT_BOX:
            typed = junk.text(self.random, box.get("min_length") or 1, box.get("max_length", 4000))
            return self.random.choice((typed, box.get("value") or typed))
        if box["type"] == UPLOAD:
            return [junk.file(self.random)]
        if box["type"] in (RADIO, TICK_BOX):
            return self.random.choice(values or (True, False))
        most = min(len(values), box.get("max_values") or 1)
        return self.random.sample(values, self.random.randint(box.get("min_values") or 1, most))

    def inspect(self):
        requests, records = self.club.env.http_requests, self._caplog.records
        for request in requests[self._requests :]:
            if SEED_MARK in str(request.json):
                self._find("leak: the seed was sent", request.json)
        for record in records[self._records :]:
            if record.levelno >= logging.ERROR:
                told = self._caplog.handler.format(record)
                self._find(f"logged: {told.splitlines()[-1][:60]}", told)
        self._requests, self._records = len(requests), len(records)
        while self.other_world.leaky_posts:
            self._find("leak: a post depends on a secret", *self.other_world.leaky_posts.pop())

    def _find(self, fault, *evidence):
        if fault not in self.findings:
            self.findings.append(fault)
            print(f"\nFAULT {fault}", *self._trail, *evidence, sep="\n", flush=True)

    async def _version(self):
        return await self.club.bot.database.value("PRAGMA data_version")


def controls_on(shown):
    parts = walk_components(shown.stored.components) if shown else ()
    return [part for part in parts if "custom_id" in part]


def action_of(control):
    return control["custom_id"].split(":")[1]
