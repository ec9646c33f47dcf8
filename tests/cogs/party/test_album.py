import pickle
from dataclasses import replace
from io import BytesIO

import numpy as np
import pypdfium2
import pytest
from PIL import Image

from bot.content import retention
from bot.durations import DAY
from bot.tables.rules import play
from bot.wall_clock import now
from testkit.games.party import MIXED, add_picture, load_dice, lobby, make, party
from tests.rendering.party.parties import drawing

GREEN = (0, 255, 0)


async def attached(shown):
    (file,) = shown.handle.attachments
    return await file.read()


def is_green(image):
    pixels = np.asarray(image.convert("RGB")).astype(int)
    return (np.abs(pixels - GREEN).max(axis=2) < 40).mean() > 0.0002


async def shows_green(shown):
    return is_green(Image.open(BytesIO(await attached(shown))))


async def download(club, friend):
    await friend.press("Album", on=club.last_post)
    return pypdfium2.PdfDocument(await attached(await friend.press("Download PDF")))


def text_of(pdf):
    return " ".join(" ".join(page.get_textpage().get_text_range().split()) for page in pdf)


async def one_turn(club, monkeypatch, scene="A <b>pea</b> (small)"):
    """Ant brings a picture of a pea, and Cod grabs it."""
    ant, cod = await party(club, MIXED[0], MIXED[2], laps=1)
    load_dice(monkeypatch, 3, 6, 1, 3, 1, 6)
    picture = await add_picture(club, ant, drawing(GREEN), 1)
    async with club.backstage(), club.bot.tables.edit(1) as session:
        move = session.game.parse(f'stuff 1 "{scene}"', session.view(0))
        play.make(session, 0, replace(move, picture=picture))
    await cod.slash("play", move="grab")
    return ant, cod


async def end(host):
    await host.slash("table end")
    await host.press("End the game")


async def test_there_is_no_album_before_a_party_starts(club):
    (host,) = await club.start("men", 1)
    assert "No party has started" in (await host.slash("album")).text
    assert "Only a Monster Party" in (await host.send_control("mt:party.album:1")).text


async def test_the_album_grows_during_a_party_and_its_pdf_waits_for_the_end(club, monkeypatch):
    await one_turn(club, monkeypatch)
    onlooker = club.friend("onlooker")
    cover = await onlooker.slash("album")
    assert "so far: 1 turn" in cover.text and "Download PDF" not in cover.buttons
    page = await onlooker.press("Next")
    assert "pea" in page.text and "Page 1 of 1" in page.text and len(page.pictures) == 1
    assert "when the party is over" in (await onlooker.send_control("mt:party.pdf:1")).text


async def test_every_turn_has_a_page_and_the_poster_is_last(club):
    (host,) = await club.start("party", 1, computers=2, laps=2)
    while await club.due():
        await host.slash("play", move=club.random.choice(await host.moves()))
    await host.slash("new", game="men")
    assert "A party in 6 turns" in (await host.slash("album")).text
    for number in range(1, 8):
        page = await host.press("Next")
        assert (f"Page {number} of 7" if number < 7 else "The end") in page.text
    assert "Page 3 of 7" in (await host.choose("3")).text


@pytest.mark.pictures
async def test_the_cover_credits_no_computer(club):
    (host,) = await club.start("party", 1, computers=1, laps=1)
    while await club.due():
        await host.slash("play", move=club.random.choice(await host.moves()))
    cover = text_of([(await download(club, host))[0]])
    assert f"Monsters by {host.name} 1 January" in cover


async def test_a_fate_that_was_told_late_is_on_its_own_turns_page(club, monkeypatch):
    ant, cod = await party(club, MIXED[0], MIXED[2], laps=2)
    load_dice(monkeypatch, 3, 1, 6)
    await ant.slash("play", move="stuff 1 A cactus")
    await cod.slash("play", move="eat")
    assert "Played" in (await ant.slash("play", move="effect Turns spiky")).text
    await cod.slash("album")
    assert "Turns spiky" in (await cod.press("Next")).text


@pytest.mark.pictures
async def test_the_pdf_has_every_page_and_players_words_as_text(club, monkeypatch):
    ant, _ = await one_turn(club, monkeypatch)
    await end(ant)
    pdf = await download(club, club.friend("onlooker"))
    contents = [mark.get_title() for mark in pdf.get_toc()]
    assert contents == ["Cover", "Ant", "Cod", "The picture for turn 1", "Turn 1", "The end"]
    assert "A <b>pea</b> (small)" in text_of(pdf)
    assert [is_green(page.render().to_pil()) for page in pdf] == [False] * 3 + [True] * 3


@pytest.mark.pictures
@pytest.mark.parametrize("forgotten", [False, True])
async def test_a_take_down_or_forget_me_reaches_the_album(club, monkeypatch, forgotten):
    ant, cod = await one_turn(club, monkeypatch)
    await end(ant)
    await cod.slash("album")
    assert await shows_green(await cod.press("Next"))
    async with club.backstage():
        if forgotten:
            await club.bot.eraser.forget(ant.id)
        else:
            picture = (await club.session()).view(None).last.stuff.picture
            await club.bot.eraser.take_down([picture], "all")
    assert not await club.bot.database.rows("SELECT 1 FROM picture_copies WHERE picture NOTNULL")
    assert not await shows_green(await cod.slash("album"))
    assert not await shows_green(await cod.press("Next"))
    pdf = await download(club, cod)
    assert not any(is_green(page.render().to_pil()) for page in pdf)
    assert ("pea" in text_of(pdf), ant.name in text_of(pdf)) == (not forgotten, not forgotten)


@pytest.mark.pictures
async def test_a_scene_pickles_small_and_still_finds_its_pictures(club, monkeypatch):
    await one_turn(club, monkeypatch)
    async with club.backstage():
        scene = await club.bot.scenes.of(await club.session(), None, ())
    assert len(packed := pickle.dumps(scene)) < 3000
    picture = scene.view.last.stuff.picture
    assert pickle.loads(packed).pictures[picture] == drawing(GREEN)
    assert len([key for key in scene.pictures if key.startswith(f"{picture}@")]) == 3


@pytest.mark.pictures
async def test_copies_go_a_week_after_the_end_and_the_album_does_without(club, monkeypatch):
    ant, cod = await one_turn(club, monkeypatch)
    await end(ant)
    for days, kept in ((6, True), (8, False)):
        async with club.backstage():
            await retention.delete_expired(club.bot.database, now() + days * DAY)
        assert bool(await club.bot.database.rows("SELECT 1 FROM picture_copies")) == kept
    assert await shows_green(await cod.slash("album"))


@pytest.mark.pictures
async def test_a_late_guest_is_in_the_album_from_when_it_came_even_after_a_restart(
    club, monkeypatch
):
    ant, _ = await one_turn(club, monkeypatch)
    late = club.friend("latecomer")
    await late.slash("join")
    await make(late, name="Zed")
    await club.restart()
    await end(ant)
    await late.slash("album")
    assert "Zed" not in (await late.press("Next")).pictures[0]["description"]
    assert "Zed" in (await late.press("Next")).pictures[0]["description"]
    assert "Brought to the party by latecomer" in text_of(await download(club, late))


@pytest.mark.pictures
async def test_a_late_guest_arrives_before_the_turn_that_it_came_for(club, monkeypatch):
    ant, cod = await one_turn(club, monkeypatch)
    late = club.friend("latecomer")
    await late.slash("join")
    await make(late, name="Zed", artist="Mia")
    load_dice(monkeypatch, *[3, 6, 1, 2, 5, 4] * 9)
    for friend in [ant, cod, late] * 4:
        if (await club.session()).view(None).last.stuff.number < 2 and (
            moves := await friend.moves()
        ):
            await friend.slash("play", move=moves[0])
    await late.slash("album")
    await late.press("Next")
    page = (await late.press("Next")).text
    assert page.index("joins the party") < page.index("📦")
    pdf = text_of(await download(club, late))
    assert "Monsters by player1, Mia and player2 1 January 2026" in pdf
    assert pdf.index("In came Zed") < pdf.index("“Look what I found!”")


@pytest.mark.pictures
async def test_a_built_monsters_artist_is_credited_on_the_cover_and_on_its_page(club):
    ant, cod = await party(club, MIXED[0] | {"artist": "*Mia*"}, MIXED[2])
    await end(ant)
    assert rf"Monsters by \*Mia\* and {cod.name}" in (await cod.slash("album")).text
    pdf = text_of(await download(club, cod))
    assert f"Drawn by *Mia* Brought to the party by {ant.name}" in pdf


async def test_the_cover_in_the_panel_credits_no_computer(club):
    (host,) = await lobby(club, 1, computers=2)
    await make(host)
    await host.slash("start")
    assert f"Monsters by {host.name}" in (await host.slash("album")).text.splitlines()
