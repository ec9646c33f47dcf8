"""One store, bounded in bytes, for everything that is slow to draw and is drawn again."""

from collections.abc import Callable, Hashable
from hashlib import sha256
from threading import Lock
from typing import Any, ParamSpec, TypeVar

from cachetools import LRUCache, cached
from PIL import Image

P = ParamSpec("P")
Drawn = TypeVar("Drawn", bound=Image.Image | None)

MOST_BYTES = 10 * 2**20


def _bytes_in(image: Image.Image | None) -> int:
    return 1000 + (4 * image.width * image.height if image else 0)


STORE: LRUCache[Hashable, Any] = LRUCache(MOST_BYTES, _bytes_in)
_LOCK = Lock()


def remembered(draw: Callable[P, Drawn]) -> Callable[P, Drawn]:
    """Keeps what a function draws. Callers share the image, so they must not draw on it."""

    def key(*args: Hashable, **named: Hashable) -> Hashable:
        # A digest, so that the store does not keep players' files alive.
        brief = (sha256(arg).digest() if isinstance(arg, bytes) else arg for arg in args)
        return draw, *brief, *named.items()

    return cached(STORE, key, _LOCK)(draw)
