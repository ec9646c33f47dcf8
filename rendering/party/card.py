"""A monster's card."""

from collections.abc import Sequence
from dataclasses import replace
from math import ceil

from PIL import Image

from engine.language import _, ngettext
from engine.party.model.events import Stuff
from engine.party.model.monster import SQUARES, Monster, Way
from engine.party.model.view import Guest
from engine.party.stock import is_stock, shown
from engine.words import listed, series
from rendering.common.areas import Area
from rendering.common.encoding import still
from rendering.common.fonts import ROUND_BOLD
from rendering.common.lettering import Lettering, drawable
from rendering.common.shapes import OUTLINE
from rendering.party.alt import describe_card
from rendering.party.canvas import WIDTH, Canvas, Words
from rendering.party.dancing import wiggle
from rendering.party.dice import draw_heap
from rendering.party.generated.body import accent_of
from rendering.party.generated.figure import figure
from rendering.party.guests import dressed, mishaps
from rendering.party.palette import BERRY, CORAL, CREAM, GOLD, MUTED, NIGHT, PAPER, TEAL, WHITE, mix
from rendering.party.stickers import TOKEN, Pictures, stuff_sticker
from rendering.picture import Picture

MOST_LISTED = 6
"""Of each kind of Stuff, and of tags. The newest are shown, and the rest counted."""
_PREVIEW = (720, 540)
_WITHOUT_ROWS = 958
_ROW = 124
_LINE = 62
_SHELF_HEADING = 72
_SHELF_ROW = 100
_TAG = Lettering(40, ROUND_BOLD, lines=3, smallest=32)


def draw_guest_card(guest: Guest, player: str, pictures: Pictures) -> Picture:
    """A monster's card, with what has happened to it and what it carries, ate and was given."""
    return still(_card(guest, player, pictures).finished(), "monster", describe_card(guest))


def draw_card(monster: Monster, portrait: bytes | None, *, player: str = "") -> Picture:
    """A new monster's card, with a generated body if there is no portrait."""
    return draw_guest_card(_newcomer(monster), player, {"portrait": portrait or b""})


def draw_hello(monster: Monster, portrait: bytes | None, *, player: str = "") -> Picture:
    """The same card, on which it wiggles."""
    guest = _newcomer(monster)
    return wiggle(_card(guest, player, {"portrait": portrait or b""}), describe_card(guest))


def draw_figure(monster: Monster) -> Picture:
    """A generated monster by itself, for the player who is building it."""
    canvas = Canvas(Image.new("RGB", _PREVIEW, PAPER))
    _draw_stage(canvas, Area(0, 0, *_PREVIEW).inset(12, 12), Guest(monster, 0), {})
    alt = _("Your monster so far: {parts}.", parts=listed(map(_, figure(monster).parts)))
    return still(canvas.finished(), "monster", alt)


def _newcomer(monster: Monster) -> Guest:
    return Guest(replace(monster, picture="portrait"), monster.starting_stuff)


def _card(guest: Guest, player: str, pictures: Pictures) -> Canvas:
    abilities, tags, shelves = _abilities(guest.monster), _tags(guest), _shelves(guest)
    rows = [max(_ROW, _LINE * len(words) + 12) for *__, words in abilities]
    height = _WITHOUT_ROWS + sum(rows) + sum(tag.height + 10 for tag in tags)
    height += sum(_shelf_height(hoard) + 12 for __, hoard in shelves)
    canvas = Canvas(Image.new("RGB", (WIDTH, height), NIGHT))
    heading, card = Area(0, 0, WIDTH, height).inset(24, 24).split_down(140)
    if byline := _byline(drawable(player), drawable(guest.monster.artist)):
        heading, under = heading.moved(0, -8).split_down(98)
        canvas.write(under, byline, 34, GOLD, bold=False, ours=True)
    name = drawable(shown(guest.monster.name), _("A monster"))
    canvas.write(heading.inset(12, 0), name, 92, WHITE, lines=2)
    canvas.panel(card, PAPER, 40)
    window, rest = card.inset(20, 20).split_down(720)
    _draw_window(canvas, window, guest, pictures)
    rest = rest.split_down(14)[1]
    for tag in tags:
        row, rest = rest.split_down(tag.height + 10)
        canvas.label(row, tag, BERRY, WHITE)
    for (label, dice, fill, lines), tall in zip(abilities, rows, strict=True):
        row, rest = rest.split_down(tall)
        if label != abilities[0][0]:  # Or one ability's lines would run into the next one's.
            canvas.panel(row.inset(8, 0).split_down(4)[0].moved(0, -2), CREAM, 2)
        _draw_ability(canvas, row.inset(8, 0), label, dice, fill, lines)
    for label, hoard in shelves:
        row, rest = rest.split_down(12)[1].split_down(_shelf_height(hoard))
        _draw_shelf(canvas, row, label, hoard, pictures)
    return canvas


def _byline(player: str, artist: str) -> str:
    credits = [
        player and _("{player}’s monster", player=player),
        artist and _("Drawn by {artist}", artist=artist),
    ]
    return " · ".join(filter(None, credits))


def _draw_stage(canvas: Canvas, stage: Area, guest: Guest, pictures: Pictures) -> None:
    colour = accent_of(guest.monster)
    canvas.panel(stage, mix(colour, PAPER, 0.72), 26)
    canvas.burst(stage.inset(8, 8), mix(colour, PAPER, 0.35))
    sticker = dressed(guest, pictures, stage.inset(60, 40).size)
    canvas.stand(sticker, stage.centred(*sticker.size))


def _draw_window(canvas: Canvas, area: Area, guest: Guest, pictures: Pictures) -> None:
    monster, (stage, side) = guest.monster, area.split_across(-190)
    _draw_stage(canvas, stage, guest, pictures)
    upper, lower = side.split_across(16)[1].split_down(430)
    upper = upper.split_down(-16)[0]
    for panel, label in ((upper, _("Size")), (lower, _("Stuff"))):
        canvas.panel(panel, CREAM, 26)
        canvas.write(panel.inset(8, 16).split_down(56)[0], label, 44)
    number, sheet = upper.inset(8, 16).split_down(56)[1].split_down(110)
    canvas.write(number, str(monster.size), 92)
    _draw_sheet(canvas, sheet, monster)
    draw_heap(canvas, lower.split_down(56)[1].centred(150, 110), guest.dice)


def _draw_sheet(canvas: Canvas, area: Area, monster: Monster) -> None:
    """The eight squares, with those of the body filled in."""
    across, width, height = (4, 38, 52) if monster.wide else (2, 64, 48)
    sheet = area.centred(across * width, SQUARES // across * height)
    first = Area(sheet.left, sheet.top, sheet.left + width, sheet.top + height).inset(2, 2)
    for i in range(SQUARES):
        square = first.moved(i % across * width, i // across * height)
        canvas.panel(square, NIGHT if i + 1 in monster.squares else WHITE, 8)


def _abilities(monster: Monster) -> list[tuple[str, int, str, list[str]]]:
    eats, carries = drawable(shown(monster.eats)), drawable(shown(monster.carries))
    eating = [_("likes to eat {things}", things=eats) if eats else _("is not a fussy eater")]
    grabbing = [_ways(monster.grabs, _("has nothing to grab with"))]
    grabbing += [_("likes to carry {things}", things=carries)] * bool(carries)
    for lines, yell in ((eating, monster.eat_yell), (grabbing, monster.grab_yell)):
        lines += [_("yells “{yell}”", yell=drawable(yell))] * bool(drawable(yell))
    return [
        (_("Eat"), monster.eat, CORAL, eating),
        (_("Move"), monster.move, TEAL, [_ways(monster.moves, _("shuffles along, always last"))]),
        (_("Grab"), monster.grab, GOLD, grabbing),
    ]


def _ways(ways: Sequence[Way], without: str) -> str:
    named = (
        drawable(shown(w.name), _("somehow")) + (f" ×{w.dice}" if w.dice > 1 else "") for w in ways
    )
    return series(named) or without


def _draw_ability(
    canvas: Canvas, area: Area, label: str, dice: int, fill: str, words: Sequence[str]
) -> None:
    count, area = area.split_across(100)
    canvas.panel(count := count.centred(100, 100), fill, 25, edge=OUTLINE)
    canvas.write(count.inset(5, 1), str(dice), 75)
    name, area = area.split_across(180)
    canvas.write(name.inset(20, 0), label, 54, align="left")
    area = area.inset(0, 6)
    tall = area.height // len(words)
    for text in words:
        line, area = area.split_down(tall)
        canvas.write(line, text, 42, bold=False, lines=3, align="left", ours=True)


def _tags(guest: Guest) -> list[Words]:
    """What has happened to it, newest first."""
    tags = mishaps(guest)
    if len(tags) > MOST_LISTED:
        more = len(tags) - MOST_LISTED + 1
        tags[MOST_LISTED - 1 :] = [
            ngettext("and {count} more mishap", "and {count} more mishaps", more)
        ]
    return [Words(words, _TAG, (930, 130), (26, 8)) for words in tags]


def _shelves(guest: Guest) -> list[tuple[str, Sequence[Stuff]]]:
    gifts = [gift.stuff for gift in guest.gifts]
    shelves = ((_("Carrying"), guest.carried), (_("Ate"), guest.eaten), (_("Was given"), gifts))
    return [(label, hoard) for label, hoard in shelves if hoard]


def _shelf_height(hoard: Sequence[Stuff]) -> int:
    return _SHELF_HEADING + _SHELF_ROW * ceil(min(MOST_LISTED, len(hoard)) / 2)


def _draw_shelf(
    canvas: Canvas, area: Area, label: str, hoard: Sequence[Stuff], pictures: Pictures
) -> None:
    canvas.panel(area, CREAM, 26)
    heading, rest = area.inset(20, 8).split_down(_SHELF_HEADING - 16)
    if len(hoard) > MOST_LISTED:
        label += f" ({len(hoard)})"
    canvas.write(heading, label, 42, align="left")
    places = rest.split_down(_SHELF_ROW)[0].columns(min(2, len(hoard)), WIDTH)
    for i, stuff in enumerate(reversed(hoard[-MOST_LISTED:])):
        icon, words = places[i % 2].moved(0, i // 2 * _SHELF_ROW).split_across(TOKEN[0])
        canvas.stick(stuff_sticker(stuff, pictures, TOKEN), icon)
        scene, ours = shown(stuff.scene), is_stock(stuff.scene)
        canvas.write(
            words.inset(12, 1), scene, 34, MUTED, bold=False, lines=3, align="left", ours=ours
        )
