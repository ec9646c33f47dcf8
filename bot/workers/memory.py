"""Has glibc give freed memory back to the system. With another C library, this does nothing."""

import ctypes
from contextlib import suppress

_M_MMAP_THRESHOLD, _M_ARENA_MAX = -3, -8


def keep_little() -> None:
    """Or each thread's heap would stay as large as all the pictures that it ever held at once.

    It is not for workers, which draw faster in memory that they have used before.
    """
    with suppress(AttributeError, TypeError):
        ctypes.CDLL(None).mallopt(_M_ARENA_MAX, 1)
        ctypes.CDLL(None).mallopt(_M_MMAP_THRESHOLD, 64 * 1024)


def release_freed() -> None:
    with suppress(AttributeError, TypeError):
        ctypes.CDLL(None).malloc_trim(0)
