"""Opening a table in a thread: second taps, offers that could not be kept, and its name."""

import asyncio

import pytest

from testkit.moderation import bar, moderator_of


@pytest.mark.parametrize("label", ["Open a thread", "Practise"])
async def test_a_double_tap_opens_one_table(club, label):
    ann, bob = club.friends(2)
    await ann.slash("new", game="men")
    offer = await (bob.slash("help") if label == "Practise" else bob.slash("new", game="party"))
    control = next(b["custom_id"] for b in offer.parts(2) if b["label"] == label)
    await asyncio.gather(*(bob.send_control(control, on=offer) for _ in range(2)))
    await bob.send_control(control, on=offer)
    (thread,) = club.channel.threads
    assert f"<#{thread.id}>" in bob.panel.text

    await bob.slash("new", game="party")
    await bob.press("Open a thread")
    assert len(club.channel.threads) == 2


async def test_someone_barred_is_not_offered_a_thread(club):
    ann, bob = club.friends(2)
    await ann.slash("new", game="men")
    await bar(moderator_of(club), bob)
    assert "barred" in (await bob.slash("new", game="men")).text


async def test_a_command_outside_the_tables_thread_says_how_to_find_it(club):
    ann, bob = club.friends(2)
    await ann.slash("new", game="men", thread=True)
    assert "tables" in (await bob.slash("join")).commands


@pytest.mark.parametrize(("own_thread", "named"), [(True, "Pie"), (False, "Cake")])
async def test_only_a_tables_own_thread_follows_its_name(club, own_thread, named):
    ann = club.friend("Ann")
    where = {"thread": True} if own_thread else {"channel": await club.thread("Cake")}
    await ann.slash("new", game="men", name="Cake", **where)
    (thread,) = club.channel.threads
    await ann.press("Players", club.posts(thread)[0])
    await ann.press("Name and seats")
    await ann.submit(name="Pie")
    assert club.env.backend.get_channel(thread.id).name == named
