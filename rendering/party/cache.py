"""One store, bounded in bytes, for everything that is slow to draw and is drawn again."""

from collections.abc import Callable, Hashable
from hashlib import sha256
from threading import Lock
from typing import ParamSpec

from cachetools import LRUCache, cached
from PIL import Image

P = ParamSpec("P")

MOST_BYTES = 20 * 2**20


def _bytes_in(image: Image.Image) -> int:
    return image.width * image.height * (1 if image.mode == "P" else 4)


STORE: LRUCache[Hashable, Image.Image] = LRUCache(MOST_BYTES, _bytes_in)
_LOCK = Lock()


def remembered(draw: Callable[P, Image.Image]) -> Callable[P, Image.Image]:
    """Callers share the image that comes back, so they must not draw on it."""

    def key(*args: Hashable, **named: Hashable) -> Hashable:
        # A digest, so that the store does not keep players' files alive.
        brief = (sha256(arg).digest() if isinstance(arg, bytes) else arg for arg in args)
        return draw, *brief, *named.items()

    return cached(STORE, key, _LOCK)(draw)
