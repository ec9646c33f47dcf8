"""What a table owes its channel. It has one post in flight; later news waits for the next."""

import secrets

from bot.durations import DAY, HOUR, MINUTE
from bot.tables import clocks, pinging, seats
from bot.tables.model import Ping, Post
from bot.tables.session import Sitting

SENDING_SECONDS = 5 * MINUTE
"""If nothing has been heard of a post by then, the table's timer sends it again."""
GIVE_UP_AFTER = 30 * DAY
"""How long a game that is over keeps trying to say so."""


def queue(sitting: Sitting) -> None:
    table = sitting.table
    if table.post is not None:
        return
    # Also the id of the post's outermost component, which is a positive 32-bit number.
    nonce = 1000 + secrets.randbelow(2**31 - 2000)
    post = Post(nonce=nonce, since=sitting.now, retry_at=sitting.now + SENDING_SECONDS)
    if table.lobby_changed:
        post.lobby, table.lobby_changed, table.post = True, False, post
        return
    post.pings = pinging.ready(sitting)
    # An entry comes with a picture, so it has a post to itself.
    entered = next((i for i, note in enumerate(table.notes) if note.what == "entered"), None)
    if entered is not None:
        post.notes, post.pings, table.post = [table.notes.pop(entered)], [], post
        return
    story_due = table.tell_at is not None and table.tell_at <= sitting.now
    # A stand-in's secret move is mentioned with the story that it belongs to.
    if not (story_due or post.pings or any(note.what != "stood_in" for note in table.notes)):
        return
    if table.tell_at is not None:
        post.first, post.last = table.told + 1, table.step
        table.told, table.tell_at = table.step, None
    post.notes, table.notes, table.post = table.notes, [], post


def sent(sitting: Sitting, message: int | None, pings: list[Ping], moment: float) -> None:
    """The post is in the channel; or, with no `message`, it had nothing left to say."""
    table, post = sitting.table, sitting.table.post
    if post and message and (post.lobby or post.has_story):
        table.shown = post.model_copy(update={"message": message, "pings": pings})
    table.post = None
    if message:
        reconnected(sitting)  # First, so that this post's pings are not owed again.
    for ping in pings:
        pinging.delivered(sitting, ping, moment)


def reconnected(sitting: Sitting) -> None:
    if sitting.table.trouble:
        sitting.touch()  # Being out of reach is not being abandoned.
    sitting.table.trouble = None
    clocks.stop_or_start(sitting)


def failed(sitting: Sitting, began: float, trouble: str | None) -> None:
    """Backs off: by seconds for Discord's own faults, and by hours if it refuses us."""
    table, post = sitting.table, sitting.table.post
    if post is None:
        return
    first, longest = (MINUTE, 6 * HOUR) if trouble else (2, 5 * MINUTE)
    post.retry_at = sitting.now + min(longest, first * 2 ** min(post.failures, 20))
    post.failures, post.since, post.resting = post.failures + 1, began, True
    table.trouble = trouble or table.trouble
    if not table.is_open and sitting.now > table.active_at + GIVE_UP_AFTER:
        fall_quiet(sitting)


def retry_if_due(sitting: Sitting) -> None:
    if sitting.table.post and sitting.table.post.retry_at <= sitting.now:
        retry_now(sitting)


def retry_now(sitting: Sitting) -> None:
    if post := sitting.table.post:
        post.resting, post.retry_at = False, sitting.now + SENDING_SECONDS
    else:
        sitting.table.trouble = None


def channel_gone(sitting: Sitting) -> None:
    if sitting.table.is_open:
        seats.finish(sitting)
    fall_quiet(sitting)


def fall_quiet(sitting: Sitting) -> None:
    table = sitting.table
    pinging.review(sitting, {})
    for player in table.players:
        if player.call:
            player.call.owed = None
    table.post, table.notes, table.tell_at, table.lobby_changed = None, [], None, False


def pictures_in(sitting: Sitting, post: Post) -> list[str]:
    """The players' own pictures that a post may show."""
    shown = list(sitting.game.pictures(sitting.view(None))) if post.has_story else []
    entered = [note.user for note in post.notes if note.what == "entered"]
    for player in sitting.table.players:
        if player.user in entered and player.entry:
            shown += sitting.game.entry_pictures(sitting.entry(player))
    return shown
