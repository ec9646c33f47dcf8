"""Stand-ins for the artists and for the worker processes, in tests that are not about them."""

import io
import pickle
from collections.abc import Callable
from types import FunctionType, MethodType
from typing import Any

from PIL import Image

from bot.workers import fork_server
from bot.workers.pool import RenderPool
from bot.workers.processes import ThreadWorker
from cogs.party.maker import pages
from rendering.men import MenArtist
from rendering.party import PartyArtist
from rendering.picture import Picture
from testkit.seeding import Patch

_NOT_IN_WORKERS = ("discord", "cogs", "bot")
_IN_WORKERS = ("bot.content.model", "bot.content.picture_copies", "bot.tables.steps")


def draw_quickly(patch: Patch = setattr, first: Callable[[], None] = lambda: None) -> None:
    """Makes every artist return a tiny picture. `first` runs before each one."""
    image, file = Image.new("RGB", (8, 8)), io.BytesIO()
    image.save(file, "PNG")

    def draw(*_: object, **__: object) -> Picture:
        first()
        return Picture(file.getvalue(), "picture.png", "a picture")

    patch(PartyArtist, "copies", lambda *_: [])
    patch(pages, "draw_hello", lambda *_, **__: None)  # The still is posted.
    for artist, method in (
        (MenArtist, "draw"),
        (MenArtist, "diagram"),
        (PartyArtist, "draw"),
        (PartyArtist, "turn"),
        (PartyArtist, "cartoon"),
        (PartyArtist, "dancing_poster"),
    ):
        patch(artist, method, draw)
        patch(artist, "frame", lambda *_: image.copy())


def draw_in_threads(patch: Patch = setattr) -> None:
    """Keeps `monstertable run` from starting workers, which would know nothing of stand-ins."""
    patch(fork_server, "start", lambda: None)
    patch(RenderPool, "of_processes", lambda _: RenderPool())


def check_jobs(patch: Patch = setattr) -> None:
    """Fails any job, or result, that could not travel between the bot and a worker process."""
    run = ThreadWorker.run

    async def checked(worker: ThreadWorker, job: Callable[[], Any], *_: object) -> Any:
        return as_sent(await run(worker, as_sent(job)))

    patch(ThreadWorker, "run", checked)


def as_sent(value: Any) -> Any:
    """A copy by way of pickle. A test's own functions pass as they are."""
    stand_ins: list[object] = []

    class Sender(pickle.Pickler):
        def persistent_id(self, part: Any) -> int | None:
            if isinstance(part, FunctionType | MethodType) and part.__module__.startswith("test"):
                stand_ins.append(part)
                return len(stand_ins) - 1
            return None

    class Receiver(pickle.Unpickler):
        def persistent_load(self, number: int) -> object:
            return stand_ins[number]

        def find_class(self, module: str, name: str) -> Any:
            if module.partition(".")[0] in _NOT_IN_WORKERS and not module.startswith(_IN_WORKERS):
                raise pickle.PicklingError(f"{module}.{name} would load the bot into a worker")
            return super().find_class(module, name)

    file = io.BytesIO()
    Sender(file).dump(value)
    return Receiver(io.BytesIO(file.getvalue())).load()
