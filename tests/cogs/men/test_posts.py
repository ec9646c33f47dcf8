"""What the channel reads, and /board, through the real bot."""

import pytest

from testkit.games.men import table_at


async def test_a_post_leads_with_danger_and_keeps_it_once_tidied(club):
    elf, troll = await table_at(
        club, elves="Thule", trolls="Pannonia", hand="men grow", hands={"trolls": "move grow"}
    )
    await elf.slash("play", move="men Pannonia")
    warning = club.last_post
    ping, news, *_ = warning.text.splitlines()
    assert ping.endswith("Men have reached your Troll in Pannonia.")
    assert news.startswith("> ⚠️ Elves sent Men after **a Troll in Pannonia**!")

    await troll.slash("play", move="move Pannonia Lugia")
    await club.wait(300)
    assert "**Trolls** moved to Lugia" in club.last_post.text
    assert not warning.pictures and "a Troll in Pannonia" in warning.text


async def test_a_recap_tells_what_a_post_leaves_out(club):
    elf, troll = await table_at(
        club, elves="Thule", trolls="Wallia", hand="men men men grow move", pace="open"
    )
    for move in ("men Achaia", "men Baetica", "men Pannonia", "stop discard grow"):
        await elf.slash("play", move=move)
    await club.wait(300)
    assert "3 Men settled." in club.last_post.text and "discard" not in club.last_post.text
    recap = (await troll.slash("recap")).text
    assert "Achaia, Baetica and Pannonia" in recap and "discarding 1" in recap


@pytest.mark.parametrize("typed", ["Italia", "ital", "Italia · Downland; 1 Man"])
async def test_a_place_is_told_in_words(club, typed):
    elf, _ = await table_at(club, elves="Sicilia", trolls="Gallia+gold", men="Gallia")
    shown = await elf.slash("board", place=typed)
    assert shown.text.splitlines() == [
        "### Italia",
        "**Land:** Downland and Mountains. Its city, A city, makes room for two Men.",
        "**Here:** nobody.",
        "**In reach:** Men can settle here after one Deforest. Elves and Trolls could Move here."
        " Elves and Trolls could Grow here. Elves could Teleport here. Trolls could Kill here.",
        "**Neighbours:**",
        "- Gallia Cisalpina: Downland and Mountains; 1 Man and a Troll (1 gold)",
        "- Sicilia: Downland; an Elf",
    ]
    assert "Italia and its neighbours" in shown.pictures[0]["description"]


async def test_places_are_offered_mine_first_and_a_slip_is_named(club):
    elf, _ = await table_at(club, elves="Thule", trolls="Wallia")
    offered = await elf.actor.autocomplete(club.channel, "board", "place", "")
    assert offered[0]["value"] == "Thule" and "an Elf" in offered[0]["name"]
    found = await elf.actor.autocomplete(club.channel, "board", "place", "troll")
    assert [choice["value"] for choice in found] == ["Wallia"]
    assert "Did you mean Thule" in (await club.friend("onlooker").slash("board", place="Tule")).text


async def test_a_place_is_refused_where_there_is_no_map(club):
    host = club.friend("host")
    await host.slash("new", game="party")
    assert "no board yet" in (await host.slash("board", place="Thule")).text
    await club.friend("guest").slash("join")
    await host.slash("start")
    await host.press("Start anyway")
    assert "no map" in (await host.slash("board", place="Thule")).text


async def test_a_city_names_its_place(club):
    (player,) = await club.start("men", 1)
    assert (await player.slash("board", place="ROMA")).text.startswith("### Italia")


async def test_a_run_of_my_cards_shares_a_post_with_the_planned_replies(club):
    elf, troll = await table_at(
        club, elves="Thule", trolls="Wallia", hand="men men hide", hands={"trolls": "men men hide"}
    )
    await troll.slash("plan", moves="men Achaia; men Thracia; stop")
    posts = len(club.posts())
    await elf.slash("play", move="men Baetica")
    await elf.slash("play", move="men Pannonia")
    await club.wait(46)
    assert len(club.posts()) == posts + 1
    assert "4 Men settled" in club.last_post.text


async def test_a_new_round_pings_nobody_twice_when_its_first_player_is_at_the_table(club):
    elf, troll = await table_at(
        club, elves="Thule", trolls="Wallia", hand="grow hide", deck="hide " * 9
    )
    await elf.slash("play", move="grow Thule")
    await troll.slash("play", move="stop")
    posts = len(club.posts())
    await elf.slash("play", move="stop")
    await club.wait(10)
    await elf.slash("play", move="hide Thule")
    await club.wait(60)
    (post,) = club.posts()[posts:]
    assert post.pinged == {troll.id} and "Round 3" in post.text


async def test_others_are_called_to_plan_if_that_player_is_slow(club):
    elf, troll = await table_at(
        club, elves="Thule", trolls="Wallia", hand="grow hide", deck="hide " * 9
    )
    await elf.slash("play", move="grow Thule")
    await troll.slash("play", move="stop")
    await elf.slash("play", move="stop")
    await club.wait(46)
    assert club.last_post.pinged == {troll.id} and "plan ahead" in club.last_post.notification
