"""Returns a process's freed memory to the system."""

import ctypes
from contextlib import suppress


def give_back() -> None:
    """Frees the gaps between cached images, which glibc would keep. Elsewhere it does nothing."""
    with suppress(AttributeError, TypeError):
        ctypes.CDLL(None).malloc_trim(0)
