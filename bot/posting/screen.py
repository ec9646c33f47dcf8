"""A message that the bot is about to show."""

import io
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, Self

import discord
from discord import ui

from bot.posting.markup import length, small, tappable
from rendering.picture import Picture

GOLD = 0xC9A227
MOST_CHARACTERS = 4000
SPOILER = "SPOILER_"


@dataclass
class Screen:
    """One container of components, from the top down, and the pictures that it shows."""

    colour: int = GOLD
    items: list[ui.Item[Any]] = field(default_factory=list)
    pictures: list[Picture] = field(default_factory=list)
    notice: list[str] = field(default_factory=list)
    """The lines that a lock screen shows. A post without any is sent silently."""
    users: list[int] = field(default_factory=list)
    roles: list[int] = field(default_factory=list)
    """Whose mentions count. All others are only names."""

    def notify(self, *lines: str, users: Iterable[int] = (), roles: Iterable[int] = ()) -> Self:
        """Makes this a ping. The lines must make sense alone, and also be said on the screen."""
        self.notice += lines
        self.users += users
        self.roles += roles
        return self

    def say(self, *lines: str | None) -> Self:
        if text := "\n".join(line for line in lines if line):
            self.items.append(ui.TextDisplay(text))
        return self

    def footnote(self, line: str) -> Self:
        return self.say(small(line))

    def beside(self, text: str, button: ui.Button[Any] | None) -> Self:
        if button is None:
            return self.say(text)
        self.items.append(ui.Section(text, accessory=button))
        return self

    def row(self, *controls: ui.Item[Any] | None) -> Self:
        """Buttons, five to a row; or one menu."""
        present = [control for control in controls if control is not None]
        for start in range(0, len(present), 5):
            self.items.append(ui.ActionRow(*present[start : start + 5]))
        return self

    def menus(self, menus: Sequence[ui.Item[Any]]) -> Self:
        for menu in menus:
            self.row(menu)
        return self

    def rule(self) -> Self:
        self.items.append(ui.Separator())
        return self

    def show(self, picture: Picture | None, *, spoiler: bool = False) -> Self:
        if picture is not None:
            address = f"attachment://{self._attach(picture, spoiler=spoiler)}"
            item = discord.MediaGalleryItem(address, description=picture.alt, spoiler=spoiler)
            self.items.append(ui.MediaGallery(item))
        return self

    def offer_file(self, file: Picture) -> Self:
        self.items.append(ui.File(f"attachment://{self._attach(file)}"))
        return self

    def without_pictures(self) -> "Screen":
        words = [item for item in self.items if not isinstance(item, ui.MediaGallery | ui.File)]
        return replace(self, items=words, pictures=[])

    def walk(self) -> Iterator[ui.Item[Any]]:
        """Every item, with those inside rows and sections."""
        for item in self.items:
            yield item
            if isinstance(item, ui.ActionRow | ui.Section):
                yield from item.walk_children()

    def text(self) -> str:
        """All its words, with its pictures' descriptions."""
        said = [item.content for item in self.walk() if isinstance(item, ui.TextDisplay)]
        return "\n".join([*self.notice, *said, *(picture.alt for picture in self.pictures)])

    def link_commands(self, ids: Mapping[str, int]) -> Self:
        """Makes each `/command` in backticks tappable, as far as the message has room."""
        texts = [item for item in self.walk() if isinstance(item, ui.TextDisplay)]
        linked = [tappable(text.content, ids) for text in texts]
        if sum(map(length, linked)) <= MOST_CHARACTERS:
            for text, content in zip(texts, linked, strict=True):
                text.content = content
            self.notice = [tappable(line, ids) for line in self.notice]
        return self

    def mentions(self) -> discord.AllowedMentions:
        allowed = discord.AllowedMentions.none()
        allowed.users = [discord.Object(user) for user in dict.fromkeys(self.users)]
        allowed.roles = [discord.Object(role) for role in self.roles]
        return allowed

    def view(self, mark: int | None = None) -> ui.LayoutView:
        """The screen as Components V2. `mark` identifies it in a channel's history."""
        view = ui.LayoutView(timeout=None)
        view.add_item(ui.Container(*self.items, accent_colour=self.colour, id=mark))
        # A stopped view is never stored by discord.py: the router hears every control instead.
        view.stop()
        return view

    def files(self) -> list[discord.File]:
        return [
            discord.File(io.BytesIO(picture.data), picture.filename, description=picture.alt)
            for picture in self.pictures
        ]

    def _attach(self, picture: Picture, *, spoiler: bool = False) -> str:
        """A classic message knows a spoiler only by its file's name."""
        name = picture.filename
        if any(other.filename.removeprefix(SPOILER) == name for other in self.pictures):
            name = f"{len(self.pictures)}-{name}"
        self.pictures.append(replace(picture, filename=SPOILER + name if spoiler else name))
        return self.pictures[-1].filename
