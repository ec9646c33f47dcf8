"""Zeroes the unused middle of each page of the database, where deleted rows can linger.

`secure_delete` zeroes a row where it stands, but not the old copies that SQLite leaves when it
moves rows between pages. SQL's only cure is `VACUUM`, which stops all writing for as long as it
takes to copy the file. The layout is that of https://www.sqlite.org/fileformat2.html#b_tree_pages.
"""

import struct
from typing import BinaryIO

_HEADER_SIZES = {2: 12, 5: 12, 10: 8, 13: 8}
"""By a b-tree page's first byte. Any other page begins with a page's number, or with zeros."""
_MOST_PAGES = 2**25
"""Past this, the first byte of a page's number could be taken for a kind of b-tree page."""
_FILE_HEADER = struct.Struct(">16xH34xI")
"""The page size, and a number that is zero unless the file has `auto_vacuum`'s extra pages."""


def wipe(file: BinaryIO, first: int, count: int) -> bool:
    """Wipes `count` pages from index `first`, and returns whether the file goes on after them.

    The caller must hold the write lock, with the write-ahead log empty. Readers may carry on,
    since no byte that means anything is written. Page 0 holds only the schema, and is left alone.
    """
    file.seek(0)
    size, auto_vacuum = _FILE_HEADER.unpack(file.read(_FILE_HEADER.size))
    pages: int = file.seek(0, 2) // size
    if auto_vacuum or size < 512 or pages >= _MOST_PAGES:
        raise ValueError("the file's layout is not the one that the bot gives it")
    for index in range(max(first, 1), min(first + count, pages)):
        file.seek(index * size)
        page = file.read(size)
        start, end = _gap(page)
        if page.count(0, start, end) < end - start:
            file.seek(index * size + start)
            file.write(bytes(end - start))
    return first + count < pages


def _gap(page: bytes) -> tuple[int, int]:
    """The bytes between a page's pointers and its rows; none, if it is another kind of page."""
    if (header := _HEADER_SIZES.get(page[0])) is None:
        return 0, 0
    cells, rows_start = struct.unpack_from(">HH", page, 3)
    start = header + 2 * cells
    pointers = struct.unpack_from(f">{cells}H", page, header) if start <= len(page) else (0,)
    # A damaged header must not be believed, or the wiping would make the damage worse.
    is_sound = start <= rows_start <= min(pointers, default=len(page)) <= len(page)
    return (start, rows_start) if is_sound else (0, 0)
