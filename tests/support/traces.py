"""A party full of marked words and pictures, and a search of the raw store for what is left."""

from unittest.mock import patch

from bot.database import packing
from bot.tables import steps
from cogs.party.maker import editor
from engine.record import read_record, write_record
from tests.support.junk import QUICK_SKETCHES, sketch


async def traces(club, friend, *marks):
    """Which of a person's id, name and marks are in the data files, or in any unpacked state."""
    files = club.settings.data_dir.glob(f"{club.settings.database.name}*")
    heap = [path.read_bytes() for path in files]
    blobs = {}
    for number, blob in await club.bot.database.rows(
        "SELECT number, state FROM steps ORDER BY table_id, number"
    ):
        blobs[number] = blob
        heap.append(packing.unpack(number, blobs)[number])
    wanted = {"id": str(friend.id).encode(), "packed id": friend.id.to_bytes(8)}
    wanted["name"] = friend.name.encode()
    for mark in marks:
        # A piece of a picture, since a whole one may be split among pages.
        piece = mark[len(mark) // 2 :][:16]
        wanted |= {mark: mark.encode()} if isinstance(mark, str) else {"picture": piece}
    return {name for name, needle in wanted.items() if any(needle in data for data in heap)}


async def forget(friend):
    await friend.slash("forget-me")
    panel = await friend.press("Delete my data")
    assert panel.text.startswith("✅ I have forgotten you"), panel
    return panel


async def record_of(club, table_id=1):
    """A finished game's record, checked to replay into the very states that are stored."""
    session = await club.session(table_id)
    log = await steps.whole(club.bot.database, session)
    record = write_record(session.game, log)
    assert record == write_record(session.game, log.replayed())
    assert _states(session, read_record(record.encode())[1]) == _states(session, log)
    return record


def _states(session, log):
    """A record does not say whether a picture that was taken down had been cut out."""
    dumped = (session.game.states.dump_json(step.state) for step in log)
    return [it.replace(b'null,"cut_out":true', b'null,"cut_out":false') for it in dumped]


async def erase(friend, player, **where):
    asked = await friend.slash("table remove-player", player=player.actor, erase=True, **where)
    return await friend.press("Erase them") if "Erase them" in asked.buttons else asked


async def pictures_of(club, friend):
    """Oldest first. A sketch is kept as the sheet, and then as the portrait made from it."""
    sql = "SELECT body FROM content WHERE kind = 'picture' AND owner = ? ORDER BY rowid"
    return [data for (data,) in await club.bot.database.rows(sql, friend.id)]


async def bring_monster(friend, mark, colour=None, size=3, **options):
    if colour:
        options["sketch"] = "sketch.png", sketch(colour)
    words = {"name": f"{mark} beast", "eats": f"{mark} pies", "carries": f"{mark} hats"}
    with patch.multiple(editor, **QUICK_SKETCHES):
        await friend.slash("monster", size=size, eat=1, move=1, grab=1, **words, **options)
    assert not friend.panel.text.startswith("⚠️"), friend.panel


async def party_of_three(club, laps=1):
    """Ann hosts, and presents first. She and Bob have drawn their monsters."""
    ann, bob, cy = map(club.friend, ("Annabelle", "Bobadilla", "Cyprianus"))
    await ann.slash("new", game="party", laps=laps)
    await bring_monster(ann, "zzann", "red")
    await bring_monster(bob, "zzbob", "blue", size=4)
    await bring_monster(cy, "zzcy", size=5)
    await ann.slash("start")
    await ann.slash("stuff", scene="zzann cake", dice=1, picture=("cake.png", sketch("green")))
    assert ann.panel.text.startswith("✅"), ann.panel
    return ann, bob, cy


async def play_on(club, moves=1000):
    """Everyone signs their Stuff, and gives gifts to Ann's seat when they can."""
    for _ in range(moves):
        if not (due := await club.due()):
            return
        friend, offered = due[0], await due[0].moves()
        move = next((move for move in offered if move.startswith("give #1")), offered[0])
        if move.startswith("stuff"):
            mark = f"zz{friend.name[:3].lower()}"
            move = f'stuff 1 "{mark} tart" eats #1 #2 #3 effect "{mark} pop"'
            seat = (await club.session()).table.seat_of(friend.id)
            move = move.replace(f" #{seat + 1}", "")
        assert (await friend.slash("play", move=move)).text.startswith("✅"), friend.panel


async def remove_words(friend, words, **where):
    listed = await friend.slash("table remove-words", **where)
    await friend.choose(next(o["value"] for o in listed.options if o["label"] == words))
    return await friend.press("Take them down")
