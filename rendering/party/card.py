"""A monster's card."""

from collections.abc import Mapping, Sequence

from PIL import Image

from engine.party.model.events import Stuff
from engine.party.model.monster import SQUARES, Monster, Way
from engine.words import counted, listed, shorten
from rendering.common.lettering import drawable
from rendering.party import scenery
from rendering.party.canvas import WIDTH, Area, Canvas, encode
from rendering.party.dice import draw_count, draw_heap
from rendering.party.generated.body import coat_of
from rendering.party.guests import draw_hoard, draw_stuff
from rendering.party.palette import CORAL, CREAM, GOLD, MUTED, NIGHT, PAPER, TEAL, WHITE, mix
from rendering.party.stickers import monster_sticker
from rendering.picture import Picture

_WITHOUT_ROWS = 958
_ROW = 124
_LINE = 68
_SHELF = 140


def draw_card(
    monster: Monster,
    portrait: bytes | None,
    *,
    player: str = "",
    stuff: int | None = None,
    carried: Sequence[Stuff] = (),
    pictures: Mapping[str, bytes] | None = None,
) -> Picture:
    """The card, with a generated body if there is no portrait.

    Mid-party, `stuff` is the dice that it has now and `pictures` are those of what it carries.
    """
    stuff = monster.starting_stuff if stuff is None else stuff
    colour = coat_of(monster).accent
    abilities = _abilities(monster)
    rows = [max(_ROW, _LINE * len(words)) for *_, words in abilities]
    height = _WITHOUT_ROWS + sum(rows) + (_SHELF if carried else 0)
    canvas = Canvas(Image.new("RGB", (WIDTH, height), NIGHT))
    heading, card = Area(0, 0, WIDTH, height).inset(24, 24).split_down(140)
    if byline := drawable(player):
        heading, under = heading.moved(0, -8).split_down(98)
        canvas.write(under, f"{byline}’s monster", 34, GOLD, bold=False, english=True)
    canvas.write(heading.inset(12, 0), monster.name, 92, WHITE, lines=2, fallback="A monster")
    canvas.panel(card, PAPER, 40)
    window, rest = card.inset(20, 20).split_down(720)
    _draw_window(canvas, window, monster, portrait, stuff, colour)
    rest = rest.split_down(14)[1].inset(8, 0)
    for (label, dice, fill, words), tall in zip(abilities, rows, strict=True):
        row, rest = rest.split_down(tall)
        _draw_ability(canvas, row, label, dice, fill, words)
    if carried:
        _draw_carried(canvas, rest.split_down(10)[1], carried, pictures or {})
    return encode(canvas.image, "monster", _describe(monster, stuff, carried))


def _draw_window(
    canvas: Canvas, area: Area, monster: Monster, portrait: bytes | None, stuff: int, colour: str
) -> None:
    stage, side = area.split_across(-190)
    canvas.panel(stage, mix(colour, PAPER, 0.72), 26)
    canvas.decorate(scenery.burst(stage.size, mix(colour, PAPER, 0.35)), stage)
    canvas.stick(monster_sticker(monster, portrait, stage.inset(24, 20).size), stage)
    upper, lower = side.split_across(16)[1].split_down(430)
    upper = upper.split_down(-16)[0]
    for panel, label in ((upper, "Size"), (lower, "Stuff")):
        canvas.panel(panel, CREAM, 26)
        canvas.write(panel.inset(8, 16).split_down(56)[0], label, 44)
    number, sheet = upper.inset(8, 16).split_down(56)[1].split_down(110)
    canvas.write(number, str(monster.size), 92)
    _draw_sheet(canvas, sheet, monster)
    draw_heap(canvas, lower.split_down(56)[1].centred(150, 110), stuff)


def _draw_sheet(canvas: Canvas, area: Area, monster: Monster) -> None:
    """The eight squares, with those of the body filled in."""
    across, width, height = (4, 38, 52) if monster.wide else (2, 64, 48)
    sheet = area.centred(across * width, SQUARES // across * height)
    first = Area(sheet.left, sheet.top, sheet.left + width, sheet.top + height).inset(2, 2)
    for i in range(SQUARES):
        square = first.moved(i % across * width, i // across * height)
        canvas.panel(square, NIGHT if i + 1 in monster.squares else WHITE, 8)


def _abilities(monster: Monster) -> list[tuple[str, int, str, list[str]]]:
    eats, carries = drawable(monster.eats), drawable(monster.carries)
    grabs = [_ways(monster.grabs, "has nothing to grab with")]
    return [
        ("Eat", monster.eat, CORAL, [f"likes to eat {eats}" if eats else "is not a fussy eater"]),
        ("Move", monster.move, TEAL, [_ways(monster.moves, "shuffles along, always last")]),
        ("Grab", monster.grab, GOLD, [*grabs, f"likes to carry {carries}"] if carries else grabs),
    ]


def _ways(ways: Sequence[Way], without: str) -> str:
    named = (drawable(w.name, "somehow") + (f" ×{w.dice}" if w.dice > 1 else "") for w in ways)
    return ", ".join(named) or without


def _draw_ability(
    canvas: Canvas, area: Area, label: str, dice: int, fill: str, words: Sequence[str]
) -> None:
    count, area = area.split_across(100)
    draw_count(canvas, count.centred(100, 100), dice, fill)
    name, area = area.split_across(180)
    canvas.write(name.inset(20, 0), label, 54, align="left")
    tall = area.height // len(words)
    for text in words:
        line, area = area.split_down(tall)
        canvas.write(line, text, 42, bold=False, lines=3, align="left", english=True)


def _draw_carried(
    canvas: Canvas, area: Area, carried: Sequence[Stuff], pictures: Mapping[str, bytes]
) -> None:
    canvas.panel(area, CREAM, 26)
    label, shelf = area.inset(20, 8).split_across(190)
    canvas.write(label, "Carrying", 42, align="left")
    if len(carried) > 2:
        draw_hoard(canvas, shelf, carried, pictures)
        return
    for place, stuff in zip(shelf.columns(len(carried), WIDTH), carried, strict=True):
        icon, words = place.split_across(place.height)
        draw_stuff(canvas, icon, stuff, pictures)
        canvas.write(words.inset(8, 0), stuff.scene, 34, MUTED, bold=False, lines=3, align="left")


def _describe(monster: Monster, stuff: int, carried: Sequence[Stuff]) -> str:
    def ways(named: Sequence[Way]) -> str:
        return f" ({listed(way.name for way in named)})" if named else ""

    facts = [
        f"The card of {monster.name}: size {monster.size}, Eat {monster.eat}, "
        f"Move {monster.move}{ways(monster.moves)}, Grab {monster.grab}{ways(monster.grabs)}.",
        f"It has {counted(stuff, 'die', 'dice')} of Stuff.",
        monster.eats and f"It likes to eat {monster.eats}.",
        monster.carries and f"It likes to carry {monster.carries}.",
    ]
    if carried:
        facts.append(
            f"It carries {listed((f'“{shorten(s.scene, 60)}”' for s in carried), most=5)}."
        )
    return " ".join(facts)
