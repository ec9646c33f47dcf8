"""What a table owes its channel. It has one post in flight; later news waits for the next."""

from bot.durations import DAY, HOUR, MINUTE
from bot.tables import randomness
from bot.tables.model import Ping, Post, Table, Told
from bot.tables.rules import clocks, pinging, seats
from bot.tables.session import TableSession

SENDING_SECONDS = 5 * MINUTE
"""If nothing has been heard of a post by then, the table's timer sends it again."""
AMENDABLE_FOR = 10 * MINUTE
GIVE_UP_AFTER = 30 * DAY
"""How long a game that is over keeps trying to say so."""


def queue(session: TableSession) -> None:
    table = session.table
    if table.post or table.interlude:
        return
    nonce = randomness.new_nonce()
    post = Post(nonce=nonce, since=session.now, retry_at=session.now + SENDING_SECONDS)
    if table.lobby_changed:
        post.lobby, table.lobby_changed, table.post = True, False, post
        return
    post.pings = pinging.ready(session)
    # An entry comes with a picture, so it has a post to itself.
    entered = next((i for i, note in enumerate(table.notes) if note.what == "entered"), None)
    if entered is not None:
        post.notes, post.pings, table.post = [table.notes.pop(entered)], [], post
        return
    story_due = table.tell_at is not None and table.tell_at <= session.now
    # A stand-in's secret move is mentioned with the story that it belongs to.
    if not (story_due or post.pings or any(note.what != "stood_in" for note in table.notes)):
        return
    if table.tell_at is not None:
        post.first, post.last = table.posted_step + 1, table.step
        table.posted_step, table.tell_at = table.step, None
    post.notes, table.notes, table.post = table.notes, [], post
    if post.has_story:
        _amend_if_small(session, post)
        table.big_news = False
    elif post.shows_board:
        post.first, post.last = table.step + 1, table.step
    post.corrects = [told for told in table.correctable if told.stale]
    table.correctable = [
        told.model_copy(update={"stale": False})
        for told in table.correctable
        if _may_be_undone(table, told.last)
    ]


def _amend_if_small(session: TableSession, post: Post) -> None:
    """On a live night, small news joins the current post while that is still in view."""
    table, current = session.table, session.table.shown
    small = table.is_live and table.is_open and not (table.big_news or post.pings or post.notes)
    if small and current and current.has_story and current.since > session.now - AMENDABLE_FOR:
        post.amends, post.first, post.notes = current.message, current.first, current.notes


def _may_be_undone(table: Table, step: int) -> bool:
    return table.undoable is not None and step > table.undoable.targets[0]


def sent(session: TableSession, message: int | None, pings: list[Ping], moment: float) -> None:
    """The post is in the channel; or, with no `message`, it had nothing left to say."""
    table, post = session.table, session.table.post
    if post and message and (post.lobby or post.shows_board) and not post.stale:
        table.shown = post.model_copy(update={"message": message, "pings": pings, "corrects": []})
    if post and message and (post.stale or (post.has_story and _may_be_undone(table, post.last))):
        told = Told(message=message, nonce=post.nonce, first=post.first, last=post.last)
        told.stale = post.stale
        table.correctable.append(told)
    table.post = None
    if message:
        reconnected(session)  # First, so that this post's pings are not owed again.
    for ping in () if post and post.stale else pings:  # Its correction takes those back.
        pinging.delivered(session, ping, moment)


def reconnected(session: TableSession) -> None:
    if session.table.blocked_by:
        session.touch()  # Being out of reach is not being abandoned.
    session.table.blocked_by = None
    clocks.stop_or_start(session)


def failed(session: TableSession, began: float, block: str | None) -> None:
    """Backs off: by seconds for Discord's own faults, and by hours if it refuses us."""
    table, post = session.table, session.table.post
    if post is None:
        return
    first, longest = (MINUTE, 6 * HOUR) if block else (2, 5 * MINUTE)
    post.retry_at = session.now + min(longest, first * 2 ** min(post.failures, 20))
    post.failures, post.since, post.resting = post.failures + 1, began, True
    table.blocked_by = block or table.blocked_by
    if not table.is_open and session.now > table.active_at + GIVE_UP_AFTER:
        fall_quiet(session)


def retry_now(session: TableSession) -> None:
    if post := session.table.post:
        post.resting, post.retry_at = False, session.now + SENDING_SECONDS
    else:
        session.table.blocked_by = None


def channel_gone(session: TableSession) -> None:
    if session.table.is_open:
        seats.finish(session)
    fall_quiet(session)


def fall_quiet(session: TableSession) -> None:
    table = session.table
    pinging.review(session, {})
    for player in table.players:
        if player.pending:
            player.pending.owed = None
    table.notices = []
    table.post, table.notes, table.tell_at, table.lobby_changed = None, [], None, False
