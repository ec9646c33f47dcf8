"""Watches for erased words, drawings and ids, in all that the bot sends and stores."""

from collections.abc import Iterable, Iterator
from pathlib import Path

from testkit.loopback.audit import OWN_TABLES, Finding
from testkit.loopback.world import Channel, Files, Message
from testkit.random_play import marks
from testkit.random_play.rows import RowSearch, Sighting


class Erasures:
    """Hears of each message that is written, and keeps its files."""

    def __init__(self) -> None:
        self.marks = marks.Marks()
        self.returns: list[Finding] = []
        """What was sent to Discord after the bot had said that it was gone."""
        self._places: set[Channel] = set()
        """Where something was erased. Reading pictures is slow, and no mark travels elsewhere."""
        self._files: dict[Message, Files] = {}
        self._rows = RowSearch()

    def watch(self, channel: Channel) -> None:
        self._places.add(channel)

    def hear(self, message: Message, files: Files) -> None:
        if files or not message.files:
            self._files[message] = files
        if message.channel in self._places:
            self.returns += self._faults("erased things sent again", self._in(message))

    def left_in_posts(self) -> list[Finding]:
        posts = (post for channel in self._places for post in channel.posts)
        return [*self._faults("erased things left", (it for p in posts for it in self._in(p)))]

    def left_in_rows(self, database: Path) -> list[Finding]:
        return [*self._faults("erased things left", self._rows.in_database(database, OWN_TABLES))]

    def _in(self, message: Message) -> Iterator[Sighting]:
        place = f"message {message.id}"
        yield place, marks.in_text(f"{message.content} {message.components}")
        for name, data in self._files.get(message, {}).items():
            yield f"{name} of {place}", marks.in_file(data)

    def _faults(self, kind: str, sightings: Iterable[Sighting]) -> Iterator[Finding]:
        erased = self.marks.erased
        for place, found in sightings:
            yield from ((kind, f"{it} ({erased[it]}) in {place}") for it in found if it in erased)
