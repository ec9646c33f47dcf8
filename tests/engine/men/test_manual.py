"""The rules page stays true to the data and the notation."""

import re
from pathlib import Path

import pytest

from engine.men.model.board import standard_board
from engine.men.model.cards import ABILITIES, Card
from engine.men.model.races import CHART
from engine.men.model.setup import Deck, standard_pieces
from engine.men.text.names import card_name, terrain_name
from tests.engine.men.plans import PLANNER
from tests.engine.men.positions import GAME, position, view


@pytest.fixture(scope="module")
def page():
    return (Path(__file__).parents[3] / "docs" / "of-monsters-and-men.md").read_text("utf-8")


def test_it_gives_the_pieces_in_force(page):
    tables = {seats: standard_pieces(seats) for seats in GAME.table_sizes}
    for name, pieces in {**tables, "lean": standard_pieces(deck=Deck.LEAN)}.items():
        counts = [count for card, count in pieces.deck.items() if card not in ABILITIES]
        men = pieces.men["standard"]
        assert "gentle ({gentle} Men) or harsh\n  ({harsh})".format(**pieces.men) in page
        assert f"| {' | '.join(map(str, (name, *counts, pieces.gold, men)))} |" in page
        assert f"{len(standard_board().at)} locations, {pieces.counters} counters" in page


def test_it_gives_the_chart_of_races(page):
    rows = [
        f"| {race} | {' or '.join(row.starts)} | "
        f"{terrain_name(row.favourite)} | {card_name(row.ability)} |"
        for race, row in CHART.items()
    ]
    assert "\n".join(rows) in page


def test_it_shows_how_to_type_every_card(page):
    cards_section = page[page.index("## Cards") : page.index("## Decks")]
    mine = view(position(elves="Thule"))
    verbs = {GAME.parse(text, mine).verb for text in re.findall(r"`(.+?)`", cards_section)}
    assert verbs >= set(Card) - {Card.ABILITY}


def test_its_plan_can_be_laid(page):
    (typed,) = re.findall(r"^    /plan (.+)$", page, re.M)
    mine = view(position(elves="Wallia", hand="men deforest grow hide"))
    assert len(PLANNER.read(typed, mine, PLANNER.empty).steps) == 4
