"""Planning a round, in the same panel and by /plan."""

from testkit.games.men import table_at


async def waiting_with(club, mine, theirs="men men move", **board):
    """The Elves are due, and I hold `mine`."""
    written = {"elves": "Wallia", "dwarves": "Thule", **board}
    rival, me = await table_at(club, hand=theirs, hands={"dwarves": mine}, **written)
    await me.slash("hand")
    return me, rival


async def test_a_round_is_laid_out_by_buttons_previewed_and_played_in_turn(club):
    me, rival = await waiting_with(club, "grow move hide")
    posts = len(club.posts())
    await me.press("Grow")
    await me.choose("grow Suionia")
    await me.press("Move")
    await me.choose("move Suionia Herulia")
    await me.press("Then stop")
    panel = await me.press("Keep my cards")
    assert "1. grow Suionia\n2. move Suionia Herulia\n3. stop" in panel.text
    assert panel.pictures
    assert len(club.posts()) == posts, "a plan is secret"

    await club.restart()
    await rival.slash("play", move="men Baetica")
    assert len(club.posts()) == posts + 1
    assert "**Dwarves** grew in Suionia." in club.last_post.text
    assert "Herulia" not in club.last_post.text
    assert club.last_post.pinged == {rival.id}


async def test_a_fallback_is_played_when_the_move_has_become_illegal(club):
    me, rival = await waiting_with(club, "men move")
    await me.press("Men")
    await me.choose("men Pannonia")
    await me.choose("0")
    await me.press("Fallback")
    assert "1. men Pannonia or men Achaia" in (await me.choose("men Achaia")).text
    await rival.slash("play", move="men Pannonia")
    assert "**Dwarves** settled Men in Achaia." in club.last_post.text


async def test_an_illegal_move_halts_the_plan_and_the_rest_can_carry_on(club):
    me, rival = await waiting_with(club, "men grow move")
    await me.slash("plan", moves="men pannonia; grow thule")
    await rival.slash("play", move="men Pannonia")
    assert club.last_post.pinged == {me.id}
    assert "Pannonia has no room" in (await me.press("Play", on=club.last_post)).text
    await me.press("Carry on")
    assert "**Dwarves** grew in Thule." in club.last_post.text


async def test_a_blind_queue_halts_before_stop_when_men_come_but_not_for_distant_moves(club):
    me, rival = await waiting_with(club, "grow move", dwarves="Baetica")
    await me.slash("plan", moves="grow lusitania; stop")
    await rival.slash("play", move="men Achaia")
    assert club.last_post.pinged == {rival.id}
    await rival.slash("play", move="men Baetica")
    assert club.last_post.pinged == {me.id}
    assert "Danger has come to your Dwarf in Baetica" in (await me.slash("hand")).text


async def test_a_stuck_card_can_be_given_a_place_in_case_it_frees_up(club):
    me, rival = await waiting_with(club, "deforest move")
    await me.press("Deforest")
    assert "deforest Lusitania if free" in (await me.choose("deforest Lusitania")).text
    await rival.slash("play", move="men Baetica")
    assert "**Dwarves** cleared Lusitania." in club.last_post.text


async def test_the_standing_order_saves_a_threatened_monster(club):
    me, rival = await waiting_with(club, "hide grow", dwarves="Baetica")
    assert "Auto-rescue: on" in (await me.press("Auto-rescue: off")).buttons
    await rival.slash("play", move="men Baetica")
    assert "**Dwarves** hid in Baetica." in club.last_post.text


async def test_a_plan_can_be_suggested_changed_and_cleared(club):
    me, _ = await waiting_with(club, "men grow")
    assert "2. " in (await me.press("Plan for me")).text
    await me.choose("0")
    panel = await me.press("Take it out")
    assert "1. " in panel.text
    assert "2. " not in panel.text
    assert "Your plan" not in (await me.press("Clear plan")).text


async def test_a_plan_that_cannot_be_played_is_refused_and_the_old_one_stands(club):
    me, _ = await waiting_with(club, "grow move")
    await me.slash("plan", moves="grow thule")
    panel = await me.slash("plan", moves="grow thule; men baetica")
    assert panel.text.startswith("⚠️")
    assert "1. grow Thule" in panel.text
    assert "2. " not in panel.text
