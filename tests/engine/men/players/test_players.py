from collections import Counter
from functools import cache
from itertools import pairwise
from random import Random

import pytest

from engine.language import speaking
from engine.men.model.cards import Card
from engine.men.model.frozen import replace
from engine.men.model.moves import Verb
from engine.men.model.setup import Options, Pace
from engine.men.players.choices import Reason, choices
from engine.men.players.keeping import Keeping
from engine.men.players.outlook import Outlook
from engine.men.players.styles import PLAYERS, at_random, ruthless, steady
from engine.men.rules import effects, legal
from engine.men.text.hints import explain, hint, reason_for
from engine.simulation import play as simulate
from tests.engine.men.positions import GAME, cards, play, played, position, view

FULL_PLAINS = (
    "Baetica Baetica Tarraconensis Narbonensis Narbonensis Macedonia Achaia Achaia"
    " Thracia Thracia Roxolania Roxolania Sarmatia Sarmatia"
)
"""Leaves room for one Man, in Pannonia."""


def chosen(game, player=steady):
    """Everything that the player picks, over several seeds."""
    seen = view(game)
    return {GAME.spell(player(seen, Random(seed)), seen) for seed in range(8)}


def why(game):
    return hint(view(game), Random(0))[1]


@cache
def real_views():
    """Each decision of mixed games, at both paces and several sizes."""
    views = []
    for seats, pace in [(1, "printed"), (2, "open"), (4, "printed"), (4, "open"), (10, "printed")]:
        players = (["steady", "random", "ruthless"] * 4)[:seats]
        steps = simulate(GAME, Options(Pace(pace)), players, f"views{seats}", keep_steps=True).steps
        views += [GAME.view(a.state, b.seat) for a, b in pairwise(steps)]
    return views


@pytest.mark.parametrize("name", PLAYERS)
def test_a_player_picks_a_legal_move_and_the_same_one_for_the_same_seed(name):
    for seen in real_views()[:: 90 if name in GAME.slow_players else 2]:
        move = PLAYERS[name](seen, Random(1))
        assert move in legal.legal_moves(seen)
        assert move == PLAYERS[name](replace(seen), Random(1))


def test_random_picks_each_legal_move_about_equally_often():
    seen, random = view(position(elves="Thule", hand="grow move")), Random(0)
    moves = legal.legal_moves(seen)
    picks = Counter(at_random(seen, random) for _ in range(300 * len(moves)))
    assert set(picks) == set(moves)
    assert all(240 < count < 360 for count in picks.values())


def test_choices_lists_every_open_move_once_with_steadys_first_even_when_not_due():
    for seen in real_views()[::3]:
        moves = [choice.move for choice in choices(replace(seen, due=()), Random(2))]
        assert Counter(moves) == Counter(legal.open_moves(seen))
        assert moves[0] == steady(seen, Random(2))


def test_the_short_cuts_give_the_gain_that_playing_the_move_out_would():
    short_cuts, checked = (Verb.MEN, Verb.DEFOREST, Verb.TELEPORT, Verb.HIDE), Counter()
    for seen in real_views()[::2]:
        worth, before = Outlook(seen).worth, seen.position
        for move, _, gain in choices(seen, Random(0), malice=0.5):
            if move.verb in short_cuts:
                after = effects.after(before, seen.race, move)
                gains = {
                    race: worth(race, after, move.target) - worth(race, before)
                    for race, *_ in seen.standings
                }
                price = max(0.0, Keeping(seen).loss(legal.cost(seen, move)))
                own = gains.pop(seen.race) - price
                assert gain == pytest.approx(own - 0.5 * sum(gains.values()) * (not move.to))
                checked[move.verb] += 1
    assert min(checked[verb] for verb in short_cuts) > 20


@pytest.mark.parametrize("player", [steady, ruthless])
def test_a_careful_player_endangers_its_own_monster_only_when_it_must(player):
    def dooms(seen, move):
        after = effects.after(seen.position, seen.race, move)
        return len(after.endangered(seen.race)) > len(seen.position.endangered(seen.race))

    for seen in real_views():
        move = player(seen, Random(3))
        if dooms(seen, move):
            assert move.verb is Verb.MEN
            assert all(dooms(seen, other) for other in legal.moves_for(seen, Verb.MEN))


def test_steady_never_stops_while_one_card_could_save_its_race():
    def survives(seen, position):
        return len(position.endangered(seen.race)) < len(position.monsters_of(seen.race))

    doomed = [seen for seen in real_views() if not survives(seen, seen.position)]
    assert doomed
    for seen in doomed:
        if steady(seen, Random(4)).verb is Verb.STOP:
            plays = legal.open_moves(seen)
            assert not any(
                survives(seen, effects.after(seen.position, seen.race, m)) for m in plays
            )


@pytest.mark.parametrize(
    ("race", "hand", "verb", "remedy"),
    [
        ("fairies", "ability", "hide", "Hiding"),
        ("giants", "ability", "kill", "rid of the Man"),
        ("elves", "ability", "teleport", "away to"),
        ("gnomes", "ability", "befriend", "friends"),
        ("werewolves", "ability", "turn", "rid of the Man"),
        ("goblins", "ability", "mine", "Gold"),
        ("pixies", "move men", "move", "away to"),
    ],
)
def test_steady_saves_its_last_monster_and_says_so(race, hand, verb, remedy):
    game = position(**{race: "Pannonia"}, trolls="Thule", men="Pannonia", hand=hand)
    assert {move.split()[0] for move in chosen(game)} == {verb}
    assert "in Pannonia when this round ends" in why(game)
    assert remedy in why(game)


def test_steady_spends_two_kills_on_two_men():
    game = position(giants="Achaia", elves="Thule", men="Achaia Achaia", hand="ability kill")
    assert chosen(game) == {"kill Achaia men"}
    assert "your next card" in why(game)
    assert chosen(play(game, "kill Achaia men", "stop")) == {"kill Achaia men"}


def test_steady_does_not_waste_one_kill_on_two_men():
    game = position(giants="Achaia Thule", men="Achaia Achaia", hand="ability")
    assert all(move.startswith("stop") for move in chosen(game))
    assert why(game).startswith("None of your cards can save your Giant in Achaia.")


def test_steady_keeps_its_only_shelter_for_its_last_monster_until_the_last_round():
    game = position(fairies="Pannonia Hibernia", men=f"{FULL_PLAINS} Pannonia", hand="ability")
    assert chosen(game) == {"stop"}
    assert why(game).startswith("You could save your Fairy in Pannonia, but you can win without")
    assert chosen(replace(game, position=replace(game.position, men_left=0))) == {"hide Pannonia"}


def test_steady_clears_forest_before_a_man_who_could_only_land_on_its_monster():
    game = position(elves="Pannonia", men=FULL_PLAINS, hand="men deforest")
    assert {move.split()[0] for move in chosen(game)} == {"deforest"}


@pytest.mark.parametrize(
    ("elves", "outlook"),
    [
        ("Pannonia", "He endangers your Elf there."),
        ("Pannonia Pannonia", "He endangers your Elves there."),
        ("Pannonia Thule", "He endangers your Elf there, but you can win without it."),
    ],
)
def test_a_forced_loss_is_named_as_one(elves, outlook):
    game = position(elves=elves, men=FULL_PLAINS, hand="men")
    assert why(game) == f"You must place a Man, and only Pannonia has room. {outlook}"


def test_a_choice_of_losses_names_the_monster_to_spare():
    game = position(elves="Pannonia Lugia Lugia", men=FULL_PLAINS, cleared="Lugia", hand="men")
    assert why(game) == (
        "You must place a Man, and your Elves live everywhere that he can go. "
        "You can best spare your Elf in Pannonia."
    )


@pytest.mark.parametrize("elf", ["Pannonia+gold", "Pannonia+hide"])
def test_a_man_on_a_protected_monster_is_not_said_to_be_far_from_it(elf):
    game = position(elves=f"{elf} Lugia", men=FULL_PLAINS, cleared="Lugia", hand="men")
    assert "One in Pannonia puts none of your Elves in new danger." in why(game)


def test_a_monster_that_only_a_rivals_death_would_save_is_let_go_for_that_reason():
    game = position(gnomes="Wallia+guest Dacia", elves="Wallia Thule", hand="kill")
    assert why(game).startswith("Only killing a rival's monster would save your Gnome in Wallia,")


@pytest.mark.parametrize("card", ["hide", "mine"])
def test_a_hint_does_not_claim_that_hiding_or_gold_could_save_a_guest(card):
    game = position(gnomes="Wallia+guest Dacia", elves="Wallia", hand=card)
    game = replace(game, position=replace(game.position, men_left=0))
    assert "could save" not in why(game)
    assert "Gold buys it" not in why(game)


@pytest.mark.parametrize(
    ("setting", "move", "remedy"),
    [
        (
            {"elves": "Achaia", "men": "Achaia Macedonia", "hand": "move hide"},
            "move Achaia Macedonia with hide",
            "This takes it to Macedonia, where Hide keeps it safe for the round.",
        ),
        (
            {"vampires": "Achaia Macedonia", "men": "Achaia", "hand": "move kill"},
            "move Macedonia Achaia with kill men",
            "Another comes in from Macedonia. This gets rid of the Man.",
        ),
        (
            {"gnomes": "Wallia Wallia+guest", "hand": "move"},
            "move Wallia Hibernia",
            "This makes room, by sending the other one to Hibernia.",
        ),
    ],
)
def test_a_rescue_by_moving_says_who_goes_where(setting, move, remedy):
    seen = view(position(**setting))
    assert explain(seen, GAME.parse(move, seen), Reason.RESCUE).endswith(remedy)


@pytest.mark.parametrize(
    ("elves", "men", "move"),
    [
        ("Achaia+gold", "Achaia Macedonia", "move Achaia Macedonia"),
        ("Nerigon Nerigon Thule", "", "move Nerigon Thule"),
        ("Venedia", "Sarmatia", "move Venedia Lugia"),
    ],
    ids=["from Men to Men", "from one pair to another", "towards Men"],
)
def test_a_precaution_claims_no_gain_that_it_does_not_make(elves, men, move):
    seen = view(position(elves=elves, men=men))
    assert "is a better place" in explain(seen, GAME.parse(move, seen), Reason.PRECAUTION)


def test_steady_keeps_men_and_axes_far_from_its_monsters():
    assert chosen(position(elves="Aestia", hand="men")) == {"men Baetica"}
    game = position(elves="Aestia", men="Sarmatia Baetica", hand="deforest")
    assert chosen(game) == {"deforest Lusitania"}
    assert "Clearing Lusitania is the least threat to your Elves" in why(game)


def test_steady_grows_away_from_men():
    assert chosen(position(elves="Aestia", men="Sarmatia", hand="grow")) == {"grow Eningia"}


def test_steady_hides_before_stopping_only_if_it_will_get_no_second_chance():
    def exposed(pace):
        rival = {"trolls": "men men men men men"}
        return position(
            fairies="Pannonia", trolls="Thule", men=FULL_PLAINS, hand="hide", hands=rival, pace=pace
        )

    assert chosen(exposed("printed")) == {"hide Pannonia"}
    assert "could still reach your Fairy" in why(exposed("printed"))
    assert chosen(exposed("open")) == {"stop"}


def test_steady_takes_the_card_that_saves_it_with_magic():
    game = position(pixies="Pannonia", men="Pannonia", hand="ability", deck="men deforest " * 9)
    game = replace(game, deck=cards("men deforest move men") + game.deck)
    assert chosen(game) == {"magic"}
    assert steady(view(play(game, "magic")), Random(0)).cards[0] is Card.MOVE


def test_only_ruthless_kills_a_rival_who_is_no_threat():
    game = position(giants="Thule", elves="Nerigon", hand="ability")
    assert chosen(game, ruthless) == {"kill Nerigon Elves"}
    assert all(move.startswith("stop") for move in chosen(game))


def test_only_ruthless_aims_men_at_a_rival():
    game = position(elves="Aestia", trolls="Pannonia", hand="men")
    assert chosen(game, ruthless) == {"men Pannonia"}
    assert chosen(game) == {"men Baetica"}


def test_a_hint_is_steadys_move_with_one_short_line():
    for seen in real_views():
        move, line = hint(seen, Random(5))
        assert move == steady(seen, Random(5))
        assert line.endswith(".")
        assert "\n" not in line
        assert len(line) < 180


def test_a_poor_move_has_no_reason_in_any_language():
    seen = view(position(elves="Thule", hand="hide"))
    with speaking("de"):
        assert reason_for(seen, GAME.parse("hide Thule", seen)) == ""


def test_magics_hint_names_a_card_as_its_button_does():
    game, _ = played(position(fairies="Thule", hand="magic", deck="ability men"), "magic")
    assert hint(view(game), Random(0))[1] == "Of these cards, Hide does most for your Fairies."
