import pytest

from tests.engine.men.positions import position, refusal

EVERY_CARD = "men deforest grow move hide kill teleport befriend turn mine"


def game(**more):
    setting = {"hand": EVERY_CARD, "men": "Pannonia Achaia"} | more
    return position(giants="Dacia+hide Achaia", elves="Dalmatia Lugia Lugia Thule", **setting)


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        ("magic", "You hold no card for Magic. You hold Men Growth, Deforest,"),
        ("take hide", "nothing to take until you play Magic"),
        ("stop", "You still hold Men Growth and Deforest to play before you stop."),
        ("men thule", "Thule is still forest"),
        ("men pannonia", "Pannonia has no room for more Men."),
        ("deforest baetica", "Baetica has no forest to clear."),
        ("deforest thule", "No Men are in or next to Thule."),
        ("grow wallia", "None of your Giants is next to Wallia."),
        ("grow lugia", "Lugia already holds two monsters."),
        ("grow dalmatia", "Giants only share in Deep Forest."),
        ("grow pannonia", "Men live in Pannonia."),
        ("move wallia hibernia", "You have no counter in Wallia."),
        ("move dacia#2 thracia", "You have no second counter in Dacia."),
        ("move dacia wallia", "Wallia is not next to Dacia."),
        ("move dacia dalmatia with hide", "Hide cannot get you in that way."),
        ("move dacia pannonia with magic", "You hold no card for Magic."),
        ("teleport dacia dacia", "That counter is there already."),
        ("hide dacia", "Your Giant in Dacia is sheltered already."),
        ("kill thule elves", "None of your Giants is in or next to Thule."),
        ("kill dalmatia men", "There are no Men in Dalmatia."),
        ("kill dalmatia trolls", "There are no Trolls in Dalmatia."),
        ("turn dacia", "There are no Men in Dacia to Turn."),
        ("turn achaia thule", "The new counter must go to Macedonia."),
    ],
)
def test_a_refusal_says_why(move, reason):
    assert reason in refusal(game(), move)


@pytest.mark.parametrize(
    ("setting", "move", "reason"),
    [
        ({"men_left": 0}, "men baetica", "Every Men counter has been played."),
        ({"gold_left": 0}, "mine dacia", "The gold pile is empty."),
        ({"round": 1}, "men achaia", "The truce (a house rule)"),
        ({"round": 1}, "kill lugia elves", "The truce (a house rule)"),
        ({"round": 1, "hand": "move kill"}, "move dacia dalmatia with kill elves", "The truce"),
        ({"hand": "grow"}, "stop discard hide", "only discard cards that you hold: Grow"),
        ({"hand": "deforest", "men": ""}, "stop discard deforest", "except five Deforests"),
    ],
)
def test_a_refusal_names_the_pile_or_rule_in_the_way(setting, move, reason):
    assert reason in refusal(game(**setting), move)


def test_a_refusal_says_what_is_possible():
    assert refusal(game(), "hide dacia").endswith("You can play it in Achaia.")
    assert refusal(game(), "move dacia wallia").count("You can go to ") == 1
    assert refusal(game(men=""), "deforest thule").endswith("That card has no place now.")


@pytest.mark.parametrize(
    ("hand", "move", "instead"),
    [
        ("move hide", "move dacia pannonia", "“move Dacia Pannonia with hide”"),
        ("move", "move dacia macedonia", "“move Achaia Macedonia”"),
        ("kill", "kill dalmatia men", "“kill Dalmatia Elves”"),
        ("hide", "hide achaia#2", "“hide Achaia”"),
        ("turn", "turn achaia thule", "“turn Achaia Macedonia”"),
    ],
)
def test_a_refusal_never_offers_the_place_it_refuses_but_spells_the_way_there(hand, move, instead):
    assert refusal(game(hand=hand), move).endswith(f"You can play {instead}.")
