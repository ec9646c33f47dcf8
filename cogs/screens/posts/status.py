"""Who the table is waiting for, and the pings that tell them."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from bot.tables import clocks, pinging, posting
from bot.tables.model import Ping, Player, Status
from bot.tables.session import TableSession
from cogs.framework import text
from cogs.games.registry import ui_of
from engine.words import listed

_OPENERS = {"reminder": "⏰ A reminder for", "nudge": "👉 A nudge for"}


def stopped_by(block: str) -> str:
    return f"🚧 The clocks are stopped, because I cannot post. {block}"


def summary(session: TableSession) -> str:
    """One line, with no ping in it."""
    table = session.table
    if not table.is_open:
        return "This game is over."
    if table.blocked_by:
        return stopped_by(table.blocked_by)
    if table.status is Status.PAUSED:
        return "⏸️ Paused."
    if not table.has_started:
        return "In the lobby."
    waiting = [text.plain(table.players[seat].name) for seat in session.due]
    return f"Waiting for {listed(waiting, most=4)}."


def lines(session: TableSession, pings: Sequence[Ping]) -> list[str]:
    if session.table.blocked_by:
        # Whoever reads this post reads it with the trouble over, and the clocks running again.
        session = replace(session, table=session.table.model_copy(deep=True))
        posting.reconnected(session)
    found = list(_turns(session, pings)) if session.table.status is Status.PLAYING else []
    for reason, words in (
        ("plan", "📝 {}: make or mend your plan now, and nobody will have to wait for you."),
        ("result", "🎲 {}: the game is over."),
        ("warning", "👋 {}: still here? Press Play to keep this table open."),
    ):
        if called := [text.mention(ping.user) for ping in pings if ping.reason == reason]:
            found.append(words.format(" ".join(called)))
    return found


def called_to_plan(session: TableSession, pings: Sequence[Ping]) -> list[str]:
    """What a tidied post keeps of its pings: whoever follows one may come after the next move."""
    users = [ping.user for ping in pings if ping.reason == "plan"]
    names = [text.plain(player.name) for player in session.table.players if player.user in users]
    return [text.small(f"📝 {listed(names)}: press Play to plan ahead.")] if names else []


def _turns(session: TableSession, pings: Sequence[Ping]) -> Iterator[str]:
    players, view, game_ui = session.table.players, session.view(None), ui_of(session)
    kinds = {ping.user: ping.kind for ping in pings if ping.reason == "turn"}
    due = [(seat, p) for seat, p in enumerate(players) if p.pending and p.pending.reason == "turn"]
    for kind in dict.fromkeys(kinds.values()):
        pinged = [(seat, p) for seat, p in due if p.user and kinds.get(p.user) == kind]
        who = " ".join(text.mention(player.user or 0) for _, player in pinged)
        if len(pinged) == 1:
            who += f" ({text.plain(game_ui.posts.seat_name(view, pinged[0][0]))})"
        yield f"{_OPENERS.get(kind, '▶️')} {who}: {game_ui.posts.wanted_for(view)}"
    if others := [_unpinged(session, player) for _, player in due if player.user not in kinds]:
        yield f"{'Also waiting' if kinds else '⏳ Waiting'} for {listed(others)}."
    running = [clocks.clock(session, p, session.now if p.user in kinds else None) for _, p in due]
    deadlines = [clock.deadline for clock in running if clock and clock.deadline]
    first = "due" if len(set(map(int, deadlines))) == 1 else "first due"
    limit = f" · {first} {text.when(min(deadlines))}" if deadlines else ""
    yield text.small(game_ui.posts.progress(view) + limit)


def _unpinged(session: TableSession, player: Player) -> str:
    name = text.strong(player.name)
    if player.pending and pinging.reachable_at(session, player, player.pending) > session.now:
        away = session.preferences(player).away_until > session.now
        return f"{name} ({'away' if away else 'asleep'})"
    return name
