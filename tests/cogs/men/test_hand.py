"""The private panel: playing by buttons, and what must never go wrong there."""

import pytest

from engine.men.model.board import standard_board
from testkit.club import BUTTON, MENU
from testkit.games.men import table_at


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


@pytest.mark.pictures
async def test_a_card_and_a_place_make_a_move_and_the_next_player_is_pinged(club):
    me, rival = await table_at(club, dwarves="Lusitania", elves="Achaia", hand="men move")
    await me.press("Play", on=club.last_post)
    picker = await me.press("Men")
    reasons = {option["label"]: option["description"] for option in picker.options}
    assert len(set(reasons.values())) == len(reasons) == 9
    assert picker.buttons == [*list(reasons)[:3], "Back"]
    assert "**3 · Achaia**\n-# Endangers the last Elf" in picker.text
    assert "Achaia" in picker.pictures[0]["description"]

    assert (await me.choose("men Baetica")).text.startswith("✅ Played: Men in Baetica")
    assert "**Dwarves** settled Men in Baetica." in club.last_post.text
    assert club.last_post.pinged == {rival.id}
    assert club.last_post.pictures


async def test_a_card_with_no_place_and_stopping_with_a_card_owed_are_not_offered(club):
    me, _ = await table_at(club, dwarves="Thule", elves="Suionia", hand="men deforest")
    panel = await me.slash("hand")
    assert "Men" in panel.buttons
    assert not {"Deforest", "Stop"} & set(panel.buttons)


async def test_dooming_my_last_monster_asks_first(club):
    me, _ = await table_at(club, dwarves="Baetica", elves="Suionia", hand="men move")
    await me.slash("hand")
    await me.press("Men")
    assert "could be the end of you" in (await me.choose("men Baetica")).text
    assert not (await pieces(club)).men
    await me.press("Do it anyway")
    assert (await pieces(club)).men == {"Baetica": 1}


async def test_stopping_with_my_last_monster_in_danger_asks_first(club):
    me, _ = await table_at(club, dwarves="Baetica", elves="Suionia", hand="move", men="Baetica")
    await me.slash("hand")
    await me.press("Stop")
    assert "Your turn" in (await me.press("Go back")).text


async def test_at_open_pace_cards_that_will_be_discarded_are_not_said_to_be_kept(club):
    me, _ = await table_at(club, dwarves="Thule", elves="Suionia", hand="grow hide", pace="open")
    assert "You keep Grow." in (await me.slash("play", move="stop discard hide")).text


async def test_chosen_cards_are_discarded_and_only_their_number_is_told(club):
    me, _ = await table_at(club, dwarves="Thule", elves="Suionia", hand="grow grow hide")
    await me.slash("hand")
    await me.press("Discard…")
    assert "You keep Grow." in (await me.choose("grow 1", "hide 2")).text
    assert "stopped (discarding 2)" in club.last_post.text
    assert "Hide" not in club.last_post.text


async def test_too_many_choices_are_all_reachable_and_no_menu_passes_25(club):
    (me,) = await table_at(club, elves="Suionia", hand="teleport move")
    await me.slash("hand")
    panel = await me.press("Teleport")
    assert {option["value"] for option in panel.options} == {
        f"teleport Suionia {place}" for place in standard_board().at if place != "Suionia"
    }
    assert all(len(menu["options"]) <= 25 for menu in panel.parts(MENU))


async def test_with_many_counters_to_teleport_the_counter_is_picked_first(club):
    (me,) = await table_at(club, elves="Suionia Thule Thule+gold", hand="teleport move")
    await me.slash("hand")
    await me.press("Teleport")
    await me.press("Thule (1 gold)")
    await me.choose("teleport Thule#2 Sicilia")
    assert [m.gold for m in (await pieces(club)).monsters_at("Sicilia")] == [1]


async def test_a_double_click_places_one_man_and_says_so(club):
    (me,) = await table_at(club, dwarves="Thule", hand="men men")
    await me.slash("hand")
    control = (await me.press("Men")).parts(MENU)[0]["custom_id"]
    await me.send_control(control, "men Baetica")
    assert "already played" in (await me.send_control(control, "men Baetica")).text
    assert (await pieces(club)).men == {"Baetica": 1}


async def test_a_late_click_gets_the_reason_and_a_fresh_panel(club):
    (me,) = await table_at(club, dwarves="Thule", hand="move")
    await me.slash("hand")
    old = await me.press("Move")
    await me.slash("play", move="stop")
    panel = await me.press(to(old, "Suionia"), on=old)
    assert "out of date" in panel.text
    assert "Round 3" in panel.text
    assert (await pieces(club)).monsters[0].at == "Thule"


async def test_a_rivals_move_at_open_pace_does_not_make_my_click_stale(club):
    me, rival = await table_at(club, dwarves="Thule", elves="Wallia", hand="move grow", pace="open")
    await me.slash("hand")
    await me.press("Grow")
    await rival.slash("play", move="move Wallia Hibernia")
    assert (await me.press(to(me.panel, "Thule"))).text.startswith("✅")


async def test_peek_and_take_back_is_impossible_even_over_a_restart(club):
    deck = "hide kill men grow mine move move"
    me, _ = await table_at(club, dwarves="Thule", elves="Wallia", hand="magic", deck=deck)
    await me.slash("hand")
    assert "there is no undo" in (await me.press("Magic")).text
    assert (await club.session()).state.players[1].hand == ("magic",)
    look = (await me.press("Look")).text.partition("🔮 Magic")[2].partition("💡")[0]
    await club.restart()
    assert look in (await me.slash("hand")).text
    assert "Magic" not in me.panel.buttons

    await me.choose("0")
    await me.press("Mine")
    await me.press("Done")
    state = (await club.session()).state
    assert " ".join(state.deck[:4]) == "mine kill men grow"
    assert state.players[1].hand == ("hide",)
    assert "**Dwarves** worked Magic." in club.last_post.text


async def test_nobody_can_act_for_another_seat(club):
    me, rival = await table_at(club, dwarves="Thule", elves="Wallia", hand="grow")
    await me.slash("hand")
    control = (await me.press("Grow")).parts(BUTTON)[0]["custom_id"]
    for intruder in (rival, club.friend("onlooker")):
        answer = await intruder.send_control(control, on=club.last_post)
        assert answer.text.startswith("⚠️")
        assert "Monster Growth" not in answer.text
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


async def test_the_hint_says_why_and_can_be_played_in_one_tap(club):
    me, _ = await table_at(club, dwarves="Baetica", elves="Wallia", hand="move", men="Baetica")
    await me.slash("hand")
    hint = await me.press("Hint")
    _, move, why = hint.text.splitlines()
    assert move.startswith("**Move Baetica")
    assert "Dwarf" in why
    assert not any("Baetica" in button["custom_id"] for button in hint.parts(BUTTON))
    await me.press("Play that")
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
    assert "settled Men in Baetica and killed a Dwarf in Thule" in panel.text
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
    assert (await me.press("Stop")).text.startswith("✅ Played: Stop\n")


async def test_one_spare_card_is_discarded_by_a_button_and_not_a_menu(club):
    me, _ = await table_at(club, dwarves="Thule", elves="Wallia", hand="hide")
    await me.slash("hand")
    assert not (await me.press("Discard…")).parts(MENU)
    assert (await me.press("Discard 1 card")).text.startswith("✅ Played: Stop, discarding Hide")


async def test_a_hand_with_nothing_to_play_says_why(club):
    me, _ = await table_at(club, dwarves="Thule", elves="Wallia", hand="kill")
    assert "No card can be played (Kill: nobody in reach)." in (await me.slash("hand")).text


async def test_a_card_with_one_place_names_it_and_is_one_tap(club):
    me, _ = await table_at(club, dwarves="Thule", elves="Wallia", hand="hide grow")
    await me.slash("hand")
    assert (await me.press("Hide: Thule")).text.startswith("✅ Played: Hide in Thule")


async def test_magics_card_is_taken_in_one_tap(club):
    me, _ = await table_at(
        club, dwarves="Thule", elves="Wallia", hand="magic", deck="hide men " * 4
    )
    await me.slash("play", move="magic")
    assert (await me.press("Take Hide")).text.startswith("✅ Played: Take Hide")


async def test_a_hint_that_a_rival_has_overtaken_is_not_played(club):
    me, rival = await table_at(
        club, dwarves="Baetica", elves="Wallia", hand="hide", hands={"elves": "men"}, pace="open"
    )
    await me.slash("hand")
    assert "**Stop" in (await me.press("Hint")).text
    await rival.slash("play", move="men Baetica")
    panel = await me.press("Play that")
    assert "out of date" in panel.text
    assert "This plan saves your Dwarf in Baetica" in panel.text


async def test_a_place_that_endangers_any_monster_of_mine_asks_first(club):
    me, _ = await table_at(club, dwarves="Baetica Thule", elves="Wallia", hand="men move")
    await me.slash("hand")
    await me.press("Men")
    assert "your Dwarf in Baetica will be lost" in (await me.choose("men Baetica")).text
    assert not (await pieces(club)).men


@pytest.mark.parametrize(("hand", "asks"), [("hide", True), ("grow", False)])
async def test_stopping_asks_first_if_a_monster_could_still_be_saved(club, hand, asks):
    me, _ = await table_at(club, dwarves="Baetica Thule", elves="Wallia", hand=hand, men="Baetica")
    await me.slash("hand")
    assert ("“Hide in Baetica” would save one" in (await me.press("Stop")).text) is asks
    assert (me in await club.due()) is asks


async def test_a_warning_that_has_grown_graver_is_given_again(club):
    me, rival = await table_at(
        club,
        dwarves="Baetica Achaia",
        elves="Wallia",
        hand="hide",
        hands={"elves": "men move"},
        men="Baetica",
        pace="open",
    )
    await me.slash("hand")
    await me.press("Stop")
    await rival.slash("play", move="men Achaia")
    assert "could be the end of you" in (await me.press("Do it anyway")).text


async def test_a_move_with_an_ability_says_what_it_costs_and_how_long_it_lasts(club):
    me, rival = await table_at(club, gnomes="Thule", trolls="Nerigon", hand="move ability grow")
    await me.slash("hand")
    picker = await me.press("Move")
    reasons = picker.text + " ".join(option["description"] for option in picker.options)
    assert "lso spends Special Ability, safe this round only" in reasons
    panel = await me.slash("play", move="move Thule Nerigon with befriend")
    assert "your Gnome in Nerigon safe for this round only" in panel.text
    await rival.slash("play", move="stop")
    panel = await me.slash("play", move="stop")
    assert "Nerigon has no room without Befriend" in panel.text


async def test_a_move_and_its_undoing_name_cards_as_the_panel_does(club):
    me, _ = await table_at(club, dwarves="Thule", elves="Wallia", hand="ability hide")
    told = "Stop, discarding Mine"
    assert f"Played: {told}\n" in (await me.slash("play", move="stop discard ability")).text
    assert f"Taken back: {told}\n" in (await me.press("Undo")).text
