import re

import pytest

from cogs.games import GAME_UIS
from cogs.help import topics
from engine.games import GAMES
from engine.men.model.cards import Card
from engine.men.model.races import CHART, Race
from engine.men.model.setup import standard_pieces
from engine.men.text.names import card_name, monster_name, terrain_name
from rendering.men.changes import of_events


def words(typed, game=None):
    return "\n".join(topics.meant(typed, game).topic.lines)


@pytest.mark.parametrize("race", Race)
def test_each_race_has_its_starts_terrain_and_ability(race):
    starts, favourite, ability = CHART[race]
    assert all(
        fact in words(race) for fact in (*starts, terrain_name(favourite), card_name(ability))
    )
    assert words(monster_name(race)) == words(race)
    assert race in words(card_name(ability))


@pytest.mark.parametrize("card", Card)
def test_each_card_has_the_count_in_force(card):
    assert f"-# {standard_pieces().deck[card]} of the deck's" in words(card_name(card), "men")


@pytest.mark.parametrize(
    ("typed", "game"), [("truce", "men"), ("open pace", "men"), ("kill", "men"), ("laps", "party")]
)
def test_house_rules_are_marked(typed, game):
    assert "🏠 **House rule:**" in words(typed, game)


def test_every_topic_is_found_by_its_address_its_label_and_each_of_its_names():
    for page in topics.pages():
        assert topics.meant(page.address, None) == topics.meant(page.label, None) == page
        for name in (page.topic.name, *page.topic.also):
            assert topics.meant(name.upper(), page.book.game) == page, name


def test_a_name_in_both_games_is_never_guessed():
    assert topics.meant("plans", None) is None
    assert [page.address for page in topics.search("plans", None)[:2]] == [
        "men/plans",
        "party/plans",
    ]


def test_a_word_in_the_text_finds_its_topic():
    assert "men/trolls" in [page.address for page in topics.search("nerigon", None)]


@pytest.mark.parametrize("key", GAMES)
def test_every_typed_example_is_a_move_that_the_game_reads(key):
    game = GAMES[key]
    view = game.view(game.start(game.options.validate_python({}), [None] * 4, "seed").state, 0)
    lines = [line for topic in GAME_UIS[key].book().topics for line in topic.lines]
    quoted = re.findall("`([^`]+)`", "\n".join(lines))
    moves = [text for text in quoted if text[0] != "/" and text not in ("or", "give")]
    assert len(moves) > 5
    for move in moves:
        assert game.spell(game.parse(move, view), view).split()[0] == move.split()[0]


def test_the_map_s_example_shows_every_mark():
    scene = topics.meant("map", "men").topic.example
    changes, position = of_events(scene.events), scene.view.position
    assert changes.places and changes.journeys and changes.arrivals and changes.losses
    assert position.endangered() and position.monsters_of(scene.view.race)
