"""Table news in words: stand-ins, leavers, pauses and the like."""

from collections.abc import Iterable

from bot.tables.model import Note, NoteKind
from bot.tables.session import TableSession
from cogs.framework import text

_WORDS: dict[NoteKind, str] = {
    "timed_out": "⌛ {name} ran out of time, so a stand-in played for them.",
    "stood_in": "🤖 A stand-in played for {name}.",
    "seat_kept": "🤖 {name} ran out of time again. A stand-in has the seat until they return.",
    "took_back": "👋 {name} is back in their seat.",
    "left": "🚪 {name} has left, and a stand-in has their seat.",
    "offered": "🪑 {mention}, the host offers you a seat in {game}. Accept it by {until}.",
    "gave_way": "🚪 {name} has handed their seat over.",
    "replaced": "🪑 {name} has taken the seat.",
    "new_host": "👑 {name} is now the host.",
    "paused": "⏸️ {name} paused the game. The clocks are stopped until `/table resume`.",
    "fell_silent": "⏸️ Everyone has gone quiet, so I paused the game. Take your seat back to go on.",
    "resumed": "▶️ {name} restarted the game.",
    "ended": "🛑 {name} closed this table.",
    "idle": "🕸️ Nobody has touched this table for a long while. It closes on {until}.",
    "damaged": "🧯 This game's saved data is damaged, so I closed it. Start another with `/new`.",
    "restored": "⏪ I was restored from a backup, so this table is back where it stood then.",
    "lost": "⏪ I was restored from a backup made before this game. Start another with `/new`.",
    "abandoned": "🕸️ Nobody came back, so I closed this table.",
    "undid": "↩️ {name} took a move back.",
    "extended": "✏️ {name} is hard at work, and has a little longer.",
    "away": "🏖️ {name} is away until {until}.",
}


def is_a_ping(note: Note) -> bool:
    """Whether the note calls its person to the table."""
    return note.what == "offered" and note.user is not None


def stops_play(notes: Iterable[Note]) -> bool:
    """Whether the channel may now stay quiet for days."""
    return any(note.what in ("paused", "fell_silent", "away") for note in notes)


def words(session: TableSession, note: Note) -> str:
    return _WORDS[note.what].format(
        game=session.game.title,
        name=text.strong(note.name or "Someone"),
        mention=text.mention(note.user) if note.user else "Someone",
        until=text.on_date(note.until or 0),
    )
