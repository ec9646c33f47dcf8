"""Games of Of Monsters and Men that end as a test chooses, and the ladder as people read it."""

import re

from engine.men.model.frozen import replace
from engine.men.rules import rounds
from engine.record import Step


async def start(club, *friends, **options):
    """Starts a game in `club.channel`, and returns its id."""
    await friends[0].slash("new", game="men", **options)
    for friend in friends[1:]:
        await friend.slash("join")
    await friends[0].slash("start")
    return await club.bot.tables.open_in(club.channel.id)


async def wipe_out(club, *friends, finish=False):
    """Their races die out together. With `finish`, all the others then survive."""
    table_id = await club.bot.tables.open_in(club.channel.id)
    async with club.backstage(), club.bot.tables.edit(table_id) as session:
        state, events = session.state, []
        races = [state.players[session.seat_of(friend.id)].race for friend in friends]
        left = tuple(monster for monster in state.position.monsters if monster.race not in races)
        state = replace(state, position=replace(state.position, monsters=left))
        state = rounds.eliminate_races(state, events)
        if finish:
            state = rounds.finish(state, rounds.MEN_PLACED, events)
        elif state.players[state.turn].out:
            state = rounds.pass_turn(state, events)
        session.log(Step(state, tuple(events)))


async def beat(club, winner, loser):
    table_id = await start(club, winner, loser)
    await wipe_out(club, loser, finish=True)
    return table_id


async def end_early(host):
    await host.slash("table end")
    await host.press("End the game")


async def join_ladder(*friends):
    for friend in friends:
        await friend.slash("ladder")
        await friend.press("Join the ladder")


async def ratings(viewer):
    """Each name's points, from the top down."""
    page = await viewer.slash("ladder")
    return {name: int(n) for name, n in re.findall(r"^`\d+` \*\*(.+)\*\* (\d+)", page.text, re.M)}
