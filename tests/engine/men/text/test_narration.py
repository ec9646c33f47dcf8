import pytest

from engine.words import Style
from tests.engine.men.positions import GAME, played, position


def told(game, *moves, style=None):
    after, events = played(game, *moves)
    return GAME.narrate(events, GAME.view(after, None), style or Style())


@pytest.mark.parametrize(
    ("move", "line"),
    [
        ("men baetica", "settled Men in Baetica"),
        ("deforest dacia", "cleared Dacia"),
        ("grow dacia", "grew in Dacia"),
        ("move pannonia dacia", "moved from Pannonia to Dacia"),
        ("move pannonia raetia with hide", "moved from Pannonia to Raetia. They hid in Raetia"),
        ("teleport pannonia wallia", "teleported from Pannonia to Wallia"),
        ("hide pannonia", "hid in Pannonia"),
        ("befriend pannonia", "made friends in Pannonia"),
        ("mine pannonia", "mined gold in Pannonia"),
        ("kill pannonia men", "killed a Man in Pannonia"),
        ("kill lugia elves", "killed an Elf in Lugia"),
        ("turn pannonia dacia", "turned a Man in Pannonia. They gained a Giant in Dacia"),
        ("magic", "worked Magic"),
    ],
)
def test_each_card_is_told_in_a_line(move, line):
    hand = "men deforest grow move teleport hide befriend mine kill turn magic"
    game = position(giants="Pannonia", elves="Lugia Thule", men="Pannonia Raetia", hand=hand)
    assert told(game, move) == [f"Giants {line}."]


def test_a_races_plays_share_a_line_and_discards_are_only_counted():
    game = position(elves="Thule", trolls="Wallia", hand="grow hide", hands={"trolls": "grow move"})
    bold = Style(strong=lambda text: f"*{text}*")
    assert told(game, "grow Thule", "grow Wallia", "stop discard hide", style=bold) == [
        "*Elves* grew in Thule. They stopped (discarding 1).",
        "*Trolls* grew in Wallia.",
    ]


def test_magics_choice_is_not_told():
    game = position(pixies="Thule", trolls="Wallia", hand="magic", deck="hide kill")
    assert told(game, "magic", "take kill") == ["Pixies worked Magic."]


def test_a_call_back_is_told():
    game = position(elves="Achaia", trolls="Wallia", hands={"trolls": "men"}, pace="open")
    assert "Elves were called back by danger." in told(game, "stop", "men Achaia")


def test_a_rounds_end_tells_payments_losses_and_the_new_round():
    game = position(
        elves="Achaia+gold", gnomes="Wallia+guest Baetica", trolls="Wallia", men="Achaia Baetica"
    )
    assert told(game, "stop", "stop", "stop") == [
        "Elves, Gnomes and Trolls stopped.",
        "🪙 Paid Men a gold to stay: Elves in Achaia.",
        "💀 Lost to Men: a Gnome in Baetica.",
        "💀 Crowded out: a Gnome in Wallia.",
        "🪦 The Gnomes have died out.",
        "Nobody played or discarded. Next round, everyone must before they stop.",
        "🌅 Round 3 begins.",
    ]


def test_two_monsters_lost_together_are_told_once():
    game = position(vampires="Achaia Achaia Thule", men="Achaia")
    assert "💀 Lost to Men: 2 Vampires in Achaia." in told(game, "stop")


def test_the_end_names_the_winners_and_a_solo_score():
    pair = position(elves="Thule", trolls="Wallia", men_left=0)
    assert told(pair, "stop", "stop")[-1].endswith("The Elves and Trolls survive, and win!")
    assert told(position(elves="Thule Thule", men_left=0), "stop")[-1].endswith(
        "Score: 2 counters alive."
    )
    assert told(position(elves="Achaia", men="Achaia"), "stop")[-1].endswith("belongs to Men.")


def test_an_idle_round_under_the_first_rules_is_told_as_it_was():
    assert "every hand is replaced" in told(position(elves="Thule", rules=1), "stop")[1]


def test_an_idle_last_round_promises_no_new_hands():
    assert not any("Nobody" in line for line in told(position(elves="Thule", men_left=0), "stop"))


def test_placings_of_one_kind_share_a_phrase():
    game = position(elves="Thule", trolls="Wallia", hand="men men men grow", pace="open")
    assert told(game, "men Achaia", "grow Thule", "men Achaia", "men Baetica") == [
        "Elves settled Men in Achaia ×2 and Baetica. They grew in Thule."
    ]


def test_a_kill_is_told_after_the_move_that_brought_its_victim_there():
    hands = {"trolls": "teleport grow"}
    game = position(elves="Lugia", trolls="Wallia Thule", hand="grow kill hide", hands=hands)
    assert told(game, "hide Lugia", "teleport Wallia Dacia", "kill Dacia trolls") == [
        "Trolls teleported from Wallia to Dacia.",
        "Elves hid in Lugia. They killed a Troll in Dacia.",
    ]
