"""A server's month, from its set-up to its ladder, all by commands and buttons."""

import json
import re
from collections import defaultdict
from math import inf

import discord
from openskill.models import BradleyTerryFull
from simcord import ChannelHandle

from bot.durations import DAY
from testkit.games.party import make
from tests.support.results import join_ladder, ratings

RUDE = "Stinkface"
BURST = 10


async def test_a_servers_month(club):
    began, hall = club.env.now(), club.channel
    ann, bob, cy, di = regulars = [club.friend(name) for name in ("Ann", "Bob", "Cy", "Di")]
    guest, mod = club.friend("Guest"), await set_up(club)
    back_room = await club.hidden_channel("back-room", cy, di)
    await mod.slash("setup")
    await mod.send_control("mt:set-up:0:channels", str(hall.id), str(back_room.id))
    await join_ladder(ann, bob, cy)

    # Three tables at once, each in a thread of its own.
    war = await open_table(club, ann, game="men", name="The long war", seats=3)
    await sit(war, bob)
    duel = await open_table(club, cy, game="men", name="The duel", channel=back_room)
    await sit(duel, di)
    await cy.slash("start", channel=duel)
    party = await open_table(club, bob, game="party", name="Cake night", laps=1)
    for friend in (bob, di, guest):
        await make(friend, channel=party, name=RUDE if friend is guest else f"{friend.name}zilla")
    await bob.slash("start", channel=party)

    # A newcomer finds the one with a free seat, and that starts it.
    await club.wait(hours=12)
    newt = club.friend("Newt")
    listed = (await newt.slash("tables")).text
    assert "The long war" in listed and "1 seat free" in listed and "Cake night" in listed
    assert "The duel" not in listed and "The duel" in (await di.slash("tables")).text
    await newt.press("Join")
    await newt.slash("hand", channel=war)
    await newt.press("I'm ready")
    assert "In play" in (await newt.slash("tables")).text and "free" not in newt.panel.text
    await join_ladder(newt)

    # The rude guest is removed and barred, and the party goes on.
    assert RUDE in posted(club, party)
    assert "⚠️" in (await di.slash("table remove-player", channel=party, player=guest.actor)).text
    await mod.slash("table remove-player", channel=party, player=guest.actor, erase=True)
    await mod.press("Erase them")
    await mod.slash("table moderate")
    await mod.press("Bars")
    await mod.send_control("mt:choose-bar:0", str(guest.id))
    await mod.press("Bar them")
    assert "barred" in (await guest.slash("new", game="men")).text
    await play_out(club, 1, 2, 3, on_holiday=[ann, cy])
    assert RUDE not in posted(club, party)

    # A rematch pings the others once, and they come.
    await club.wait(hours=5 * 24)
    await club.restart()
    seen = len(club.posts(war))
    await bob.press("Rematch", next(p for p in club.posts(war)[::-1] if "Rematch" in p.buttons))
    await club.wait(hours=1)
    assert sorted(u for post in club.posts(war)[seen:] for u in post.pinged) == [ann.id, newt.id]
    await sit(war, ann, newt)
    await newt.press("I'm ready")
    await play_out(club, 4, on_holiday=[ann, bob])

    # At the month's end, the lists agree with the games' own records.
    await club.wait(30 * DAY - (club.env.now() - began).total_seconds())
    assert "no open table" in (await cy.slash("tables")).text
    page = await newt.slash("history")
    assert page.buttons.count("Record") == 3 and "Album" in page.buttons
    assert "The duel" not in page.text and "Guest" not in page.text
    records = await records_of(cy)
    assert len(records) == 4 and RUDE not in json.dumps(records)
    rated = [(r, (await club.session(n)).names) for n, r in records.items() if r["game"] == "men"]
    points, wins = rate(rated)
    assert len(set(points.values())) > 1, "these games would not tell one ladder from another"
    del points["Di"]  # Who never opted in.
    shown = await ratings(di)
    assert shown == points and list(shown.values()) == sorted(points.values(), reverse=True)
    for friend in (*regulars[:3], newt):
        assert re.search(rf"{friend.name}\*\* \d+ · won {wins[friend.name]}/", di.panel.text)
        assert f"**{points[friend.name]}**" in (await friend.slash("stats")).text
    assert f" {wins['Newt']} of 2 (" in newt.panel.text
    log = (await mod.slash("table moderate")).text
    assert f"barred <@{guest.id}>" in log and f"pictures of <@{guest.id}>" in log


async def set_up(club):
    """Returns the moderator who did it."""
    staff = club.guild.create_role("Staff", permissions=discord.Permissions(manage_guild=True))
    mod = club.friend("Mod", roles=[staff])
    await mod.slash("setup")
    assert "**Threads** on" in (await mod.press("Turn on")).text
    return mod


async def open_table(club, host, **options):
    """Returns its thread."""
    await host.slash("new", **options)
    thread = thread_of(club, await club.session(max(await club.bot.tables.open_for(host.id))))
    assert thread.id != options.get("channel", club.channel).id
    return thread


async def sit(thread, *friends):
    for friend in friends:
        await friend.slash("join", channel=thread)


async def play_out(club, *table_ids, on_holiday):
    """Twice a day, each table plays a burst of moves. Some lend their seats meanwhile."""
    for friend in on_holiday:
        await friend.slash("away", time="10 days", stand_in=True)
    while playing := [number for number in table_ids if await club.due(number)]:
        for number in playing:
            await play_burst(club, number)
        await club.wait(hours=12)
    for friend in on_holiday:
        await friend.slash("away", time="none")


async def play_burst(club, table_id):
    for _ in range(BURST):
        session = await club.session(table_id)
        if not session.due:
            return
        seat = session.due[0]
        (friend,) = [f for f in club.everyone if f.id == session.table.players[seat].user]
        view = session.view(seat)
        move = session.game.spell(club.random.choice(session.game.legal_moves(view)), view)
        played = await friend.slash("play", move=move, channel=thread_of(club, session))
        assert played.text.startswith("✅"), played


def thread_of(club, session):
    return ChannelHandle(club.env, club.guild, club.env.backend.get_channel(session.table.channel))


def posted(club, channel):
    return json.dumps(
        [(post.stored.content, post.stored.components) for post in club.posts(channel)]
    )


async def records_of(friend):
    """Of each game on the first page of /history, by its number, the oldest first."""
    page = await friend.slash("history")
    records = {}
    for control in [b["custom_id"] for b in page.parts(2) if b["label"] == "Record"][::-1]:
        await friend.slash("history")
        (file,) = (await friend.send_control(control)).handle.attachments
        records[int(control.split(":")[2])] = json.loads(await file.read())
    return records


def rate(games):
    """Each person's points and wins, from nothing but the boards in the records."""
    model = BradleyTerryFull()
    skills, wins = defaultdict(model.rating), defaultdict(int)
    for record, names in games:
        races = [seat["race"] for seat in record["seats"]]
        boards = [[m["race"] for m in step["position"]["monsters"]] for step in record["steps"]]
        scores = [(boards[-1].count(r), sum(r in board for board in boards)) for r in races]
        places = [sum(other > own for other in scores) for own in scores]
        rated = model.rate([[skills[name]] for name in names], ranks=list(places))
        for name, place, (skill,) in zip(names, places, rated, strict=True):
            least = -inf if place else skills[name].mu
            skills[name] = model.rating(max(skill.mu, least), skill.sigma)
        for seat in record["result"]["winners"]:
            wins[names[seat]] += 1
    return {name: round(1000 + 10 * (skill.mu - model.mu)) for name, skill in skills.items()}, wins
