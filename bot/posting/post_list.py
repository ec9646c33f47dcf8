"""Every lasting message of the bot's, with the content that it shows and the people it mentions."""

import json
import re
from collections.abc import Iterable, Sequence

from bot import wall_clock
from bot.content.model import LABELS, PLAYER, Content, ListedPost, PostKind, table_holder, table_of
from bot.content.storage import ALL, Found
from bot.database.connection import AMONG, Database, Writer
from bot.posting.screen import Screen
from bot.tables.model import Post
from bot.tables.session import TableSession
from engine.content import PICTURE

_MARK = "UPDATE posts SET stale = stale + 1, retell = retell OR ?1"
_KNOWN = (
    "SELECT user FROM table_users WHERE table_id = ? "
    "UNION SELECT user FROM post_people WHERE message = ?"
)
_NAMES = (*LABELS, "name")
_MENTION = re.compile(r"(?<!\\)<@([0-9]+)>")
_NOT_A_WORD = re.compile(r"[\W_]+")


def note(
    post: ListedPost, screen: Screen, shown: Iterable[Content], maybe: Iterable[Content] = ()
) -> ListedPost:
    """Records a screen's mentions, its content, and any of `maybe` that its words include."""
    text = screen.text()
    bare = _NOT_A_WORD.sub("", text)  # Without whatever escaping has put between the letters.
    found = [it for it in maybe if _NOT_A_WORD.sub("", it) in bare]
    post.shows = " ".join(sorted({content.id for content in (*shown, *found)}))
    post.pictured = bool(screen.pictures)
    post.people.update(map(int, _MENTION.findall(text)))
    return post


def of_aside(
    guild: int, channel: int, message: int, screen: Screen, about: TableSession | None = None
) -> ListedPost:
    """A message that is no part of a table's story, though it may be `about` one."""
    listed = ListedPost(message, guild, channel, "", "aside", wall_clock.now())
    if about:
        listed.holder = table_holder(about.table.id)
    return note(listed, screen, (), about.content.public if about else ())


def _of_table(session: TableSession, kind: PostKind, message: int) -> ListedPost:
    table = session.table
    place = table.guild, table.channel, table_holder(table.id)
    return ListedPost(message, *place, kind, session.now, drawn_without=session.content.erased)


def of_thread(session: TableSession) -> ListedPost:
    """A thread bears its table's name, or else that of its host."""
    table, listed = session.table, _of_table(session, "thread", session.table.channel)
    name = table.name or next((p.name for p in table.players if p.user == table.host), None)
    listed.shows = name.id if isinstance(name, Content) else ""
    return listed


def of_post(session: TableSession, post: Post, message: int, screen: Screen) -> ListedPost:
    """A table's post, as this screen of it."""
    entrant = next((it.user for it in post.notes if it.what == "entered"), None)
    kind: PostKind = "entry" if entrant else "story" if post.shows_board else "news"
    listed = _of_table(session, "lobby" if post.lobby else kind, message)
    listed.first, listed.last = post.first, post.last
    public = session.content.public
    names = [it for it in public if it.kind in _NAMES]
    shown = [it for it in names if it.kind == PLAYER and kind == "story" and screen.pictures]
    if entrant:
        entry = str([player.entry for player in session.table.players if player.user == entrant])
        shown, listed.people = [it for it in public if it.id in entry], {entrant}
    return note(listed, screen, shown, names)


def widen(listed: ListedPost, session: TableSession) -> None:
    """Allows for an earlier attempt at a post, which may have named anyone at the table."""
    if listed.kind != "entry":
        names = (it.id for it in session.content.public if it.kind in _NAMES)
        listed.shows = " ".join(sorted({*listed.shows.split(), *names}))
        listed.people |= session.table.named
    listed.pictured |= listed.kind in ("entry", "story")


async def add(writer: Writer, post: ListedPost) -> None:
    """Lists a post, or what an edit has made of it."""
    sql = "SELECT content FROM uses WHERE holder = ? AND erased AND public"
    for (id_,) in await writer.execute_fetchall(sql, (post.holder,)):
        if id_ not in post.drawn_without and (post.kind == "story" or id_ in post.shows):
            post.stale, post.retell = max(post.stale, 1), True  # It went while this was on its way.
    *columns, people, _ = vars(post).values()
    await writer.execute(f"REPLACE INTO posts VALUES ({','.join('?' * len(columns))})", columns)
    if people:
        rows = [(post.message, user) for user in people]
        await writer.executemany("INSERT INTO post_people VALUES (?, ?)", rows)


async def remove(database: Database, message: int) -> None:
    await database.write("DELETE FROM posts WHERE message = ?", message)


async def note_sent(database: Database, listed_as: int, message: int) -> None:
    await database.write("UPDATE posts SET message = ? WHERE message = ?", message, listed_as)


async def note_redrawn(database: Database, before: ListedPost, after: ListedPost) -> None:
    """It stays marked if more was erased meanwhile, or someone whom it names was forgotten."""
    sql = "SELECT stale - ?, retell FROM posts WHERE message = ?"
    async with database.transaction() as writer:
        known = await writer.execute_fetchall(_KNOWN, (table_of(after.holder), after.message))
        gone = after.people - {user for (user,) in known}
        after.people -= gone
        for left, retell in await writer.execute_fetchall(sql, (before.stale, before.message)):
            after.stale, after.retell = max(left, len(gone)), bool(gone or (left > 0 and retell))
            await add(writer, after)


async def note_stripped(database: Database, message: int) -> None:
    await database.write("UPDATE posts SET pictured = 0, stale = retell WHERE message = ?", message)


async def mark_showing(writer: Writer, holder: str, erased: Sequence[Found]) -> None:
    """Marks a holder's posts that may show any of this. One that is being redrawn may, too."""
    drawings = {use.content.identity for use in erased if use.content.kind == PICTURE}
    for retell in (False, True):
        uses = [
            use
            for use in erased
            if use.public
            and retell != ((use.content.owner, use.content.origin.made_from) in drawings)
        ]
        first = min((use.step for use in uses if use.step is not None), default=None)
        if uses:
            await writer.execute(
                f"{_MARK} WHERE holder = ?2 AND (?1 OR pictured) AND (stale OR kind = 'lost' "
                "OR (kind = 'story' AND last >= ?3) "
                "OR EXISTS (SELECT 1 FROM json_each(?4) WHERE instr(shows, value)))",
                (retell, holder, first, [use.content.id for use in uses]),
            )


async def mark_naming(writer: Writer, user: int, reach: str) -> set[str]:
    """Marks one holder's posts that mention a person, or `ALL`. Returns their holders."""
    rows = await writer.execute_fetchall(
        f"{_MARK} WHERE ?2 IN (holder, '{ALL}') "
        "AND message IN (SELECT message FROM post_people WHERE user = ?3) RETURNING holder",
        (True, reach, user),
    )
    return {holder for (holder,) in rows}


async def mark_thread(database: Database, channel: int, holder: str) -> None:
    sql = f"{_MARK} WHERE message = ?2 AND holder = ?3 AND kind = 'thread'"
    await database.write(sql, True, channel, holder)


async def stale(database: Database, holders: Iterable[str] | None) -> list[ListedPost]:
    """The marked posts of these holders, or of all, newest first."""
    if holders is None:
        return await _where(database, "stale")
    return await _where(database, f"stale AND holder {AMONG}", [*holders])


async def get(database: Database, message: int) -> ListedPost | None:
    return next(iter(await _where(database, "message = ?", message)), None)


async def are_all_listed(database: Database, table_id: int) -> bool:
    """False for a table that is older than the list."""
    return not await database.value("SELECT 1 FROM unlisted_posts WHERE table_id = ?", table_id)


async def _where(database: Database, condition: str, *values: object) -> list[ListedPost]:
    people = "SELECT json_group_array(user) FROM post_people WHERE message = posts.message"
    sql = f"SELECT *, ({people}) FROM posts WHERE {condition} ORDER BY +message DESC"
    found = []
    for *columns, named in await database.rows(sql, *values):
        found.append(ListedPost(*columns))
        found[-1].people.update(json.loads(named))
    return found
