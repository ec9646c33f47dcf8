"""Keeps two presses that arrive together from each opening a table."""

import asyncio
from collections.abc import Hashable
from weakref import WeakValueDictionary

_locks: WeakValueDictionary[Hashable, asyncio.Lock] = WeakValueDictionary()


def in_turn(*key: Hashable) -> asyncio.Lock:
    """The lock that all presses with this key share."""
    return _locks.setdefault(key, asyncio.Lock())
