"""Packs the names and colours of the things that doodles show: `python -m tools.make_doodles`.

Names are the emoji annotations of Unicode's CLDR. WordNet tells which English keywords are things,
and Noto Color Emoji gives each thing its crayon. Run it when a language is added.
"""

import json
import lzma
from argparse import ArgumentParser
from collections import Counter, defaultdict
from collections.abc import Iterator
from colorsys import rgb_to_hsv
from itertools import chain, pairwise
from pathlib import Path

import regex
from PIL import Image, ImageDraw, ImageFont

from engine.language import ENGLISH
from engine.party.vocabulary import listed_as, stem, words_of
from rendering.common.fonts import EMOJI, has_glyph
from rendering.party.doodles import INDEX, Names, spelling
from rendering.party.palette import CORAL, GOLD, LILAC, LIME, ORANGE, PINK, SKY, WHITE

LOCALES = {ENGLISH: "en en-001", "es-ES": "es", "pt-BR": "pt", "de": "de", "fr": "fr", "ja": "ja"}
GROUPS = ("Animals & Nature", "Food & Drink", "Travel & Places", "Activities", "Objects")
ALSO = "💩🤡👹👻👽🤖💀❤🦴🧠🦷👁👃👂🎅🧙🧚🧛🧜🧞🧟🧌👸👶🥷"
SIGNS = regex.compile(
    "[🕐-🕧🌑-🌘🌚-🌜🌁🌃-🌇🌉🌌🎑🏙🏞🎆🎇♠♥♦♣🔇-🔊🔕📈-📊💹♨💮🎍🏪🚏"
    "🛑🚧🀄🎴🌫🌀🏩🗾🎼🎵🎶📲📩🔏🔐🛫🛬🚬💉🩸🕳🐾🐽🏘]"
)
EVERYDAY = (
    "🚗🎂⚽🌳🌷📖🎩👟🥾🐟🐦⛵🚂🌙⭐☀🏠⏰📱☕🍎🐈🐕🐔🍬🍦🚚📦💎🍖"
    "🍲💡✉👕👓🔑🐁🐇🐄🐖🍫🐛🗡👖🧸🛋🍞🍄🥚🌭🍾🦕🐑🍯🥛🧤🍺🚲"
)
"""Where a word fits several things about as well, it means one of these."""
SHARED_BY = 5
"""A keyword of more things than this, such as "animal", is a kind and not a name."""
CONCRETE = ("05", "06", "08", "13", "17", "18", "20", "21", "27")
"""WordNet's animals, artefacts, body parts, foods, objects, people, plants, money, substances."""
BROWN, GREY = "#cf9a66", "#c5ccd6"
HUES = ((14, CORAL), (37, ORANGE), (66, GOLD), (165, LIME), (250, SKY), (300, LILAC), (348, PINK))
CORRECTIONS = {
    ENGLISH: {
        "box": "📦",
        "car": "🚗",
        "kettle": "🫖",
        "pot": "🍲",
        "paint": "🎨",
        "mermaid": "🧜",
        "lamp": "💡",
        "jelly": "🍮",
        "flower": "🌷",
        "chips": "🍟",
        "pirate": "☠",
        "garden": "🌷",
        "biscuit": "🍪",
        "cherry": "🍒",
        "nut": "🥜",
        "football": "⚽",
        "sword": "🗡",
        "trousers": "👖",
    },
    "es-ES": {"pastel": "🎂", "caja": "📦"},
    "de": {"Kuchen": "🎂"},
    "ja": {"箱": "📦"},
}
"""Common words for which the annotations lead to the wrong thing."""
KANA = {code: code - 0x60 for code in range(ord("ァ"), ord("ヶ"))}
CORRECTION, NAME, HEAD, PART, KEYWORD, KIN, GUESS = range(-1, 6)


def drawable_things(emoji_test: Path) -> list[str]:
    found = list(ALSO)
    for section in emoji_test.read_text("utf-8").split("# group: "):
        if section.startswith(GROUPS):
            found += [chr(int(it, 16)) for it in regex.findall(r"(?m)^(\w+) +;", section)]
    return [it for it in found if has_glyph(EMOJI, it) and not SIGNS.match(it)]


def crayon(emoji: str, font: ImageFont.FreeTypeFont) -> str:
    """The crayon that is nearest to most of its colour picture."""
    image = Image.new("RGBA", (136, 128))
    ImageDraw.Draw(image).text((0, 0), emoji, font=font, embedded_color=True)
    pixels, votes = image.reduce(4).tobytes(), defaultdict[str, float](float)
    for red, green, blue, alpha in zip(*[iter(pixels)] * 4, strict=True):
        hue, strength, light = rgb_to_hsv(red / 255, green / 255, blue / 255)
        nearest = next((colour for upto, colour in HUES if hue * 360 < upto), CORAL)
        if strength < 0.25:
            votes[WHITE if light > 0.82 else GREY] += alpha / 2
        else:
            votes[BROWN if hue < 0.11 and light < 0.78 else nearest] += alpha
    return max(votes, key=votes.__getitem__, default=WHITE)


class WordNet:
    """What English nouns mean. Senses go by their offsets, the commonest first."""

    def __init__(self, folder: Path) -> None:
        def rows(name: str) -> list[list[str]]:
            lines = (folder / name).read_text().lower().splitlines()
            return [line.split("|")[0].split() for line in lines if line[0] != " "]

        self.synsets = {row[0]: row for row in rows("data.noun")}
        self.senses = {row[0].replace("_", " "): row[-int(row[2]) :] for row in rows("index.noun")}
        self.uses = defaultdict[str, int](int)
        for key, _, count in rows("cntlist.rev"):
            word, sense = key.split("%")
            is_concrete = sense[0] == "1" and sense[2:4] in CONCRETE
            self.uses[word] += int(count) * (3 if is_concrete else -1)
        self.adjectives = {row[0] for row in rows("index.adj")}

    def kinds(self, word: str) -> set[str]:
        return {self.synsets[sense][1] for sense in self.senses.get(word, ())} & {*CONCRETE}

    def is_thing(self, word: str) -> bool:
        """Whether it is often used for something that can be touched."""
        least = 1 if word in self.adjectives else -2
        return bool(self.kinds(word)) and self.uses[word] >= least

    def kin(self, name: str, *, sorts: bool = True) -> Iterator[str]:
        """Other words for a thing, and for sorts of it: a poodle is drawn as a dog."""
        for sense in self.senses.get(name, ())[:1]:
            row = self.synsets[sense]
            below = [offset for mark, offset in pairwise(row) if sorts and mark == "~"]
            for offset in (sense, *below) if row[1] in CONCRETE else ():
                other = self.synsets[offset]
                words = (it.replace("_", " ") for it in other[4 : 4 + 2 * int(other[3], 16) : 2])
                yield from (w for w in words if self.senses[w][0] == offset and self.is_thing(w))


def is_head(keyword: str, name: str, code: str) -> bool:
    """Whether a name is a kind of the keyword, as a birthday cake is a cake."""
    keyword, name = keyword.lower(), regex.split(" (?:with|in|on|mit|im) ", name.lower())[0]
    if code in ("de", "ja"):
        return name.endswith(keyword)
    return name.endswith(f" {keyword}") if code == ENGLISH else name.startswith(f"{keyword} ")


def ranked(
    file: Path, code: str, things: list[str], wordnet: WordNet
) -> Iterator[tuple[int, str, str]]:
    """Each word for each thing, with how surely it means that thing."""
    notes = json.loads(file.read_bytes())["annotations"]["annotations"]
    shared = Counter(word.lower() for note in notes.values() for word in note.get("default", ()))
    # A regional file has only what differs from its language's.
    named = [(emoji, notes[emoji]) for emoji in things if "tts" in notes.get(emoji, ())]
    entries = [(emoji, note["tts"][0], note.get("default", [])) for emoji, note in named]
    heads = {word for _, name, words in entries for word in words if is_head(word, name, code)}
    yield from ((CORRECTION, *pair) for pair in CORRECTIONS.get(code, {}).items())
    for emoji, name, words in entries:
        yield NAME, name, emoji
        parts = name.lower().split()
        if code == ENGLISH:
            kinds = set[str]().union(*map(wordnet.kinds, [name, *parts]))
            yield from ((KIN, word, emoji) for word in wordnet.kin(name))
            yield from ((KIN, f"{word} {parts[-1]}", emoji) for word in words if parts[1:])
            # A keyword must be the same kind of thing: a cow's "milk" is no name for it.
            alike = [w for w in words if wordnet.is_thing(w) and kinds & wordnet.kinds(w)]
            nouns = (w for w in words if w in wordnet.senses and w not in wordnet.adjectives)
            yield from ((GUESS, w, emoji) for w in nouns if w in parts or shared[w] <= 2)
            words = [w for w in words if w in alike or w == parts[-1]]
            for part in (w for w in alike if w in parts):
                # Every sort of cake will do for a cake, but not every sort of shop or decoration.
                kin = wordnet.kin(part, sorts=emoji in EVERYDAY or "06" not in kinds)
                yield from ((KIN, word, emoji) for word in kin)
        for word in words:
            if is_head(word, name, code):
                yield HEAD, word, emoji
            elif shared[word.lower()] > SHARED_BY * (1 + 2 * (emoji in EVERYDAY)):
                continue
            elif code == ENGLISH:
                yield (PART if word in parts else KEYWORD), word, emoji
            else:
                # German capitalises its nouns, and Japanese ends its other words in hiragana.
                is_noun = word in heads or regex.fullmatch(
                    r"\p{Lu}.*|.*[\p{Han}\p{Katakana}ー]", word
                )
                yield (KEYWORD if is_noun else GUESS), word, emoji


def names_in(candidates: Iterator[tuple[int, str, str]], code: str, wordnet: WordNet) -> Names:
    def order(candidate: tuple[int, str, str]) -> tuple[float, str]:
        rank, _, emoji = candidate
        return (rank / 10 if NAME < rank <= KEYWORD and emoji in EVERYDAY else rank), emoji

    names = Names({}, {}, {})
    for rank, name, emoji in sorted(candidates, key=order):
        words = words_of(name)
        if set(words) <= listed_as(code) or regex.fullmatch(r"\p{Hiragana}{1,2}|[a-z\d]", name):
            continue
        if rank == GUESS:
            names.guesses.setdefault(spelling(words), emoji)
        else:
            singular = regex.sub("(?<=[^su])s$", "", regex.sub("ies$", "y", name))
            is_thing = code != ENGLISH or wordnet.is_thing(singular)
            hiragana = name.translate(KANA) if len(name) > 2 else name
            for form in (name, singular if is_thing else name, hiragana):
                names.spellings.setdefault(spelling(words_of(form)), emoji)
            names.stems.setdefault(" ".join(stem(word, code) for word in words), emoji)
    return names


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("annotations", type=Path, help="that folder of cldr-annotations-full")
    parser.add_argument("emoji_test", type=Path, help="Unicode's emoji-test.txt")
    parser.add_argument("wordnet", type=Path, help="the folder of WordNet 3's database")
    parser.add_argument("font", type=Path, help="NotoColorEmoji.ttf")
    given = parser.parse_args()
    things, wordnet = drawable_things(given.emoji_test), WordNet(given.wordnet)
    font, names = ImageFont.truetype(given.font, 109), {}
    for code, locales in LOCALES.items():
        files = [given.annotations / locale / "annotations.json" for locale in locales.split()]
        candidates = chain.from_iterable(ranked(file, code, things, wordnet) for file in files)
        names[code] = names_in(candidates, code, wordnet)
    index = {"crayons": {emoji: crayon(emoji, font) for emoji in things}, "names": names}
    INDEX.write_bytes(lzma.compress(json.dumps(index, ensure_ascii=False).encode()))


if __name__ == "__main__":
    main()
