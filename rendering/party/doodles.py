"""Something to look at for Stuff that came without a picture."""

from functools import cache, lru_cache
from typing import NamedTuple

import numpy as np
import regex
from PIL import Image, ImageChops, ImageDraw, ImageFilter, ImageOps

from engine.party.model.events import Stuff
from engine.words import fold
from rendering.common.fonts import EMOJI, font, has_glyph
from rendering.common.painting import paint_to_fit
from rendering.common.shapes import Shape, flat, oblong, oval, placed, rounded
from rendering.party.palette import BERRY, CRAYONS, GOLD, INK, LIME, ORANGE, PINK, SKY, WHITE, mix
from rendering.sketch.arrays import filled

_PEN_SIZES = (96, 480)
"""For a token and for anything larger. Each size keeps a font open."""
# Things that the emoji font can draw, by the crayon that suits them.
_THINGS = {
    GOLD: "pizza🍕 cheese🧀 banana🍌 lemon🍋 crown👑 trophy🏆 key🔑 bell🔔 star⭐ moon🌙 duck🦆 "
    "bee🐝 honey🍯 coin💰 gold💰 money💰 treasure💰 trumpet🎺 tuba🎺 saxophone🎷 popcorn🍿 egg🥚 "
    "chicken🐔 chips🍟 fries🍟 spaghetti🍝 noodle🍜 pineapple🍍 corn🌽 candle🕯 lamp💡 bulb💡 "
    "ring💍 medal🏅 taco🌮 sponge🧽 butter🧈 custard🍮 pudding🍮 beer🍺 bus🚌 sun🌞",
    ORANGE: "burger🍔 hamburger🍔 sandwich🥪 bread🍞 toast🍞 cookie🍪 biscuit🍪 pie🥧 pancake🥞 "
    "waffle🧇 carrot🥕 pumpkin🎃 potato🥔 sausage🌭 chocolate🍫 cat🐈 kitten🐈 dog🐕 puppy🐕 "
    "horse🐎 pony🐎 goat🐐 snail🐌 crab🦀 lobster🦞 bear🧸 teddy🧸 guitar🎸 violin🎻 drum🥁 "
    "boot🥾 chair🪑 broom🧹 box📦 fire🔥 volcano🌋 soup🍲 stew🍲 onion🧅 owl🦉 goldfish🐟 "
    "accordion🪗 map🗺 barrel🛢 nut🥜 pretzel🥨 basket🧺 door🚪",
    PINK: "cake🎂 cupcake🧁 doughnut🍩 donut🍩 sweet🍬 candy🍬 lollipop🍭 icecream🍦 cream🍦 "
    "jelly🍮 strawberry🍓 cherry🍒 cherries🍒 apple🍎 tomato🍅 mushroom🍄 toadstool🍄 flower🌷 "
    "rose🌹 pig🐖 worm🪱 octopus🐙 unicorn🦄 flamingo🦩 balloon🎈 sock🧦 brain🧠 heart💖 "
    "meat🍖 ham🍖 bacon🥓 sofa🛋 kite🪁 shell🐚 pinata🪅 magnet🧲 rainbow🌈 wool🧶 scarf🧣",
    SKY: "fish🐟 whale🐳 shark🦈 bird🐦 diamond💎 gem💎 jewel💎 hat🎩 shoe👟 umbrella☂ car🚗 "
    "truck🚚 van🚐 train🚂 boat⛵ ship🚢 rocket🚀 plane✈ bicycle🚲 bike🚲 robot🤖 castle🏰 "
    "house🏠 book📖 clock⏰ phone📱 television📺 tv📺 piano🎹 sword🗡 bath🛁 bathtub🛁 "
    "toilet🚽 soap🧼 bucket🪣 tea☕ coffee☕ teapot🫖 mirror🪞 elephant🐘 bed🛏 trousers👖 "
    "pants🩲 glove🧤 cloud☁ planet🪐 spoon🥄 anchor⚓ butterfly🦋 bottle🍾 ice🧊",
    LIME: "frog🐸 dragon🐉 dinosaur🦕 snake🐍 turtle🐢 tortoise🐢 crocodile🐊 bug🐛 beetle🪲 "
    "tree🌳 cactus🌵 plant🪴 broccoli🥦 cabbage🥬 salad🥗 cucumber🥒 pickle🥒 pear🍐 melon🍉 "
    "watermelon🍉 alien👽 tractor🚜 potion🧪 slime🧪 parrot🦜 tent⛺ jar🫙",
    WHITE: "bone🦴 skull💀 pirate☠ ghost👻 snowman⛄ tooth🦷 teeth🦷 sheep🐑 cow🐄 rabbit🐇 "
    "mouse🐁 rat🐀 spider🕷 penguin🐧 ball⚽ football⚽ milk🥛 letter✉ rock🪨 dice🎲 feather🪶 "
    "goose🪿 swan🦢 disco🪩 homework📝 paper📝",
}


class Thing(NamedTuple):
    """What a doodle shows: an emoji, or with none a wrapped present, and its colour."""

    emoji: str
    crayon: str = ""


def thing_for(stuff: Stuff) -> Thing:
    """The thing that the scene names, or else a present."""
    emoji, crayon = thing_in(stuff.scene) or Thing("")
    return Thing(emoji, crayon or CRAYONS[stuff.number * 3 % len(CRAYONS)])


def doodle(thing: Thing, room: tuple[int, int]) -> Image.Image:
    if thing.emoji:
        return _coloured_in(thing.emoji, thing.crayon, room)
    return paint_to_fit(_present(thing.crayon), room)


@lru_cache(maxsize=512)
def thing_in(scene: str) -> Thing | None:
    """The scene's first emoji, or else its first thing: the sandwich, in "cheese sandwich"."""
    known, found = nouns(), None
    for emoji in regex.findall(
        r"[\p{Extended_Pictographic}--\p{Latin1Supplement}]", scene, regex.V1
    ):
        if has_glyph(EMOJI, emoji):
            return next((it for it in known.values() if it.emoji == emoji), Thing(emoji))
    for word in regex.findall(r"[\w'’]+|[,.;:!?]", fold(scene)):
        forms = (word, word.removesuffix("s"), word.removesuffix("es"))
        thing = next((known[form] for form in forms if form in known), None)
        if found and not thing:
            break
        found = thing
    return found


@cache
def nouns() -> dict[str, Thing]:
    return {
        entry[:-1]: Thing(entry[-1], crayon)
        for crayon, things in _THINGS.items()
        for entry in things.split()
    }


def _coloured_in(emoji: str, crayon: str, room: tuple[int, int]) -> Image.Image:
    pen = _PEN_SIZES[max(room) > _PEN_SIZES[0]]
    lines = Image.new("L", (pen * 3 // 2,) * 2)
    middle = lines.width / 2
    ImageDraw.Draw(lines).text((middle, middle), emoji, 255, font(EMOJI, pen), anchor="mm")
    lines = ImageOps.expand(lines.crop(lines.getbbox()), pen // 48)
    # The colour's edges hide under the lines, so it can be found at a small size.
    rough = lines.reduce(1 + pen // 160)
    inside = Image.fromarray(filled(np.asarray(rough) > 127)).convert("L")
    inside = ImageChops.subtract(inside, rough.point(lambda v: 255 * (v > 127)))
    inside = inside.filter(ImageFilter.BoxBlur(1)).point(lambda v: min(255, v * 4))
    # The font fills some things in solid, and those parts want colouring too.
    solid = rough.filter(ImageFilter.BoxBlur(max(rough.size) / 24))
    lines = ImageOps.contain(lines, room, Image.Resampling.BILINEAR)
    inside, solid = (mask.resize(lines.size, Image.Resampling.BILINEAR) for mask in (inside, solid))
    solid = solid.point(lambda v: max(0, v - 245) * 25)
    image = Image.new("RGB", lines.size, crayon)
    image.paste(INK, mask=lines)
    image.paste(mix(crayon, BERRY, 0.3), mask=solid)
    image.putalpha(ImageChops.lighter(inside, lines))
    return image


def _present(paper: str) -> list[Shape]:
    ribbon = PINK if paper in (GOLD, ORANGE) else GOLD
    box = oblong(-50, 50 + 74j)
    dots = (complex(x + y % 4 * 3, y) for x in (-40, -22, 20, 38) for y in (22, 44, 66))
    loop = [Shape(rounded([0, 14 - 42j, 54 - 30j, 36 + 4j]), ribbon), Shape([0, 20 - 14j], width=2)]
    return [
        flat(box, paper),
        *(Shape(oval(dot, 4.5), mix(paper, WHITE, 0.6), None, within=box) for dot in dots),
        Shape([*box, box[0]]),
        Shape(oblong(-10, 10 + 74j), ribbon),
        *placed(loop, -14j),
        *placed(loop, -14j, mirror=True),
        Shape(oblong(-58 - 14j, 58 + 10j), mix(paper, WHITE, 0.25)),
        Shape(oblong(-12 - 14j, 12 + 10j), ribbon),
        Shape(oval(-19j, 10, 8), ribbon),
    ]
