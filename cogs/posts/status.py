"""Who the table is waiting for, and the pings that tell them."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from bot.tables.model import Ping, Player, Status
from bot.tables.rules import clocks, pinging, posting
from bot.tables.session import TableSession
from cogs.framework import text
from cogs.games import ui_of
from engine.language import N_, _
from engine.words import listed, sentences, with_aside

_TURN = {
    "first": N_("▶️ {who}: your turn in {game}."),
    "reminder": N_("⏰ A reminder for {who}: your turn in {game}."),
    "nudge": N_("👉 A nudge for {who}: your turn in {game}."),
}
_CALLS = {
    "plan": N_("📝 {who}: plan ahead in {game}."),
    "result": N_("🎲 {who}: {game} is over."),
    "warning": N_("👋 {who}: still playing {game}? Press Play to keep the table open."),
}
_BLOCKS = {
    "locked": N_("This thread is locked. A moderator can unlock it."),
    "view_channel": N_(
        "I cannot see this channel. If it is a private thread, add me by mentioning me in "
        "it. Otherwise I need View Channel."
    ),
    "send_messages": N_("I need Send Messages here."),
    "send_messages_in_threads": N_("I need Send Messages in Threads here."),
}
_REFUSED = N_("Discord refuses my posts here. `/setup` checks my permissions.")


def stopped_by(block: str) -> str:
    stopped = _("🚧 The clocks are stopped, because I cannot post.")
    return sentences(stopped, _(_BLOCKS.get(block, _REFUSED)))


def summary(session: TableSession) -> str:
    """One line, with no ping in it."""
    table = session.table
    if not table.is_open:
        return _("This game is over.")
    if table.blocked_by:
        return stopped_by(table.blocked_by)
    if table.status is Status.PAUSED:
        return _("⏸️ Paused.")
    if not table.has_started:
        return _("In the lobby.")
    waiting = [text.plain(table.players[seat].name) for seat in session.due]
    return _("Waiting for {players}.", players=listed(waiting, most=4))


def calls(session: TableSession, pings: Sequence[Ping]) -> list[str]:
    """The lines that ping. They say who, which game and what is wanted, as a lock screen needs."""
    found = list(_turn_calls(session, pings)) if session.table.status is Status.PLAYING else []
    for reason, words in _CALLS.items():
        if called := [text.mention(ping.user) for ping in pings if ping.reason == reason]:
            # Under a call that has named the game, there is no need to name it again.
            said = N_("📝 {who}: plan ahead.") if found and reason == "plan" else words
            found.append(_(said, who=" ".join(called), game=_(session.game.title)))
    return found


def waiting(session: TableSession, pings: Sequence[Ping]) -> list[str]:
    """Who else is awaited, how far the game has come, and when time runs out."""
    if session.table.status is not Status.PLAYING:
        return []
    if session.table.blocked_by:
        # Whoever reads this post reads it with the trouble over, and the clocks running again.
        session = replace(session, table=session.table.model_copy(deep=True))
        posting.reconnected(session)
    pinged = {ping.user for ping in pings if ping.reason == "turn"}
    due = [p for p in session.table.players if p.pending and p.pending.reason == "turn"]
    found = []
    if others := [_unpinged(session, player) for player in due if player.user not in pinged]:
        wanted = "" if pinged else ui_of(session).posts.wanted_for(session.view(None))
        opener = N_("Also waiting for {players}.") if pinged else N_("⏳ Waiting for {players}.")
        found.append(sentences(_(opener, players=listed(others)), wanted))
    running = [clocks.clock(session, p, session.now if p.user in pinged else None) for p in due]
    deadlines = [clock.deadline for clock in running if clock and clock.deadline]
    first = N_("Due {when}") if len(set(map(int, deadlines))) == 1 else N_("First due {when}")
    limit = _(first, when=text.countdown(min(deadlines))) if deadlines else ""
    footer = " · ".join(filter(None, [ui_of(session).posts.footer(session.view(None)), limit]))
    return [*found, text.small(footer)] if footer else found


def in_private(session: TableSession, ping: Ping) -> list[str]:
    """A ping as a DM, which has no post around it to tell of the deadline or the result."""
    found, seat = calls(session, [ping]), session.table.seat_of(ping.user)
    if seat is None:
        return found
    if ping.reason == "result" and (result := ui_of(session).results.own_result(session, seat)):
        found.append(result)
    clock = clocks.clock(session, session.table.players[seat], session.now)
    if clock and clock.deadline:
        found.append(text.small(_("Due {when}", when=text.countdown(clock.deadline))))
    return found


def _turn_calls(session: TableSession, pings: Sequence[Ping]) -> Iterator[str]:
    view, posts = session.view(None), ui_of(session).posts
    groups: dict[tuple[str, str | None], list[Ping]] = {}
    for ping in pings:
        if ping.reason == "turn":
            danger = posts.danger(view, session.seat_of(ping.user))
            groups.setdefault((ping.kind, danger), []).append(ping)
    for (kind, danger), group in groups.items():
        who = " ".join(text.mention(ping.user) for ping in group)
        if len(group) == 1 and not danger:
            who = with_aside(who, text.plain(posts.seat_name(view, session.seat_of(group[0].user))))
        turn = _(_TURN.get(kind, _TURN["first"]), who=who, game=_(session.game.title))
        yield sentences(turn, danger, posts.wanted_for(view))


def _unpinged(session: TableSession, player: Player) -> str:
    name = text.strong(player.name)
    if player.pending and pinging.reachable_at(session, player, player.pending) > session.now:
        away = session.preferences(player).away_until > session.now
        return _("{name} (away)", name=name) if away else _("{name} (asleep)", name=name)
    return name
