"""Who the table is waiting for, and the pings that tell them."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from bot.tables import clocks, pinging, posting
from bot.tables.model import Ping, Player, Status
from bot.tables.session import Sitting
from cogs.framework import text
from cogs.games.registry import look_of
from engine.words import listed

_URGES = {"reminder": "⏰ A reminder for", "nudge": "👉 A nudge for"}


def stopped_by(trouble: str) -> str:
    return f"🚧 The clocks are stopped, because I cannot post. {trouble}"


def summary(sitting: Sitting) -> str:
    """One line, with no ping in it."""
    table = sitting.table
    if not table.is_open:
        return "This game is over."
    if table.trouble:
        return stopped_by(table.trouble)
    if table.status is Status.PAUSED:
        return "⏸️ Paused."
    if not table.has_started:
        return "In the lobby."
    waiting = [text.plain(table.players[seat].name) for seat in sitting.due]
    return f"Waiting for {listed(waiting, most=4)}."


def lines(sitting: Sitting, pings: Sequence[Ping]) -> list[str]:
    if sitting.table.trouble:
        # Whoever reads this post reads it with the trouble over, and the clocks running again.
        sitting = replace(sitting, table=sitting.table.model_copy(deep=True))
        posting.reconnected(sitting)
    found = list(_turns(sitting, pings)) if sitting.table.status is Status.PLAYING else []
    for reason, words in (
        ("plan", "📝 {}: make or mend your plan now, and nobody will have to wait for you."),
        ("result", "🎲 {}: the game is over."),
        ("warning", "👋 {}: still here? Press Play to keep this table open."),
    ):
        if called := [text.mention(ping.user) for ping in pings if ping.reason == reason]:
            found.append(words.format(" ".join(called)))
    return found


def called_to_plan(sitting: Sitting, pings: Sequence[Ping]) -> list[str]:
    """What a tidied post keeps of its pings: whoever follows one may come after the next move."""
    users = [ping.user for ping in pings if ping.reason == "plan"]
    names = [text.plain(player.name) for player in sitting.table.players if player.user in users]
    return [text.small(f"📝 {listed(names)}: press Play to plan ahead.")] if names else []


def _turns(sitting: Sitting, pings: Sequence[Ping]) -> Iterator[str]:
    players, view, look = sitting.table.players, sitting.view(None), look_of(sitting)
    urges = {ping.user: ping.urge for ping in pings if ping.reason == "turn"}
    due = [(seat, p) for seat, p in enumerate(players) if p.call and p.call.reason == "turn"]
    for urge in dict.fromkeys(urges.values()):
        pinged = [(seat, p) for seat, p in due if p.user and urges.get(p.user) == urge]
        who = " ".join(text.mention(player.user or 0) for _, player in pinged)
        if len(pinged) == 1:
            who += f" ({text.plain(look.seat_name(view, pinged[0][0]))})"
        yield f"{_URGES.get(urge, '▶️')} {who}: {look.wanted_for(view)}"
    if others := [_unpinged(sitting, player) for _, player in due if player.user not in urges]:
        yield f"{'Also waiting' if urges else '⏳ Waiting'} for {listed(others)}."
    running = [clocks.clock(sitting, p, sitting.now if p.user in urges else None) for _, p in due]
    deadlines = [clock.deadline for clock in running if clock and clock.deadline]
    first = "due" if len(set(map(int, deadlines))) == 1 else "first due"
    limit = f" · {first} {text.when(min(deadlines))}" if deadlines else ""
    yield text.small(look.progress(view) + limit)


def _unpinged(sitting: Sitting, player: Player) -> str:
    name = text.strong(player.name)
    if player.call and pinging.reachable_at(sitting, player, player.call) > sitting.now:
        away = sitting.person(player).away_until > sitting.now
        return f"{name} ({'away' if away else 'asleep'})"
    return name
