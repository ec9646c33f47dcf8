"""The private panel: playing by buttons, and what must never go wrong there."""

import pytest

from engine.men.model.board import standard_board
from testkit.club import BUTTON, MENU
from testkit.games.men import accept, open_step, table_at


async def pieces(club):
    return (await club.session()).state.position


def to(panel, place):
    """The picker's button for a place."""
    return next(label for label in panel.buttons if label.endswith(f" {place}"))


async def test_the_panel_shows_my_dangers_and_what_becomes_of_each_card(club):
    me, _ = await table_at(
        club, dwarves="Baetica", elves="Suionia", hand="ability grow deforest", men="Baetica"
    )
    panel = await me.press("Play", on=club.last_post)
    assert "This plan saves your Dwarf in Baetica" in panel.text
    assert "Mine: **Baetica**" in panel.text
    assert "Grow: **Lusitania**" in panel.text


async def test_a_plan_that_saves_one_of_a_pair_says_so(club):
    me, _ = await table_at(
        club, fairies="Hibernia Hibernia", elves="Suionia", hand="ability", men="Hibernia"
    )
    panel = await me.press("Play", on=club.last_post)
    assert "This plan saves only one of your Fairies in Hibernia" in panel.text
    assert "your Fairy in Hibernia will be lost" in panel.text


async def test_a_card_with_no_place_is_told_from_its_twin_that_has_one(club):
    me, _ = await table_at(
        club, fairies="Hibernia", elves="Suionia", hand="deforest deforest", men="Achaia"
    )
    panel = await me.press("Play", on=club.last_post)
    assert "Deforest: Macedonia" in panel.text
    assert "That leaves Deforest, with no place yet." in panel.text


@pytest.mark.pictures
async def test_a_card_and_a_place_make_a_move_and_the_next_player_is_pinged(club):
    me, rival = await table_at(club, dwarves="Lusitania", elves="Achaia", hand="men move")
    picker = await open_step(me, "Men")
    reasons = {option["label"]: option["description"] for option in picker.options}
    assert len(set(reasons.values())) == len(reasons) == 9
    assert picker.buttons == [*list(reasons)[:3], "Move", "Back"]
    assert "**3 · Achaia**\n-# Endangers the last Elf" in picker.text
    assert "Achaia" in picker.pictures[0]["description"]

    await me.choose("men Baetica")
    assert (await accept(me)).text.startswith("✅ Played: Men Growth in Baetica")
    assert "**Dwarves** settled Men in Baetica." in club.last_post.text
    assert club.last_post.pinged == {rival.id}
    assert club.last_post.pictures


async def test_a_card_with_no_place_and_stopping_with_a_card_owed_are_not_offered(club):
    me, _ = await table_at(club, dwarves="Thule", elves="Suionia", hand="men deforest")
    assert (await open_step(me, "Men")).buttons[3:] == ["Back"]


async def test_dooming_my_last_monster_asks_first(club):
    me, _ = await table_at(club, dwarves="Baetica", elves="Suionia", hand="men")
    await open_step(me, "Men")
    assert "That is all you have left!" in (await me.choose("men Baetica")).text
    assert not (await pieces(club)).men
    await me.press("Play this round anyway")
    assert (await pieces(club)).men == {"Baetica": 1}


async def test_stopping_with_my_last_monster_in_danger_asks_first(club):
    me, _ = await table_at(club, dwarves="Baetica", elves="Suionia", hand="move", men="Baetica")
    await open_step(me, "Move")
    assert "Play this round anyway" in (await me.press("Take it out")).buttons
    assert "Play this round" in (await me.press("Rescue with Move")).buttons


async def test_at_open_pace_cards_that_will_be_discarded_are_not_said_to_be_kept(club):
    me, _ = await table_at(club, dwarves="Thule", elves="Suionia", hand="grow hide", pace="open")
    assert "You keep Grow." in (await me.slash("play", move="stop discard hide")).text


async def test_chosen_cards_are_discarded_and_only_their_number_is_told(club):
    me, _ = await table_at(club, dwarves="Thule", elves="Suionia", hand="grow grow hide")
    await open_step(me, "Grow")
    await me.choose("stop")
    await me.choose("discard:1:grow", "discard:2:hide")
    assert "You keep Grow." in (await accept(me)).text
    assert "stopped (discarding 2)" in club.last_post.text
    assert "Hide" not in club.last_post.text


async def test_too_many_choices_are_all_reachable_and_no_menu_passes_25(club):
    (me,) = await table_at(club, elves="Suionia", hand="teleport move")
    panel = await open_step(me, "Teleport")
    assert {option["value"] for option in panel.options if " " in option["value"]} == {
        f"teleport Suionia {place}" for place in standard_board().at if place != "Suionia"
    }
    assert all(len(menu["options"]) <= 25 for menu in panel.parts(MENU))


async def test_with_many_counters_to_teleport_the_counter_is_picked_first(club):
    (me,) = await table_at(club, elves="Suionia Thule Thule+gold", hand="teleport move")
    await open_step(me, "Move")
    await me.choose("teleport")
    await me.press("Thule (1 gold)")
    await me.choose("teleport Thule#2 Sicilia")
    await accept(me)
    assert [m.gold for m in (await pieces(club)).monsters_at("Sicilia")] == [1]


async def test_a_double_click_plays_one_round_and_says_so(club):
    (me,) = await table_at(club, dwarves="Thule", hand="men", deck="men " * 9)
    control = (await me.slash("hand")).parts(BUTTON)[0]["custom_id"]
    await me.send_control(control)
    assert "out of date" in (await me.send_control(control)).text
    assert sum((await pieces(club)).men.values()) == 1


async def test_a_late_click_gets_the_reason_and_a_fresh_panel(club):
    (me,) = await table_at(club, dwarves="Thule", hand="move")
    old = await open_step(me, "Move")
    await me.slash("play", move="stop")
    panel = await me.press(to(old, "Suionia"), on=old)
    assert "out of date" in panel.text
    assert "Round 3" in panel.text
    assert (await pieces(club)).monsters[0].at == "Thule"


async def test_a_rivals_move_at_open_pace_does_not_make_my_click_stale(club):
    me, rival = await table_at(
        club,
        dwarves="Thule",
        elves="Wallia",
        hand="move grow",
        hands={"elves": "move move"},
        pace="open",
    )
    await open_step(me, "Grow")
    await rival.slash("play", move="move Wallia Hibernia")
    await me.press(to(me.panel, "Thule"))
    await rival.slash("play", move="stop")
    assert (await accept(me)).text.startswith("✅ Played: Grow in Thule")


async def test_peek_and_take_back_is_impossible_even_over_a_restart(club):
    deck = "hide kill men grow mine move move"
    me, _ = await table_at(club, dwarves="Thule", elves="Wallia", hand="magic", deck=deck)
    assert "There is no undo" in (await me.slash("hand")).text
    assert (await club.session()).state.players[1].hand == ("magic",)
    look = (await me.press("Work Magic")).text.partition("🔮 Magic")[2].partition("💡")[0]
    await club.restart()
    assert look in (await me.slash("hand")).text
    assert "Work Magic" not in me.panel.buttons

    await me.choose("0")
    await me.press("Mine")
    await me.press("Done")
    state = (await club.session()).state
    assert " ".join(state.deck[:4]) == "mine kill men grow"
    assert state.players[1].hand == ("hide",)
    assert "**Dwarves** worked Magic." in club.last_post.text


async def test_nobody_can_act_for_another_seat(club):
    me, rival = await table_at(club, dwarves="Thule", elves="Wallia", hand="grow")
    control = (await open_step(me, "Grow")).parts(BUTTON)[0]["custom_id"]
    for intruder in (rival, club.friend("onlooker")):
        answer = await intruder.send_control(control, on=club.last_post)
        assert answer.text.startswith("⚠️")
        assert "Grow" not in answer.text
    assert len((await pieces(club)).monsters) == 2


async def test_an_onlooker_who_presses_play_sees_the_board_and_no_hand(club):
    await table_at(club, dwarves="Thule+gold", elves="Wallia", hand="teleport", men="Baetica")
    board = await club.friend("onlooker").press("Play", on=club.last_post)
    assert "**Dwarves** (player1): Thule (1 gold) · 1 card" in board.text
    assert "**Men:** Baetica" in board.text
    assert "Teleport" not in board.text
    assert board.pictures


@pytest.mark.parametrize("hidden", ["deforest", "move"])
async def test_skipping_leaks_no_hand_because_a_stuck_card_is_waited_for_too(club, hidden):
    me, rival = await table_at(
        club, dwarves="Thule", elves="Wallia", hand="grow move", hands={"elves": hidden}
    )
    await me.slash("play", move="grow Thule")
    assert club.last_post.text.startswith(
        f"▶️ <@{rival.id}> (Elves): your turn in Of Monsters and Men.\n"
        "> **Dwarves** grew in Thule.\n-# Due"
    )


async def test_the_panel_says_why_and_can_be_played_in_one_tap(club):
    me, _ = await table_at(club, dwarves="Baetica", elves="Wallia", hand="move", men="Baetica")
    panel = await me.slash("hand")
    assert "Men will kill your Dwarf in Baetica when this round ends. This gets it" in panel.text
    assert not any("Baetica" in button["custom_id"] for button in panel.parts(BUTTON))
    await accept(me)
    assert not (await pieces(club)).endangered()


async def test_what_did_i_miss_is_one_tap(club):
    rival, me = await table_at(
        club,
        elves="Suionia",
        dwarves="Thule Baetica Achaia",
        hand="men kill",
        hands={"dwarves": ""},
    )
    await rival.slash("play", move="men Baetica")
    for _ in range(50):
        await rival.actor.send(club.channel, "chat")
    await rival.slash("play", move="kill Thule dwarves")
    panel = await me.press("Play", on=club.last_post)
    assert "You lost 2 Dwarves in Thule and Baetica." in panel.text
    assert "settled Men in Baetica. They killed a Dwarf in Thule" in panel.text
    assert panel.pictures
    assert "Nothing has happened" in (await me.slash("recap")).text


async def test_each_tip_shows_once_and_tips_can_be_turned_off(club):
    me, rival = await table_at(club, dwarves="Thule", elves="Wallia", hand="men grow")
    tips = [(await me.slash("hand")).text.partition("💡")[2].split("\n")[0] for _ in range(8)]
    shown = [tip for tip in tips if tip]
    assert len(set(shown)) == len(shown) >= 2
    assert not tips[-1]
    await rival.slash("settings", tips=False)
    assert "💡" not in (await rival.slash("hand")).text


async def test_stopping_is_one_tap(club):
    me, _ = await table_at(club, dwarves="Thule", elves="Wallia", hand="hide")
    await me.slash("hand")
    assert (await accept(me)).text.startswith("✅ Played: Stop\n")


async def test_one_spare_card_is_discarded_by_a_button_and_not_a_menu(club):
    me, _ = await table_at(club, dwarves="Thule", elves="Wallia", hand="hide")
    assert not (await open_step(me, "Stop")).parts(MENU)
    await me.press("Discard 1 card")
    assert (await accept(me)).text.startswith("✅ Played: Stop, discarding Hide")


async def test_a_hand_with_nothing_to_play_says_why(club):
    me, _ = await table_at(club, dwarves="Thule", elves="Wallia", hand="kill")
    assert "No card is worth playing now." in (await me.slash("hand")).text


async def test_a_card_with_one_place_names_it_and_is_one_tap(club):
    me, _ = await table_at(club, dwarves="Thule", elves="Wallia", hand="hide")
    await open_step(me, "Stop")
    assert "**1** 🌫️ Hide: **Thule**" in (await me.press("Hide: Thule")).text


async def test_magics_card_is_taken_in_one_tap(club):
    me, _ = await table_at(
        club, dwarves="Thule", elves="Wallia", hand="magic", deck="hide men " * 4
    )
    await me.slash("play", move="magic")
    assert (await me.press("Take Hide")).text.startswith("✅ Played: Take Hide")


async def test_a_stop_that_a_rival_has_overtaken_is_not_played(club):
    me, rival = await table_at(
        club, dwarves="Baetica", elves="Wallia", hand="hide", hands={"elves": "men"}, pace="open"
    )
    assert "**1** ✋ Stop" in (await me.slash("hand")).text
    await rival.slash("play", move="men Baetica")
    panel = await accept(me)
    assert "New danger has come" in panel.text
    assert "This plan saves your Dwarf in Baetica" in panel.text


async def test_a_place_that_endangers_any_monster_of_mine_asks_first(club):
    me, _ = await table_at(club, dwarves="Baetica Thule", elves="Wallia", hand="men")
    await open_step(me, "Men")
    assert "your Dwarf in Baetica will be lost" in (await me.choose("men Baetica")).text
    assert not (await pieces(club)).men


@pytest.mark.parametrize(
    ("hand", "why"),
    [
        ("hide", "you can win without it. Shelter lasts one round"),
        ("kill", "None of your cards can save your Dwarf in Baetica"),
    ],
)
async def test_a_suggestion_that_gives_a_monster_up_says_why_and_offers_any_rescue(club, hand, why):
    me, _ = await table_at(
        club, dwarves="Baetica Thule", elves="Wallia", hand=hand, men="Baetica Baetica"
    )
    panel = await me.slash("hand")
    assert why in panel.text and "Play this round" in panel.buttons
    assert ("Rescue with Hide" in panel.buttons) is (hand == "hide")


async def test_a_risk_that_has_grown_graver_is_put_to_me_again(club):
    me, rival = await table_at(
        club,
        dwarves="Baetica Achaia",
        elves="Wallia",
        hand="kill",
        hands={"elves": "men move"},
        men="Baetica Baetica",
        pace="open",
    )
    await me.slash("hand")
    await rival.slash("play", move="men Achaia")
    assert "New danger has come" in (await accept(me)).text
    assert me in await club.due()


async def test_a_move_with_an_ability_says_what_it_costs_and_how_long_it_lasts(club):
    me, rival = await table_at(club, gnomes="Thule", trolls="Nerigon", hand="move ability")
    await open_step(me, "Stop")
    picker = await me.press("Move")
    reasons = picker.text + " ".join(option["description"] for option in picker.options)
    assert "lso spends Special Ability · Safe this round only" in reasons
    panel = await me.slash("play", move="move Thule Nerigon with befriend")
    assert "your Gnome in Nerigon safe for this round only" in panel.text
    await rival.slash("play", move="stop")
    panel = await me.slash("hand")
    assert "Nerigon has no room without Befriend" in panel.text


async def test_a_move_and_its_undoing_name_cards_as_the_panel_does(club):
    me, _ = await table_at(club, dwarves="Thule", elves="Wallia", hand="ability hide")
    told = "Stop, discarding Mine"
    assert f"Played: {told}\n" in (await me.slash("play", move="stop discard ability")).text
    assert f"Taken back: {told}\n" in (await me.press("Undo")).text
