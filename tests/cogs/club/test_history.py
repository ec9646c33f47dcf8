import re

from engine.record import read_record
from tests.fixtures.sample import release_fixture  # noqa: F401
from tests.support.results import beat, end_early, start
from tests.support.traces import forget


def tables_on(page):
    return [int(n) for b in page.parts(2) for n in re.findall(r"export:(\d+)", b["custom_id"])]


async def test_it_pages_both_ways_in_the_order_of_ending_and_by_player(club, monkeypatch):
    monkeypatch.setattr("bot.club.history.GAMES_A_PAGE", 2)
    ann, bob, cy = map(club.friend, ("Ann", "Bob", "*Cy*"))
    slow = club.channel
    await start(club, ann, cy)
    club.channel = await club.thread("quick")
    for _ in range(4):
        await beat(club, ann, bob)
    club.channel = slow
    await club.wait(5)
    await end_early(ann)

    assert tables_on(await bob.slash("history")) == [1, 5] and "Newer" not in bob.panel.buttons
    assert re.search(r"Ended early: .*\\\*Cy\\\*", bob.panel.text)
    assert re.search(r"🏆 Ann \(\w+\) beat Bob", bob.panel.text)
    assert tables_on(await bob.press("Older")) == [4, 3]
    assert tables_on(await bob.press("Older")) == [2] and "Older" not in bob.panel.buttons
    assert tables_on(await bob.press("Newer")) == [4, 3]
    assert tables_on(await bob.press("Newer")) == [1, 5] and "Newer" not in bob.panel.buttons
    assert tables_on(await bob.slash("history", player=cy.actor)) == [1]
    await ann.slash("history", player=bob.actor)
    assert tables_on(await ann.press("Older")) == [3, 2]
    await forget(cy)
    assert tables_on(await bob.slash("history", player=cy.actor)) == []
    assert tables_on(await bob.slash("history")) == [1, 5] and "Cy" not in bob.panel.text


async def test_hidden_games_are_neither_listed_nor_opened(club, monkeypatch):
    ann, bob, outsider = club.friends(3)
    public = club.channel
    await beat(club, ann, bob)
    club.channel = await club.hidden_channel("staff", ann, bob)
    await beat(club, ann, bob)
    club.channel = await club.thread("secret", private_to=[ann, bob], parent=public)
    await beat(club, ann, bob)
    club.channel = public
    assert tables_on(await ann.slash("history")) == [3, 2, 1]
    assert "Step through" in (await ann.press("Replay")).buttons
    assert tables_on(await outsider.slash("history", player=ann.actor)) == [1]
    for control in ("replay:2", "export:3", "round:2:0"):
        assert "cannot see" in (await outsider.send_control(f"mt:{control}")).text

    monkeypatch.setattr("bot.club.history.MOST_CHANNELS_SEARCHED", 2)
    assert tables_on(await outsider.slash("history")) == []
    assert tables_on(await outsider.press("Older")) == [1]


async def test_the_first_releases_games_are_listed_counted_and_opened_from_elsewhere(release, club):
    ada = release.people["Ada"]
    release.go_to("men-paused")
    stored = {release.manifest["tables"][f"{game}-finished"]["id"] for game in ("men", "party")}
    assert set(tables_on(await ada.slash("history"))) == stored
    assert "A party in" in (await ada.press("Album")).text
    assert "Page 1" in (await ada.press("Next")).text
    assert set(tables_on(await ada.slash("history", player=ada.actor))) == stored
    (file,) = (await ada.press("Record")).handle.attachments
    assert read_record(await file.read())[1]
    page = (await ada.slash("stats")).text
    assert page.count("1 game played") == 4 and re.search(r"- \w+ survived \d of 1", page)
    await forget(ada)
    assert (await ada.slash("stats")).text.count("1 game played") <= 2
    assert "not finished a game" in ada.panel.text
