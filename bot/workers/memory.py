"""Returns a process's freed memory to the system."""

import ctypes
from contextlib import suppress


def release_freed() -> None:
    """Frees what glibc would keep for reuse. With another C library, it does nothing."""
    with suppress(AttributeError, TypeError):
        ctypes.CDLL(None).malloc_trim(0)
