"""The situations that the crawler starts from.

A tour presses each control once, so it visits first the place where most controls cost most.
"""

from collections.abc import Awaitable, Callable
from functools import partial
from typing import Any

from benchmarks.everything import jobs
from benchmarks.everything.crawler import Crawler
from benchmarks.everything.world import USUAL, World
from bot.puzzles import days
from bot.tables.session import TableSession
from cogs.moderation.log import REPORT
from cogs.personal.controls import ListGames
from engine.games import GAMES
from engine.men.model.moves import Move, Verb
from engine.men.puzzles.daily import puzzle_of
from engine.men.rules import legal
from engine.men.text.notation import spell
from testkit.moderation import bar

MEN, PARTY = GAMES["men"], GAMES["party"]
AT_ANY_TABLE = (
    "hand, board, recap, plan, leave, rules, table nudge, table pause, table end, "
    "table remove-words, table remove-picture, forget-me"
)


async def server(world: World, crawl: Crawler) -> None:
    """Lists, settings and help."""
    me, stranger = world.me, world.stranger
    await world.new_channel()
    for member in world.members[1 : 1 + world.size.members // 10]:
        await bar(me, member)
    async with world.club.backstage():
        await world.club.bot.tables.review_for(me.id, _miss_two_turns)
    lists = "games, tables, history, ladder, stats, table moderate"
    await crawl.explore(
        (),
        [me],
        *crawl.commands(me, f"{lists}, help, rules, setup, settings, away, forget-me"),
        crawl.press(me, ListGames()),
        crawl.slash(me, "history", player=me.actor),
        crawl.slash(stranger, "ladder"),
        crawl.slash(me, "rules", topic=world.words(100)),
        crawl.slash(me, "away", time="3 days", stand_in=True),
        crawl.slash(me, "away", time="friday at 6"),
        crawl.slash(me, "settings", timezone="Portland"),
        crawl.slash(me, "settings", timezone="Milan", quiet_hours="9-5"),
        *crawl.typing(me, "settings", "timezone"),
        *crawl.typing(me, "rules", "topic"),
    )


def _miss_two_turns(session: TableSession, user: int) -> None:
    session.player_of(user).absent = session.table.has_started


async def puzzles(world: World, crawl: Crawler) -> None:
    """The daily puzzle and the lessons."""
    await world.new_channel()
    with world.club.env.time_context():
        today = days.today(None)
    solution = "; ".join(puzzle_of(today.toordinal()).solution)
    await crawl.explore(
        (),
        [world.stranger],
        crawl.slash(world.me, "puzzle"),
        crawl.slash(world.me, "puzzle", date=str(today), moves=solution),
        crawl.slash(world.stranger, "puzzle", date="yesterday"),
        *crawl.typing(world.me, "puzzle", "date"),
    )


async def gallery(world: World, crawl: Crawler) -> None:
    """The gallery, and the maker away from any table."""
    me = world.me
    await world.new_channel()
    sent = await me.actor.send(world.club.channel, "Look", attachments=[world.photo])
    await crawl.explore(
        (),
        [me],
        *crawl.commands(me, "gallery, monster"),
        crawl.slash(me, "monster", sketch=world.photo),
        crawl.slash(me, "monster", name=world.words(40), size=4, eat=2, move=1, grab=1),
        crawl.app(me, "Use as my monster", sent),
    )


async def lobbies(world: World, crawl: Crawler) -> None:
    """A lobby of each game with one seat left, and a full one."""
    me, stranger, seats, club = world.me, world.stranger, world.size.seats, world.club
    role = club.guild.create_role("Players", mentionable=True)
    async with club.backstage(), club.bot.servers.edit(club.guild.id) as settings:
        settings.call_role = role.id
    await world.new_channel()
    await crawl.explore((), [], *(crawl.slash(me, "new", game=game) for game in GAMES))
    table = await world.lobby("men", seats - 1)
    await crawl.explore(
        [table],
        [me, stranger, world.members[-1]],
        *crawl.commands(me, "hand, start, leave"),
        crawl.slash(stranger, "tables"),
        crawl.slash(stranger, "new", game="party"),
        *(crawl.slash(stranger, "join", race=race) for race in ("Trolls", "Dwarves", "Elves")),
        *crawl.typing(stranger, "join", "race"),
        *crawl.typing(stranger, "join", "start"),
    )
    table = await world.lobby("men", seats - 1, seats=seats)
    await crawl.explore([table], [], crawl.slash(stranger, "join"))
    table = await world.lobby("party", seats, seats=seats)
    await crawl.explore(
        [table], [me], *crawl.commands(me, "hand, start, gallery"), crawl.slash(stranger, "join")
    )


async def men(world: World, crawl: Crawler) -> None:
    """A finished game, one in its middle, a look into the deck, a plan, and typed moves."""
    table = await world.start("men", world.size.seats)
    begun = world.snapshot()
    await world.finish(table)
    await crawl.explore([table], [world.me], *crawl.commands(world.me, "replay, export, recap"))
    await world.go_back(begun)

    def is_ordinary(state: Any, moves: int) -> bool:
        views = [MEN.view(state, seat) for seat in MEN.due(state)]
        return moves >= world.size.moves and any(len(it.hand) > 3 for it in views)

    await _in_play(world, crawl, table, is_ordinary)
    await _at_the_table(world, crawl, table)
    await world.go_back(begun)
    session = await world.play_until(
        table, lambda state, _: any(MEN.view(state, seat).looking for seat in MEN.due(state))
    )
    await crawl.explore([table], [], crawl.slash(world.seated(session, session.due[0]), "hand"))
    await world.go_back(begun)
    session = await world.play_until(table, lambda state, _: _men_to_plan(state))
    seat, move = _men_to_plan(session.state)[0]
    await world.seated(session, seat).slash("plan", moves=spell(move))
    crawl.pressed.clear()
    await crawl.explore([table], [], crawl.slash(world.seated(session, seat), "hand"))

    table = await world.start("men", world.size.seats, pace="open")
    session = await world.play_until(table, lambda state, _: _repeatable(state))
    seat, move = _repeatable(session.state)[0]
    await (mover := world.seated(session, seat)).say(spell(move))
    await crawl.explore(
        [table],
        world.members[:2],
        crawl.mention(mover, spell(move)),
        crawl.mention(mover, "magic"),
        *crawl.commands(mover, "hand, undo"),
    )


def _men_to_plan(state: Any) -> list[tuple[int, Move]]:
    """Each seat that waits with a choice of places for men, and one of those."""
    seats = [seat for seat in range(len(state.players)) if seat not in MEN.due(state)]
    choices = {seat: legal.moves_for(MEN.view(state, seat), Verb.MEN) for seat in seats}
    return [(seat, moves[-1]) for seat, moves in choices.items() if len(moves) > 1]


def _repeatable(state: Any) -> list[tuple[int, Move]]:
    """Each seat that could make the same move twice and has no Magic, and that move."""
    return [
        (seat, move)
        for seat in MEN.due(state)
        if Verb.MAGIC not in legal.verbs(view := MEN.view(state, seat))
        for move in legal.moves_for(view, Verb.GROW)
        if move in legal.moves_for(MEN.view(MEN.apply(state, seat, move)[0], seat), Verb.GROW)
    ]


async def long_party(world: World, crawl: Crawler) -> None:
    await _party(world, crawl, USUAL.seats, world.size.laps)


async def full_party(world: World, crawl: Crawler) -> None:
    await _party(world, crawl, world.size.seats, USUAL.laps)


async def _party(world: World, crawl: Crawler, guests: int, laps: int) -> None:
    """A finished party, and each part of a turn in its last lap but one."""
    me, table = world.me, await world.start("party", guests, laps=laps)
    await world.play_until(table, lambda state, _: PARTY.view(state, None).lap == laps - 1)
    late = world.snapshot()
    await world.finish(table)
    await crawl.explore([table], [me], *crawl.commands(me, "replay, export, album, recap, gallery"))
    await world.go_back(late)

    def follows_a_loss(state: Any, _: int) -> bool:
        view = PARTY.view(state, None)
        return view.phase == "present" and any(guest.loser for guest in view.guests)

    session = await world.play_until(table, follows_a_loss)
    presenter = world.seated(session, session.due[0])
    waiting = world.seated(session, session.due[0] - 1)
    winner = next(n for n, guest in enumerate(session.view(None).guests) if guest.loser)
    await crawl.explore(
        [table],
        [presenter],
        *crawl.commands(presenter, "hand, stuff, album"),
        crawl.slash(presenter, "stuff", scene=world.words(), picture=world.photo),
        crawl.slash(presenter, "stuff", scene=world.words(), dice=1),
        crawl.slash(world.seated(session, winner), "hand"),
        crawl.slash(waiting, "plan", moves=f"keep; steal likely; effect {world.words(150)}"),
        *crawl.typing(presenter, "stuff", "likes"),
    )
    await _at_the_table(world, crawl, table)
    for phase in ("declare", "withdraw", "keep", "steal"):
        await world.go_back(late)
        await _in_play(world, crawl, table, partial(_is_in, phase), "random")


def _is_in(phase: str, state: Any, _: int) -> bool:
    """After a tie there is no effect to tell, so that will not do."""
    return state.phase == phase and (phase != "withdraw" or state.turn.tries[-1].margin != 0)


async def _in_play(
    world: World, crawl: Crawler, table: int, wanted: Callable[..., object], player: str = "steady"
) -> None:
    """A player's move, in every way that it can be made."""
    session = await world.play_until(table, wanted, player)
    due = world.seated(session, session.due[0])
    waiting = min({*range(len(session.names))} - {*session.due}, default=0)
    move = world.random.choice(await due.moves())
    await crawl.explore(
        [table],
        [due],
        crawl.slash(due, "hand"),
        crawl.slash(world.seated(session, waiting), "hand"),
        crawl.slash(due, "play", move=move),
        crawl.mention(due, move),
        crawl.mention(due, world.words()),
        *crawl.typing(due, "play", "move"),
    )


async def _at_the_table(world: World, crawl: Crawler, table: int) -> None:
    """What both games share."""
    me, other, stranger, club = world.me, world.members[1], world.stranger, world.club
    await crawl.explore(
        [table],
        [me, stranger],
        *crawl.commands(me, AT_ANY_TABLE),
        crawl.slash(other, "table nudge"),
        crawl.slash(me, "table language", language="de"),
        crawl.slash(me, "table replace", newcomer=stranger.actor),
        crawl.slash(me, "table remove-player", player=other.actor, erase=True),
        crawl.slash(other, "away", time="3 days", stand_in=True),
        crawl.app(stranger, REPORT, club.last_post.handle),
        *crawl.typing(me, "board", "place"),
    )
    playing = world.snapshot()
    await me.slash("table pause")
    await crawl.explore([table], [], crawl.slash(me, "table resume"))
    await world.go_back(playing)


TOURS: dict[str, Callable[[World, Crawler], Awaitable[None]]] = {
    "server": server,
    "puzzles": puzzles,
    "gallery": gallery,
    "lobbies": lobbies,
    "men": men,
    "long": long_party,
    "full": full_party,
    "jobs": jobs.tour,
}
