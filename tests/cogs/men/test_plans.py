"""A whole round on one screen: suggested, changed, accepted and mended; and by /plan."""

import pytest

from testkit.games.men import accept, open_step, pick, table_at


async def waiting_with(club, mine, theirs="men men move", **board):
    """The Elves are due, and I hold `mine`."""
    written = {"elves": "Wallia", "dwarves": "Thule", **board}
    rival, me = await table_at(club, hand=theirs, hands={"dwarves": mine}, **written)
    await me.slash("hand")
    return me, rival


async def hand(club, friend):
    session = await club.session()
    return " ".join(session.view(session.seat_of(friend.id)).hand)


async def turn_on(friend, order):
    await friend.press("More")
    return await friend.press(f"Turn Auto-{order} on")


async def test_the_player_who_is_due_plays_a_whole_round_in_one_tap(club):
    me, rival = await table_at(club, dwarves="Thule", elves="Wallia", hand="men grow hide")
    panel = await me.press("Play", on=club.last_post)
    assert "My suggestion" in panel.text
    assert await hand(club, me) == "men grow hide"
    assert (await me.press("Play this round")).text.startswith("✅ Played: Grow in ")
    await rival.slash("play", move="stop")
    assert (await club.session()).state.round == 3
    assert sum((await club.session()).state.position.men.values()) == 1


async def test_changing_a_step_in_my_turn_plays_nothing_until_i_accept(club):
    me, _ = await table_at(club, dwarves="Thule", elves="Wallia", hand="men hide")
    await me.slash("hand")
    assert (await me.press("1")).pictures
    assert "Men Growth: **Pannonia**" in (await pick(me, "men Pannonia")).text
    await club.restart()
    assert await hand(club, me) == "men hide"
    assert (await me.press("Play this round")).text.startswith("✅ Played: Men Growth in Pannonia")


async def test_a_suggestion_attacks_nobody_but_offers_the_blow_in_a_tap(club):
    me, _ = await table_at(club, dwarves="Thule", elves="Achaia", hand="men hide")
    assert "Achaia" not in (await me.slash("hand")).text
    assert "🎯 Endangers the last Elf" in (await me.press("Send Men at the Elves")).text
    assert (await me.press("Play this round")).text.startswith("✅ Played: Men Growth in Achaia")


async def test_a_suggested_attack_says_that_it_is_forced(club):
    me, _ = await table_at(club, dwarves="Thule", elves="Lusitania", hand="deforest", men="Baetica")
    assert "Lets Men in on the Elves" in (await me.slash("hand")).text
    assert "No empty place is left" in me.panel.text


async def test_magic_is_suggested_first_so_that_its_question_needs_no_second_ping(club):
    me, _ = await table_at(
        club, pixies="Caledonia", trolls="Thule", hand="grow ability", deck="grow ability " * 4
    )
    await me.slash("hand")
    assert {"Take Grow", "Take Magic"} < set((await me.press("Work Magic")).buttons)


async def test_a_game_against_computers_can_be_planned_a_round_at_a_time(club):
    me = club.friend("learner")
    await me.slash("new", game="men", computers=2)
    await me.slash("join", race="Dwarves")
    assert "Round 1 ·" in (await me.slash("start")).text
    assert "Round 2 ·" in (await me.press("Play this round")).text
    assert "My suggestion" in me.panel.text


async def test_a_suggested_card_can_be_kept_and_a_kept_one_played(club):
    me, _ = await waiting_with(club, "grow hide")
    await me.press("1")
    assert "Keep Grow and Hide" in (await me.press("Take it out")).text
    await me.press("1")
    assert "**1** 🌫️ Hide: **Thule**" in (await me.press("Hide: Thule")).text


async def test_a_round_that_endangers_my_own_monster_says_so_on_its_button(club):
    me, _ = await table_at(club, dwarves="Thule Baetica", elves="Wallia", hand="men")
    await me.slash("hand")
    await me.press("1")
    panel = await pick(me, "men Baetica")
    assert "your Dwarf in Baetica will be lost" in panel.text
    assert "Play this round anyway" in panel.buttons


async def test_endangering_my_own_monster_in_a_saved_plan_asks_first(club):
    me, _ = await waiting_with(club, "men hide", dwarves="Thule Baetica")
    await me.press("Save this plan")
    await me.press("1")
    assert "Save this plan anyway" in (await pick(me, "men Baetica")).buttons
    await me.press("More")
    panel = await me.press("Drop my changes")
    assert "Saved, and secret" in panel.text and "Baetica" not in panel.text


async def test_a_round_is_accepted_as_it_was_shown_though_rivals_have_moved(club):
    me, rival = await waiting_with(club, "grow hide")
    place = me.panel.text.split("Grow: **")[1].split("**")[0]
    await rival.slash("play", move="men Sarmatia")
    assert (await me.press("Save this plan")).text.startswith(f"✅ Played: Grow in {place}")


async def test_a_round_is_not_accepted_once_new_danger_has_come(club):
    me, rival = await waiting_with(club, "grow hide", dwarves="Baetica")
    await rival.slash("play", move="men Baetica")
    assert "New danger has come" in (await me.press("Save this plan")).text
    assert await hand(club, me) == "grow hide"


@pytest.mark.parametrize(("card", "called"), [("hide", True), ("grow", False)])
async def test_danger_calls_me_back_to_a_suggested_round_only_if_i_can_answer(club, card, called):
    me, rival = await table_at(
        club,
        dwarves="Thule Thule Nerigon Nerigon Caledonia Baetica",
        elves="Wallia",
        hand=card,
        hands={"elves": "men move"},
        pace="open",
    )
    await me.slash("hand")
    await me.press("Play this round")
    await rival.slash("play", move="men Baetica")
    assert (me in await club.due()) is called
    assert await hand(club, me) == card


async def test_a_round_is_changed_step_by_step_previewed_and_played_in_turn(club):
    me, rival = await waiting_with(club, "grow move hide")
    posts = len(club.posts())
    await open_step(me, "Grow")
    await pick(me, "grow Suionia")
    await me.press("2")
    await me.press("Move")
    await pick(me, "move Suionia Herulia")
    panel = await accept(me)
    assert "**2** 👣 Move: **Suionia → Herulia**" in panel.text
    assert "**3** ✋ Stop\n-# Keep Hide." in panel.text
    assert panel.pictures
    assert len(club.posts()) == posts, "a plan is secret"

    await club.restart()
    await rival.slash("play", move="men Baetica")
    await club.wait(46)
    assert "**Dwarves** grew in Suionia." in club.last_post.text
    assert "Herulia" not in club.last_post.text


async def test_a_plan_that_was_begun_is_followed_by_a_suggestion_and_can_be_cleared(club):
    me, rival = await waiting_with(club, "men grow")
    await me.slash("plan", moves="men Pannonia")
    await me.press("More")
    assert "My suggestion" in (await me.press("Clear plan")).text
    await me.slash("plan", moves="men Pannonia")
    await rival.slash("play", move="men Achaia")
    assert "**1** 🐣 Grow" in (await me.slash("hand")).text


async def test_a_fallback_is_played_when_the_move_has_become_illegal(club):
    me, rival = await waiting_with(club, "men move")
    await open_step(me, "Men")
    await pick(me, "men Pannonia")
    await accept(me)
    await open_step(me, "Men")
    await me.press("Fallback")
    assert "**Pannonia**, or else Achaia" in (await pick(me, "men Achaia")).text
    await rival.slash("play", move="men Pannonia")
    assert "Achaia" in (await club.session()).state.position.men


async def test_a_place_that_i_chose_halts_the_plan_when_taken_and_is_shown_mended(club):
    me, rival = await waiting_with(club, "men grow move")
    await me.slash("plan", moves="men pannonia; grow thule; stop")
    await rival.slash("play", move="men Pannonia")
    assert club.last_post.pinged == {me.id}
    panel = await me.press("Play", on=club.last_post)
    assert "Pannonia has no room" in panel.text
    assert "**2** 🐣 Grow: **Thule**" in panel.text
    assert (await me.press("Play this round")).text.startswith("✅ Played: Men Growth in ")


async def broken_early(club):
    """My first step is broken, and the Giants are due before me."""
    rival, _, me = await table_at(
        club,
        fairies="Sicilia",
        giants="Lugia",
        dwarves="Thule",
        hand="men move",
        hands={"dwarves": "men grow move"},
    )
    await me.slash("plan", moves="men pannonia; grow thule; stop")
    await rival.slash("play", move="men Pannonia")
    return me


async def test_a_broken_step_is_replaced_where_it_stood(club):
    me = await broken_early(club)
    await me.slash("hand")
    await me.press("1")
    panel = await pick(me, "men Achaia")
    assert "Saved, and secret" in panel.text
    assert "**1** 🛖 Men Growth: **Achaia**" in panel.text
    assert "**3** ✋ Stop" in panel.text


async def test_a_step_that_has_changed_since_it_was_opened_is_not_taken_out(club):
    me, _ = await waiting_with(club, "grow move hide")
    await me.slash("plan", moves="grow thule; hide thule")
    old = await me.press("1")
    await me.slash("plan", moves="hide thule; grow thule")
    panel = await me.press("Take it out", on=old)
    assert "out of date" in panel.text
    assert "**2** 🐣 Grow" in panel.text


async def test_a_plan_panel_left_open_until_my_turn_plays_nothing(club):
    me, rival = await waiting_with(club, "grow move")
    await open_step(me, "Grow")
    await rival.slash("play", move="men Baetica")
    assert "Nothing is played until you say so" in (await pick(me, "grow Thule")).text
    assert await club.due() == [me]
    assert await hand(club, me) == "grow move"


async def test_a_blind_queue_halts_before_stop_when_men_come_but_not_for_distant_moves(club):
    me, rival = await waiting_with(club, "grow move", dwarves="Baetica")
    await me.slash("plan", moves="grow lusitania; stop")
    await rival.slash("play", move="men Achaia")
    assert await club.due() == [rival]
    await rival.slash("play", move="men Baetica")
    assert club.last_post.pinged == {me.id}
    panel = await me.slash("hand")
    assert "Danger has come to your Dwarf in Baetica" in panel.text
    assert "**1** 👣 Move: **Baetica →" in panel.text


async def test_a_stuck_card_can_be_given_a_place_in_case_it_frees_up(club):
    me, rival = await waiting_with(club, "deforest move")
    assert "If it comes free" in (await me.slash("plan", moves="deforest Lusitania if free")).text
    await rival.slash("play", move="men Baetica")
    assert (await club.session()).state.position.deforested == ("Lusitania",)


async def test_a_plan_that_cannot_be_played_is_refused_and_the_old_one_stands(club):
    me, _ = await waiting_with(club, "grow move")
    await me.slash("plan", moves="grow thule")
    panel = await me.slash("plan", moves="grow thule; men baetica")
    assert panel.text.startswith("⚠️")
    assert "**1** 🐣 Grow: **Thule**" in panel.text
    assert "**2**" not in panel.text


class TestAutoRescue:
    async def test_it_saves_a_threatened_monster(self, club):
        me, rival = await waiting_with(club, "hide grow", dwarves="Baetica")
        assert "· Auto-rescue on" in (await turn_on(me, "rescue")).text
        await rival.slash("play", move="men Baetica")
        await club.wait(46)
        assert "**Dwarves** hid in Baetica." in club.last_post.text

    @pytest.mark.parametrize("edit", ["buttons", "typed"])
    async def test_editing_my_plan_does_not_cancel_it(self, club, edit):
        rival, between, me = await table_at(
            club,
            fairies="Sicilia",
            giants="Lugia",
            dwarves="Baetica",
            hand="men move",
            hands={"dwarves": "men hide"},
        )
        await me.slash("plan", moves="men Achaia; stop; rescue on")
        await rival.slash("play", move="men Baetica")
        if edit == "typed":
            await me.slash("plan", moves="men Thracia; stop")
        else:
            await me.slash("hand")
            await me.press("1")
            await pick(me, "men Thracia")
        assert "With “Hide in Baetica”, Auto-rescue saves your Dwarf in Baetica" in me.panel.text
        await between.slash("play", move="stop")
        assert not (await club.session()).state.position.endangered()

    async def test_switching_it_on_in_my_turn_spends_nothing_unasked(self, club):
        me, _ = await table_at(club, dwarves="Baetica", elves="Wallia", hand="hide", men="Baetica")
        await me.slash("hand")
        await turn_on(me, "rescue")
        assert await hand(club, me) == "hide"
        assert (await me.press("Play this round")).text.startswith("✅ Played: Hide in Baetica")

    async def test_accepting_a_suggestion_does_not_switch_it_on(self, club):
        me, _ = await waiting_with(club, "hide grow")
        assert "Auto-rescue on" not in (await me.press("Save this plan")).text
        assert not (await club.session()).plan(1).orders.rescue

    async def test_it_promises_nothing_once_i_have_stopped(self, club):
        me, _ = await table_at(club, dwarves="Thule", elves="Wallia", hand="hide")
        await me.slash("play", move="stop")
        assert "can do nothing until the next round" in (await me.press("More")).text


class TestAutoDuties:
    async def test_a_round_of_duties_is_played_harmlessly_with_no_ping(self, club):
        me, rival = await waiting_with(
            club, "men men hide", theirs="hide", elves="Achaia Pannonia", deck="hide " * 9
        )
        await turn_on(me, "duties")
        posts = len(club.posts())
        await rival.slash("play", move="stop")
        await club.wait(121)
        state = (await club.session()).state
        assert (state.round, sum(state.position.men.values())) == (3, 2)
        assert not state.position.endangered()
        assert not any(me.id in post.pinged for post in club.posts()[posts:])

    async def test_switching_it_on_reaches_my_next_choice(self, club):
        (me,) = await table_at(club, dwarves="Thule", hand="men men", deck="men " * 5 + "grow " * 5)
        await me.slash("hand")
        panel = await turn_on(me, "duties")
        assert "Round 4" in panel.text and "worth playing" in panel.text
        assert sum((await club.session()).state.position.men.values()) == 7
        assert "· Auto-duties on" in panel.text

    async def test_it_is_off_at_first_and_can_be_switched_off_again(self, club):
        me, rival = await waiting_with(club, "men hide")
        assert "Auto-duties on" not in me.panel.text
        await turn_on(me, "duties")
        await me.press("More")
        await me.press("Turn Auto-duties off")
        await rival.slash("play", move="men Achaia")
        assert await club.due() == [me]
        assert await hand(club, me) == "men hide"

    @pytest.mark.parametrize(
        ("mine", "move", "why"),
        [
            ("men grow", "men Achaia", "Your Grow is worth playing"),
            ("men hide", "men Baetica", "Danger has come to your Dwarf in Baetica"),
        ],
    )
    async def test_it_calls_me_for_a_real_choice(self, club, mine, move, why):
        me, rival = await waiting_with(club, mine, dwarves="Baetica Thule")
        await me.slash("plan", moves="duties on")
        await rival.slash("play", move=move)
        assert club.last_post.pinged == {me.id}
        assert why in (await me.slash("hand")).text
        assert await hand(club, me) == mine
