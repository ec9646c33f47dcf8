"""The panel stays small, and no tap does more, or less, than it says."""

import pytest

from engine.men.model.moves import Verb
from testkit.club import MENU
from testkit.games.men import accept, open_step, pick, table_at
from tests.cogs.men.test_plans import hand, turn_on, waiting_with


async def position(club):
    return (await club.session()).state.position


async def test_a_full_hand_with_a_blow_on_offer_has_seven_controls_and_the_rest_under_more(club):
    me, _ = await table_at(club, dwarves="Thule", elves="Achaia", hand="men men men men grow")
    panel = await me.slash("hand")
    assert panel.buttons == ["Play this round", "Send Men at the Elves", *"1234", "More"]
    assert not panel.parts(MENU)
    assert set("12345") < set((await me.press("More")).buttons)


@pytest.mark.parametrize(
    ("mine", "standing"),
    [
        ("Thule", "Place 2 of 2, with 1 Dwarf to the leader's 2"),
        ("Thule Thule", "You share the lead, with 2 Dwarves"),
        ("Thule Thule Nerigon", "You lead, with 3 Dwarves"),
    ],
)
async def test_the_panel_shows_how_i_stand(club, mine, standing):
    me, _ = await table_at(club, dwarves=mine, elves="Wallia Wallia")
    assert standing in (await me.slash("hand")).text


async def test_the_first_step_can_be_played_alone(club):
    me, rival = await table_at(club, dwarves="Thule", elves="Wallia", hand="men grow hide")
    await me.slash("hand")
    await me.press("More")
    await me.press("Play step 1 only")
    await rival.slash("play", move="stop")
    assert (await club.due(), await hand(club, me)) == ([me], "men hide")


async def test_another_card_can_be_played_before_a_step(club):
    me, _ = await table_at(club, dwarves="Thule", elves="Wallia", hand="men grow")
    await open_step(me, "Grow")
    await me.press("Men Growth")
    panel = await pick(me, "men Achaia")
    assert "**1** 🛖 Men Growth: **Achaia**" in panel.text and "**2** 🐣 Grow" in panel.text
    assert "**3**" not in panel.text


async def test_undo_also_switches_off_the_order_that_the_tap_switched_on(club):
    me, rival = await table_at(club, dwarves="Thule", elves="Wallia", hand="men kill kill")
    await me.slash("plan", moves="rescue on")
    assert "✅ Played: Men Growth in" in (await turn_on(me, "duties")).text
    await club.restart()
    panel = await me.press("Undo")
    assert "· Auto-rescue on" in panel.text and "Auto-duties on" not in panel.text
    await me.slash("play", move="men Achaia")
    await rival.slash("play", move="stop")
    assert await hand(club, me) == "kill kill"


async def test_a_change_after_undoing_a_rescue_does_not_play_it_again(club):
    me, rival = await waiting_with(club, "hide grow", dwarves="Baetica")
    await turn_on(me, "rescue")
    await rival.slash("play", move="men Baetica")
    await me.slash("undo")
    await open_step(me, "Grow")
    await me.press("Take it out")
    assert await hand(club, me) == "grow hide"


async def test_undo_stands_beside_the_move_that_it_takes_back_and_not_beside_a_saved_plan(club):
    me, _ = await table_at(club, dwarves="Thule", elves="Wallia", hand="grow men")
    await me.slash("play", move="grow Thule")
    (section,) = (await me.press("Save this plan")).parts(9)
    assert "Your plan is saved" in me.panel.text
    assert section["accessory"]["label"] == "Undo"
    assert section["components"][0]["content"] == "-# You can still take back: Grow in Thule"


async def test_a_change_that_is_not_saved_leaves_auto_rescue_at_work(club):
    me, rival = await waiting_with(club, "hide men", dwarves="Baetica")
    await turn_on(me, "rescue")
    await open_step(me, "Men")
    await pick(me, "men Achaia")
    await rival.slash("play", move="men Baetica")
    assert not (await position(club)).endangered()
    assert "Achaia" not in (await position(club)).men
    assert "Men Growth: **Achaia**" in (await me.slash("hand")).text


async def test_taking_the_last_rescue_out_of_a_saved_plan_asks_and_changes_nothing_yet(club):
    me, rival = await waiting_with(club, "hide", dwarves="Baetica", men="Baetica")
    await accept(me)
    await open_step(me, "Hide")
    panel = await me.press("Take it out")
    assert "That is all you have left!" in panel.text
    assert "Save this plan anyway" in panel.buttons
    await rival.slash("play", move="men Achaia")
    assert not (await position(club)).endangered()


@pytest.mark.parametrize(
    "old", ["follow-hint:1:0:1", "men.sure:1:now:0:magic", "men.accept:1:plan:0.2.1.ab"]
)
async def test_an_old_panels_way_to_magic_is_out_of_date(club, old):
    me, _ = await table_at(club, dwarves="Thule", elves="Wallia", hand="magic")
    await me.slash("hand")
    panel = await me.send_control(f"mt:{old}")
    assert "out of date" in panel.text and "Work Magic" in panel.buttons
    assert await hand(club, me) == "magic"


async def test_a_notice_lists_all_that_a_typed_plan_or_magics_card_set_off(club):
    me, _ = await table_at(
        club, dwarves="Wallia", elves="Thule", hand="men grow magic mine", pace="open"
    )
    panel = await me.slash("plan", moves="men achaia; grow hibernia; magic; mine wallia")
    assert "✅ Played: Men Growth in Achaia; Grow in Hibernia; Magic\n" in panel.text
    assert "✅ Played: Take Move; Mine in Wallia\n" in (await me.press("Take Move")).text


@pytest.mark.parametrize("orders", ["clear", "duties on"])
async def test_after_magic_the_rest_of_the_round_waits_for_a_second_look(club, orders):
    me, _ = await table_at(
        club, dwarves="Thule", elves="Wallia", hand="magic men", deck="hide " * 9, pace="open"
    )
    await me.slash("plan", moves=orders)
    await me.press("Work Magic")
    panel = await me.press("Take Hide")
    assert await hand(club, me) == "men hide"
    assert {"Play this round", "1"} < set(panel.buttons)


async def test_magic_can_be_kept_and_the_rest_is_then_suggested(club):
    me, _ = await table_at(club, dwarves="Thule", elves="Wallia", hand="magic grow")
    await open_step(me, "Magic")
    assert "**1** 🐣 Grow" in (await me.press("Take it out")).text
    assert Verb.MAGIC not in [step.move.verb for step in (await club.session()).plan(1).draft]


@pytest.mark.parametrize("picked", [False, True])
async def test_a_place_that_a_rival_has_since_moved_into_is_out_of_date(club, picked):
    me, rival = await table_at(
        club, dwarves="Thule", elves="Macedonia", hand="men", hands={"elves": "move"}, pace="open"
    )
    await open_step(me, "Men")
    if picked:
        await pick(me, "men Achaia")
    await rival.slash("play", move="move Macedonia Achaia")
    assert "out of date" in (await (accept(me) if picked else pick(me, "men Achaia"))).text
    assert not (await position(club)).men


async def test_each_way_to_move_with_turn_has_a_number_of_its_own(club):
    me, _ = await table_at(
        club, vampires="Lugia", elves="Wallia", hand="move ability", men="Pannonia"
    )
    await open_step(me, "Move")
    labels = [option["label"] for option in me.panel.options if " " in option["value"]]
    assert sum("with Turn" in label for label in labels) >= 4
    assert [label.split()[0] for label in labels] == [str(n + 1) for n in range(len(labels))]


async def test_a_plan_can_be_saved_when_auto_rescue_has_one_card_for_two_dangers(club):
    me, _ = await waiting_with(club, "hide", dwarves="Baetica Achaia", men="Baetica Achaia")
    await turn_on(me, "rescue")
    assert "Saved, and secret" in (await accept(me)).text


async def test_both_orders_go_on_at_one_tap_which_spends_no_card_on_a_rescue(club):
    me, _ = await table_at(club, dwarves="Baetica", elves="Wallia", hand="hide", men="Baetica")
    await me.slash("hand")
    await me.press("More")
    assert "Auto-duties on · Auto-rescue on" in (await me.press("Turn both on")).text
    assert await hand(club, me) == "hide"
