"""Packs each of a game's states as its difference from an earlier one.

A step's base is its number with the lowest set bit cleared. So half of all steps differ from their
base by one move, and reading any step unpacks only as many as its number has bits set.
"""

import sys
import zlib
from collections.abc import Mapping

if sys.version_info >= (3, 14):
    from compression import zstd
else:
    from backports import zstd

UNPACKING_ERRORS = (zlib.error, zstd.ZstdError)
_ZSTD_FRAME = b"\x28\xb5\x2f\xfd"
_WITH_CHECKSUM: dict[int, int] = {zstd.CompressionParameter.checksum_flag: 1}


def chain(number: int) -> list[int]:
    """The steps that unpacking one needs, from the opening to that step."""
    return [*chain(number & (number - 1)), number] if number else [0]


def pack(number: int, state: bytes, earlier: Mapping[int, bytes]) -> bytes:
    """`earlier` holds the unpacked states of at least the step's chain."""
    if number == 0:
        return zlib.compress(state)
    base = zstd.ZstdDict(earlier[chain(number)[-2]], is_raw=True)
    return zstd.compress(state, options=_WITH_CHECKSUM, zstd_dict=base.as_prefix)


def unpack(number: int, blobs: Mapping[int, bytes]) -> dict[int, bytes]:
    """The states of a step's chain, by number."""
    states = {0: (state := zlib.decompress(blobs[0]))}
    for link in chain(number)[1:]:
        if blobs[link].startswith(_ZSTD_FRAME):
            state = zstd.decompress(blobs[link], zstd.ZstdDict(state, is_raw=True).as_prefix)
        else:  # Schema 1 deflated every state against the opening.
            state = zlib.decompressobj(zdict=states[0]).decompress(blobs[link])
        states[link] = state
    return states
