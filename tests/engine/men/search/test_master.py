import dataclasses
from itertools import pairwise
from random import Random

import numpy as np
import pytest

from engine.men.model.cards import in_order
from engine.men.model.frozen import replace
from engine.men.model.setup import Options, Pace
from engine.men.players.styles import master
from engine.men.search.judgement import activations
from engine.men.search.rollouts import deal
from engine.simulation import play as simulate
from tests.engine.men.positions import GAME, position, view
from tools import train_master


def decisions(seats, pace):
    steps = simulate(GAME, Options(pace), ["ruthless"] * seats, "search", keep_steps=True).steps
    return [(before.state, step.seat) for before, step in pairwise(steps)]


def dealt_otherwise(state, seat, random):
    """The same game to this seat: all that it cannot see is shuffled, and so is the seed."""
    rivals = [player for other, player in enumerate(state.players) if other != seat]
    unseen = [*state.deck, *state.discard_pile, *(card for it in rivals for card in it.hand)]
    random.shuffle(unseen)
    players = [
        player._replace(hand=in_order(unseen.pop() for _ in player.hand))
        if other != seat
        else player
        for other, player in enumerate(state.players)
    ]
    setup = dataclasses.replace(state.setup, seed="another seed")
    return replace(state, setup=setup, players=tuple(players), deck=tuple(unseen), discard_pile=())


def chosen(game):
    return {GAME.spell(master(view(game), Random(seed)), view(game)) for seed in range(3)}


@pytest.mark.parametrize("pace", Pace)
def test_master_makes_the_same_move_however_the_hidden_cards_lie(pace):
    for state, seat in decisions(3, pace)[::15]:
        other = dealt_otherwise(state, seat, Random(0))
        assert other.deck != state.deck
        moves = [master(GAME.view(game, seat), Random(1)) for game in (state, other)]
        assert moves[0] == moves[1]


@pytest.mark.parametrize(("seats", "pace"), [(1, "printed"), (3, "open"), (10, "printed")])
def test_an_imagined_deal_looks_to_the_seat_just_like_the_real_game(seats, pace):
    for state, seat in decisions(seats, Pace(pace))[::5]:
        seen = GAME.view(state, seat)
        imagined = GAME.view(deal(seen, Random(0)).state, seat)
        assert replace(imagined, drawable=seen.drawable) == seen
        assert bool(imagined.drawable) == bool(seen.drawable)


def test_master_saves_its_last_monster():
    game = position(fairies="Achaia", trolls="Thule", men="Achaia", hand="ability")
    assert chosen(game) == {"hide Achaia"}


def test_master_spends_its_last_card_for_a_better_place_though_both_would_survive():
    game = position(
        giants="Wallia Wallia", elves="Caledonia Hibernia", hand="ability", men_left=0, men="Achaia"
    )
    assert chosen(game) == {"kill Hibernia Elves"}


def test_master_clears_the_forest_under_a_rival_so_as_to_put_a_man_there():
    game = position(
        dwarves="Thule",
        elves="Lusitania",
        hand="men deforest",
        hands={"elves": ""},
        men="Baetica",
    )
    assert chosen(game) == {"deforest Lusitania"}


def test_master_takes_the_card_that_saves_it_with_magic():
    game = position(
        pixies="Achaia",
        trolls="Thule",
        men="Achaia",
        hand="ability",
        deck="men deforest hide men men",
    )
    game, _ = GAME.apply(game, 0, GAME.parse("magic", view(game)))
    assert {move.split()[1] for move in chosen(game)} == {"hide"}


def test_the_training_script_learns_from_a_few_games(tmp_path, monkeypatch):
    monkeypatch.setattr(train_master, "BATCH_OF_GAMES", 12)
    monkeypatch.setattr(train_master, "BATCH", 16)
    rows, outcomes, lasts = train_master.examples(train_master.play_batch(tmp_path, "test", 0))
    layers, again = (train_master.learn(rows.copy(), outcomes, lasts, 8) for _ in range(2))
    assert all(map(np.array_equal, layers, again))
    errors = activations(layers, rows)[-1] - outcomes
    assert (errors**2).mean() < 0.8 * outcomes.var(0).mean()
