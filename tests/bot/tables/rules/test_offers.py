"""An offer of someone's seat: who is told, and how it ends."""

import pytest

from tests.support.clocks import move, play_until_due
from tests.support.lobbies import posts_pinging
from tests.support.traces import forget, traces

NO_OFFER = "No seat here is on offer"


@pytest.fixture
async def offered(club):
    """A host has offered a due player's seat. Returns both, the newcomer and the post."""
    host, holder, _ = await club.start("men", 3)
    await play_until_due(club, holder)
    newcomer = club.friend("Newcomer")
    await host.slash("table replace", newcomer=newcomer.actor, player=holder.actor)
    return host, holder, newcomer, club.last_post


async def test_it_names_the_seat_tells_its_holder_and_does_not_say_that_they_gave_it(club, offered):
    _, holder, newcomer, offer = offered
    assert offer.pinged == {holder.id, newcomer.id}
    assert f"offered the seat of **{holder.name}** (" in offer.notification
    assert f"<@{holder.id}>, your seat in Of Monsters and Men is on offer" in offer.notification
    await newcomer.press("Accept the seat", on=offer)
    assert f"**{holder.name}** has been replaced" in club.last_post.text


@pytest.mark.parametrize("how", ["holder plays", "withdrawn", "declined", "maker leaves"])
async def test_it_can_end_unaccepted_and_the_table_is_told(club, offered, how):
    host, holder, newcomer, offer = offered
    if how == "holder plays":
        await move(club, holder)
    elif how == "withdrawn":
        await host.press("Withdraw")
    elif how == "declined":
        assert "Only the host" in (await club.everyone[2].press("Cancel the offer", on=offer)).text
        await newcomer.press("Cancel the offer", on=offer)
    else:
        await host.slash("leave")
        await host.press("Leave the game")
    assert sum("no longer on offer" in post.text for post in club.posts()) == 1
    assert NO_OFFER in (await newcomer.send_control("mt:accept:1", on=offer)).text
    assert holder.id in (await club.session()).table.users


async def test_forget_me_leaves_no_trace_of_its_maker_or_its_newcomer(club, offered):
    host, _, newcomer, _ = offered
    for person in (newcomer, host):
        await forget(person)
        assert not await traces(club, person)


async def test_someone_who_cannot_see_the_table_is_not_offered_a_seat(club):
    host, outsider = club.friends(2)
    staff = await club.hidden_channel("staff", host)
    await host.slash("new", game="men", seats=1, channel=staff)
    answer = await host.slash(
        "table replace", newcomer=outsider.actor, player=host.actor, channel=staff
    )
    assert "cannot see this table" in answer.text
    assert not posts_pinging(club, outsider, staff)


async def test_whoever_was_replaced_gets_a_rivals_seat_only_after_a_new_deal(club, offered):
    host, holder, newcomer, post = offered
    rival = club.everyone[2]
    await newcomer.press("Accept the seat", post)
    refused = await host.slash("table replace", newcomer=holder.actor, player=rival.actor)
    assert "has seen the secrets of another seat" in refused.text
    own = await host.slash("table replace", newcomer=holder.actor, player=newcomer.actor)
    assert "is on offer" in own.text

    while (await club.session()).state.round == 1:
        await move(club, (await club.due())[0])
    later = await host.slash("table replace", newcomer=holder.actor, player=rival.actor)
    assert "is on offer" in later.text


async def test_it_is_listed_in_games_and_can_be_accepted_there(club, offered):
    _, _, newcomer, _ = offered
    elsewhere = club.guild.create_text_channel("den")
    assert "You are offered a seat" in (await newcomer.slash("games", channel=elsewhere)).text
    assert "The seat is yours" in (await newcomer.press("Accept")).text
    assert newcomer.id in (await club.session()).table.users
