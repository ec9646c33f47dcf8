"""`monstertable sketch`: reads a drawing as the bot would."""

import argparse
import json
from io import BytesIO
from pathlib import Path

from PIL import Image

from bot.cli.outputs import check_picture_path
from engine.errors import Refused
from engine.party.model.content import USUAL_GRAB, USUAL_MOVE
from engine.party.model.monster import Monster, deal, spread
from rendering.party import draw_card
from rendering.sketch import MAX_BYTES, Reading, is_portrait, portrait, read_sketch
from rendering.sketch.squares import NUMBERS, layout


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("file", type=Path, metavar="FILE", help="a photo or a picture of a drawing")
    add("--card", type=Path, metavar="OUT.png", help="also draw its monster card")
    add("--crop", type=Path, metavar="OUT.png", help="also write its plain crop")
    add("--json", action="store_true", help="print one line of JSON instead of the grid")


def run(args: argparse.Namespace) -> None:
    with args.file.open("rb") as file:
        # One byte past the limit is enough to refuse a file of any size.
        reading = read_sketch(file.read(MAX_BYTES + 1))
    for path in filter(None, (args.card, args.crop)):
        check_picture_path(path, "PNG", args.file)
    if args.card and args.crop and args.card.resolve() == args.crop.resolve():
        raise Refused("The card and the crop need a file each. Give them different names.")
    if args.card:
        _card(reading).save(args.card, "PNG")
    if args.crop:
        Image.open(BytesIO(portrait(reading.sheet, cut_out=False))).save(args.crop, "PNG")
    if args.json:
        keys = ("squares", "unsure", "width", "height")
        print(json.dumps({key: getattr(reading, key) for key in keys}))
    else:
        print(_describe(reading))


def _card(reading: Reading) -> Image.Image:
    """With the dice shared evenly, since nobody is here to spend them."""
    eat, move, grab = deal(len(reading.squares), 3)
    ways = spread(move, (), USUAL_MOVE), spread(grab, (), USUAL_GRAB)
    wide = not is_portrait(reading.sheet)
    monster = Monster("Your monster", reading.squares, eat, *ways, wide=wide)
    picture = portrait(reading.sheet, cut_out=not reading.doubtful)
    return Image.open(BytesIO(draw_card(monster, picture).data))


def _describe(reading: Reading) -> str:
    across, _ = layout(is_portrait(reading.sheet))
    cells = [f"[{n}]" if n in reading.squares else " . " for n in NUMBERS]
    lines = [" ".join(cells[at : at + across]).rstrip() for at in range(0, len(cells), across)]
    lines.append(f"Size {len(reading.squares)}: touches {', '.join(map(str, reading.squares))}.")
    if reading.unsure:
        lines.append(f"Close calls: {', '.join(map(str, reading.unsure))}.")
    return "\n".join(lines)
