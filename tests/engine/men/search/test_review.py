import pytest

from engine.men.model.moves import Move, Verb
from engine.men.model.review import Chances, Mistake
from engine.men.search import review as search
from engine.men.text import review as words
from engine.record import Step
from tests.engine.men.positions import GAME, position, seat_of, view


@pytest.fixture(autouse=True)
def fewer_deals(monkeypatch):
    monkeypatch.setattr(search, "CLOSE_DEALS", 48)
    monkeypatch.setattr(search, "FINAL_EFFORT", 4000)


def reviewed(game, *moves):
    """The review of whoever moves first. The game is ended after the moves, if it is not over."""
    steps, seat = [Step(game, ())], game.due[0]
    for typed in moves:
        seen = view(game)
        move = GAME.parse(typed, seen)
        game, events = GAME.apply(game, seen.seat, move)
        steps.append(Step(game, events, seen.seat, GAME.spell(move, seen)))
    if not game.result:
        steps.append(Step(*GAME.end(game)))
    return search.review(steps, seat)


def test_stopping_with_the_rescue_in_hand_is_a_mistake():
    game = position(fairies="Achaia", trolls="Thule", men="Achaia", hand="ability")
    review = reviewed(game, "stop", "stop")
    (mistake,) = review.mistakes
    assert mistake.step == 1 and "likelier to live through that round" in mistake.why
    assert words.played(mistake) == "You played: Stop"
    assert words.better(mistake) == "Better: Hide in Achaia"
    assert not words.excuse(mistake)
    assert words.cost(mistake).startswith("Your chance to survive fell from")
    assert [point.chances.survival for point in review.course] == [0, 0]


def test_a_lost_place_is_a_mistake_too():
    game = position(
        giants="Wallia Wallia", elves="Caledonia Hibernia", hand="ability", men_left=0, men="Achaia"
    )
    (mistake,) = reviewed(game, "stop", "stop").mistakes
    assert mistake.why == "The Elves could expect to end that round with fewer monsters."
    assert "ahead of a rival" in words.cost(mistake)


def test_a_rescue_that_can_still_be_played_later_was_not_missed():
    game = position(fairies="Achaia", trolls="Thule", men="Achaia", hand="ability men")
    assert reviewed(game, "men Baetica", "stop", "hide Achaia").mistakes == []


def test_a_move_that_was_missed_twice_in_a_round_is_told_once(monkeypatch):
    def costly(suspect):
        was, could = Chances(1 / (1 + suspect.step), 0), Chances(1, 1)
        return Mistake(*suspect[:3], Move(Verb.MAGIC), was, could)

    monkeypatch.setattr(search, "LEAST_LOSS", -9)
    monkeypatch.setattr(search, "_look_closely", costly)
    monkeypatch.setattr(search, "_holds_to_the_end", lambda *_: True)
    game = position(fairies="Achaia", trolls="Thule", men="Achaia", hand="ability men")
    (mistake,) = reviewed(game, "men Baetica", "stop", "stop").mistakes
    assert words.played(mistake) == "You played: Stop"


def test_a_loss_that_only_the_network_sees_is_no_mistake(monkeypatch):
    def imagined(suspect):
        better = GAME.parse("stop", suspect.view)
        return Mistake(*suspect[:3], better, Chances(0, 0), Chances(1, 1))

    monkeypatch.setattr(search, "LEAST_LOSS", -9)
    monkeypatch.setattr(search, "_look_closely", imagined)
    game = position(fairies="Achaia", trolls="Thule", men="Achaia", hand="ability")
    assert reviewed(game, "hide Achaia", "stop").mistakes == []


def test_bad_luck_is_no_mistake_and_the_chances_do_not_know_of_it():
    def against(hand, *replies):
        hands = {"trolls": hand}
        game = position(elves="Thule", trolls="Suionia", men="Achaia", hand="men", hands=hands)
        assert seat_of(game, "elves") == 0
        return reviewed(game, "men Baetica", *replies)

    unlucky, lucky = against("kill", "kill Thule Elves"), against("move", "stop")
    assert unlucky.mistakes == []
    assert unlucky.course[0] == lucky.course[0]
    assert unlucky.course[-1].chances.survival == 0
    assert "the luck was against you" in words.verdict(unlucky)


def test_a_seat_that_never_moved_has_nothing_to_review():
    review = reviewed(position(elves="Thule", trolls="Wallia"))
    assert (review.course, review.mistakes) == ([], [])
    assert "no move" in words.verdict(review)
