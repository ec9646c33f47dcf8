"""Keeps the list of a table's posts in step with its document."""

from bot.database.connection import Writer
from bot.posting import posts
from bot.posting.posts import Kind, ListedPost
from bot.tables.model import Post, Table
from bot.tables.session import TableSession

_BEARING_THE_NAME = ("thread", "lobby", "call")


async def save(writer: Writer, session: TableSession) -> None:
    """Part of the transaction that saves the table."""
    table = session.table
    if session.opened_thread:
        thread = ListedPost(table.channel, "thread", 0, -1, 0)
        await posts.add(writer, table.id, thread, filter(None, [table.host]))
    if session.delivered:
        await _add(writer, table, session.delivered)
    if session.rewound_to is not None:
        await posts.cut_after(writer, table.id, session.rewound_to)
    for outdated in session.outdated:
        # An earlier version listed no posts, but it did remember the latest.
        if table.shown and not await posts.is_listed(writer, table.id, table.shown.message):
            await _add(writer, table, table.shown)
        kinds = ["lost", *(_BEARING_THE_NAME if outdated.name else ())]
        await posts.outdate(writer, table.id, outdated.steps, outdated.people, kinds)


async def _add(writer: Writer, table: Table, post: Post) -> None:
    kind = _kind(post)
    people = {note.user for note in post.notes}
    if kind in ("news", "call"):  # It names whoever the table is waiting for.
        people |= {player.user for player in table.players if player.pending}
    if kind == "call":
        people.add(table.host)
    if any(note.what == "offered" for note in post.notes):
        people |= {player.user for player in table.players if player.offered_to}
    listed = ListedPost(post.message or 0, kind, post.first, post.last, post.outdated)
    await posts.add(writer, table.id, listed, filter(None, people))


def _kind(post: Post) -> Kind:
    if post.lobby:
        return "lobby"
    if any(note.what == "entered" for note in post.notes):
        return "entry"
    if post.shows_board:
        return "story"
    calls = any(note.what in ("invited", "rematch", "called") for note in post.notes)
    return "call" if calls else "news"
