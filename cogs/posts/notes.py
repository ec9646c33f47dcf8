"""Table news in words: stand-ins, leavers, pauses and the like."""

from collections.abc import Sequence
from itertools import groupby

from bot.tables.model import Note, NoteKind, Status
from bot.tables.session import TableSession
from cogs.framework import text
from cogs.games import ui_of
from engine.language import N_, _
from engine.words import with_aside

INVITATIONS = ("invited", "rematch")

_WORDS: dict[NoteKind, str] = {
    "timed_out": N_("⌛ {name} ran out of time, so a stand-in played for them."),
    "stood_in": N_("🤖 A stand-in played for {name}."),
    "seat_kept": N_(
        "🤖 {mention} ran out of time again in {game}. A stand-in has the seat until they return."
    ),
    "took_back": N_("👋 {name} is back in their seat."),
    "left": N_("🚪 {name} has left, and a stand-in has their seat."),
    "was_removed": N_("🚪 {name} was removed, and a stand-in has their seat."),
    "unseated": N_("🚪 {mention}: you were taken out of {game}."),
    "invited": N_("✉️ {mention}: {host} invites you to {table}. Press Join to take a seat."),
    "rematch": N_("🔁 {mention}: {host} wants a rematch of {table}. Press Join to play again."),
    "called": N_(
        "📣 {role}: {host} is looking for players for {table}. Press Join to take a seat."
    ),
    "removed": N_("🚪 {mention}: you were taken out of the lobby of {game}."),
    "offered": N_(
        "🪑 {mention}, you are offered the seat of {seat} in {game}. Accept it by {until}."
    ),
    "seat_offered": N_(
        "🪑 {mention}, your seat in {game} is on offer. To keep it, move or cancel the offer."
    ),
    "seat_lost": N_(
        "🪑 {mention}, your seat in {game} was offered to a newcomer, who has taken it."
    ),
    "offer_ended": N_("🪑 The seat of {name} is no longer on offer."),
    "gave_way": N_("🚪 {name} has handed their seat over."),
    "was_replaced": N_("🚪 {name} has been replaced."),
    "replaced": N_("🪑 {name} has taken the seat."),
    "new_host": N_("👑 {name} is now the host."),
    "hosting": N_("👑 {mention}: you now host {game}."),
    "awaited": N_("⏸️ {mention}: {game} is paused until one of you comes back."),
    "paused": N_("⏸️ {name} paused the game. The clocks are stopped until `/table resume`."),
    "fell_silent": N_(
        "⏸️ Everyone has gone quiet, so I paused the game. Take your seat back to go on."
    ),
    "resumed": N_("▶️ {name} restarted the game."),
    "back": N_("👋 {name} is back from time off."),
    "ended": N_("🛑 {name} closed this table."),
    "idle": N_("🕸️ Nobody has touched this table for a long while. It closes on {until}."),
    "damaged": N_(
        "🧯 This game's saved data is damaged, so I closed it. Start another with `/new`."
    ),
    "restored": N_("⏪ I was restored from a backup, so this table is back where it stood then."),
    "lost": N_("⏪ I was restored from a backup made before this game. Start another with `/new`."),
    "abandoned": N_("🕸️ Nobody came back, so I closed this table."),
    "undid": N_("↩️ {name} took a move back."),
    "extended": N_("✏️ {name} is hard at work, and has a little longer."),
    "away": N_("🏖️ {name} is away until {until}."),
}
_TO_A_NEW_HOST = {
    Status.LOBBY: N_("👑 {mention}: you now host the lobby of {game}. `/start` begins the game."),
    Status.PAUSED: N_("👑 {mention}: you now host {game}. It is paused until `/table resume`."),
}


def lines(session: TableSession, notes: Sequence[Note]) -> list[str]:
    """A line for each note, except that people who are called together share one."""
    groups: list[list[Note]] = []
    for what, run in groupby(notes, lambda note: note.what):
        alike = list(run)
        groups += [alike] if what in (*INVITATIONS, "awaited") else [[note] for note in alike]
    return [_words(session, group) for group in groups]


def _words(session: TableSession, alike: Sequence[Note]) -> str:
    note, table, game = alike[0], session.table, _(session.game.title)
    hosts = (text.strong(p.name) for p in table.players if p.user and p.user == table.host)
    words = _WORDS[note.what]
    seat = _seat_on_offer(session, note) if note.what == "offered" else ""
    if note.what == "offered" and not seat:
        words = N_("🪑 {mention}, you are offered a seat in {game}. Accept it by {until}.")
    if note.what == "hosting":
        words = _TO_A_NEW_HOST.get(table.status, words)
    return _(
        words,
        game=game,
        table=with_aside(game, text.plain(table.name)) if table.name else game,
        host=next(hosts, _("The host")),
        name=text.strong(note.name or _("Someone")),
        mention=" ".join(text.mention(each.user) for each in alike if each.user) or _("Someone"),
        role=f"<@&{note.role}>",
        seat=seat,
        until=text.on_date(note.until or 0),
    )


def _seat_on_offer(session: TableSession, note: Note) -> str:
    for seat, player in enumerate(session.table.players):
        if note.user and player.offered_to == note.user:
            plays = ui_of(session).posts.seat_name(session.view(None), seat)
            return with_aside(text.strong(player.name), text.plain(plays))
    return ""
