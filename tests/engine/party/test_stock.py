"""Stock words and keywords in another language, with a catalogue made for the test."""

from dataclasses import replace
from gettext import NullTranslations
from random import Random

import pytest

from engine import language
from engine.language import LANGUAGES, speaking
from engine.party.model.monster import Way
from engine.party.model.moves import Give, Present
from engine.party.model.view import Effect
from engine.party.players.stock_monsters import generate
from engine.party.rules.likes import with_likes
from engine.party.stock import STOCK_EFFECTS, STOCK_STUFF, shown
from engine.party.text.looks import Look, look_of
from engine.words import Style
from rendering.party.doodles import things_in
from rendering.party.generated.limbs import kinds, move_words
from tests.engine.party.table import GAME, Party, nimble
from tools.update_catalogues import template

WORDS = {
    "cake": "Kuchen",
    "socks": "Socken",
    "{one} and {other}": "{one} und {other}",
    "Auntie {name}": "Tante {name}",
    "The last doughnut": "Der letzte Krapfen",
    "pink": "rosa, ピンク",
    "shrink*": "schrumpf*, 縮*, glazed",
    "turn*": "wird, になる",
    "now": "ganz",
    "not": "nicht, ない",
    "on its head": "をかぶる",
    "fly*": "flieg*, *flügel, 飛, stomp*",
}


class Catalogue(NullTranslations):
    def gettext(self, message):
        return WORDS.get(message.split(", ")[0], message)

    def pgettext(self, context, message):
        return self.gettext(message)


@pytest.fixture
def italian(monkeypatch):
    """A code that we do not ship, so that no cache of a real language is filled."""
    real = language.catalogue
    monkeypatch.setattr(language, "catalogue", lambda it: Catalogue() if it == "it" else real(it))
    with speaking("it"):
        yield


def look(words):
    return look_of([Effect(words, 0, 1)])


def test_stock_words_are_stored_in_english_and_shown_translated(italian):
    party = Party(nimble("Ann", 3), nimble("Auntie Blorbert", 4, eats="cake and socks"))
    view = party.view()
    assert with_likes(Present("Ein Kuchen", 1), replace(view, seat=0)).tasty == (1,)
    assert GAME.parse("give Tante", view) == GAME.parse("give Auntie Blorbert", view) == Give(1)
    party.play("Ann", "stuff 1 The last doughnut")
    told = "".join(GAME.narrate(party.events, party.view(), Style()))
    assert "Tante Blorbert" in told
    assert "Der letzte Krapfen" in told
    assert party.view().turn.stuff.scene == "The last doughnut"


@pytest.mark.parametrize("words", ["Auntie Mabel", "cake", "cake and gravel", "Auntie {name}"])
def test_a_players_own_words_are_not_translated(italian, words):
    assert shown(words) == words


def test_every_word_of_a_generated_monster_has_a_message(monkeypatch):
    known = {(message.context, message.id) for message in template()}

    class Marking(NullTranslations):
        def pgettext(self, context, message):
            return f"<{message}>" if (context, message) in known else message

    monkeypatch.setattr(language, "catalogue", lambda code: Marking())
    for made in (generate(Random(seed)) for seed in range(100)):
        words = [made.eats, made.carries, *(way.name for way in (*made.moves, *made.grabs))]
        assert all(shown(it).startswith("<") for it in words + [made.name] * (" " in made.name))


@pytest.mark.parametrize(
    ("words", "expected"),
    [
        ("Wird ganz rosa", Look(colour="pink")),
        ("体がピンクになる。", Look(colour="pink")),
        ("Schrumpft!", Look(size=-1)),
        ("Shrinks a lot", Look(size=-1)),
        ("バケツをかぶる", Look(worn=("バケツ",))),
        ("Schrumpft nicht", Look()),
        ("縮まない", Look()),
        ("Sieht ein rosa Huhn", Look()),
        ("Is glazed", Look()),
    ],
)
def test_looks_are_read_with_a_languages_keywords_too(italian, words, expected):
    assert look(words) == expected


def test_limbs_are_read_with_a_languages_keywords_unless_the_way_is_stock(italian):
    ways = map(Way, ("fliegt", "Fledermausflügel", "空を飛ぶ", "flutters", "stomps"))
    assert kinds(ways, move_words, "legs") == {"wings": 4, "legs": 1}


def test_a_stock_effect_looks_the_same_in_every_language():
    def seen(code):
        with speaking(code):
            looks = map(look, [*STOCK_EFFECTS, *(effect for _, effect in STOCK_STUFF)])
            return [(it, [things_in(worn)[:1] for worn in it.worn]) for it in looks]

    for code in {*LANGUAGES, "de", "es-ES", "fr", "ja", "pt-BR"}:
        assert seen(code) == seen("en-US"), code
