"""Taking one piece of writing, or all that one player wrote and drew, out of one table.

These change what is stored. `takedown.clear_posts` then brings the channel into line.
"""

import logging
from collections.abc import Callable
from typing import NamedTuple

from bot.content import deleting, deletions, rewriting, shown_words
from bot.database.connection import Database
from bot.errors import NoTable
from bot.party import gallery_erasing
from bot.posting import posts
from bot.tables import steps
from bot.tables.model import Table
from bot.tables.rules import removal
from bot.tables.service import Tables
from bot.tables.session import Outdated, TableSession
from engine.protocol import Seat, Writing

log = logging.getLogger(__name__)

TABLE_NAME = "table name"


class Words(NamedTuple):
    """Something that was written at a table."""

    kind: str
    text: str
    seat: Seat | None
    """`None` for the table's own name, and for a monster that is only in a post."""
    author: int | None
    """`None` if that is not certain, as at a seat that changed hands."""
    card: int | None = None
    """The table of the gallery's card that they are on, if they were not found at this one."""


async def words_at(database: Database, session: TableSession) -> list[Words]:
    """All that people have written in public at a table, its name first."""
    table, game = session.table, session.game
    found: list[Writing] = []
    if table.has_started:
        events = await steps.events(database, game, table.id, 0, table.step)
        found += game.writings(session.view(None), events)
    else:
        for seat, player in enumerate(table.players):
            found += game.entry_writings(session.entry(player), seat) if player.entry else ()
    words = [Words(TABLE_NAME, table.name, None, table.named_by)] if table.name else []
    for seat, kind, text in found:
        if sitters := _sitters(table, seat):
            author = sitters[0] if len(set(sitters)) == 1 else None
            words.append(Words(kind, text, seat, author or None))
    in_play = {(user, text) for seat, _, text in found for user in _sitters(table, seat)}
    return words + [
        Words(shown.kind, shown.words, None, shown.owner)
        for shown in await shown_words.at_table(database, table.id)
        if (shown.owner, shown.words) not in in_play
    ]


async def words_on_cards(database: Database, channel: int) -> list[Words]:
    """The words of the monsters that were shown from galleries in a channel, newest first."""
    found = await shown_words.on_cards_in(database, channel)
    return [Words(shown.kind, shown.words, None, shown.owner, shown.table) for shown in found]


async def erase_words(database: Database, session: TableSession, words: list[Words]) -> None:
    """Takes one text out, wherever these `words` found it. The session must be an edit."""
    table, game, text = session.table, session.game, words[0].text
    held = sorted({each.seat for each in words if each.seat is not None})
    changed = await rewriting.rewrite(database, session, held if table.has_started else [], text)

    def without_them(doc: str) -> str:
        entry = game.forget_entry(game.entries.validate_json(doc), text)
        return game.entries.dump_json(entry).decode()

    if table.name == text and any(each.kind == TABLE_NAME for each in words):
        rewriting.erase_name(session)
    writers = {each.author for each in words}.union(*(_sitters(table, seat) for seat in held))
    posted = await shown_words.at_table(database, table.id)
    makers = {shown.owner for shown in posted if shown.words == text} & writers
    people = [*makers]
    for seat in held:
        player = table.players[seat]
        if (entry := session.entry(player)) and (left := game.forget_entry(entry, text)) != entry:
            player.entry, player.entry_draft = game.entries.dump_python(left, mode="json"), None
            people += _sitters(table, seat)
            makers.update(_sitters(table, seat)[:1])
    for maker in makers:
        await gallery_erasing.erase_words(database, table.id, maker, without_them)
        await shown_words.erase(database, table.id, maker, text)
    table.lobby_changed |= table.is_open and not table.has_started
    session.outdate(Outdated(changed, people=tuple(people)))


async def erase_name_elsewhere(service: Tables, guild: int, name: Words) -> list[int]:
    """A rematch inherits its name, so that goes from all who share it. Returns their tables."""
    sharing = await posts.tables_called(service.database, guild, name.text, name.author or 0)
    await service.edit_each(sharing, rewriting.erase_name)
    return sharing


async def erase_cards_with(service: Tables, guild: int, words: list[Words]) -> list[int]:
    """Takes down the server's cards on which these authors showed a text. Returns their tables."""
    database, cards = service.database, []
    for author in {each.author for each in words if each.author}:
        shown = await shown_words.on_cards_of(database, guild, author)
        for card in {each.table for each in shown if each.words == words[0].text}:
            async with service.edit(card) as session:
                await erase_words(database, session, [Words("", words[0].text, None, author)])
            cards.append(card)
    return cards


async def cards_of(database: Database, channel: int, user: int) -> list[int]:
    """The tables of the cards that a person has shown from their gallery in a channel."""
    shown = await shown_words.on_cards_in(database, channel)
    return sorted({each.table for each in shown if each.owner == user})


async def erase_cards(service: Tables, cards: list[int], user: int) -> None:
    """Takes down cards that a person has shown, with their pictures."""
    for card in cards:
        async with service.edit(card) as session:
            await erase_player(service.database, session, user)
        await erase_pictures(service.database, card, user)
        await remember(service.database, card, user)


async def erase_player(
    database: Database, session: TableSession, user: int, by: int | None = None
) -> None:
    """Unseats a person, and takes out their name and words. Their id and result stay.

    The session must be an edit, and `erase_pictures` must follow it.
    """
    table = session.table
    await rewriting.erase_seats(database, session, user)
    await shown_words.erase(database, table.id, user, None)
    removal.turn_out(session, user, by)
    if table.named_by == user:
        rewriting.erase_name(session)
    for seat in rewriting.seats_held(table, user):
        player, sitters = table.players[seat], _sitters(table, seat)
        player.name = rewriting.NAMELESS if sitters[-1] == user else player.name
        player.entry = None if sitters[0] == user else player.entry
    for holder in (table, table.post, table.shown):
        for note in holder.notes if holder else ():
            note.name = "" if note.user == user else note.name


async def erase_pictures(database: Database, table_id: int, user: int) -> None:
    """Their gallery loses these drawings too, if they were made in the table's server."""
    theirs = await deleting.pictures_at(database, table_id, user)
    if place := await posts.place_of(database, table_id):
        for picture in theirs:
            await gallery_erasing.erase_drawing(database, picture, place[0])
    await deleting.blank_pictures(database, theirs)


async def remember(database: Database, table_id: int, erased: int | str) -> None:
    """Keeps a restore from bringing back this person's part in a table, or these words."""
    await deletions.note_removal(database, "erasure", table_id, erased)


async def erase_again(service: Tables) -> None:
    """Repeats what was erased after the backup that has just been restored."""
    for table_id, is_meant in await deletions.removals_back(service.database, "erasure"):
        try:
            await _erase_again(service, table_id, is_meant)
        except NoTable:
            continue
        except Exception:
            log.exception("game %d: what was taken down could not be taken down again", table_id)


async def _erase_again(
    service: Tables, table_id: int, is_meant: Callable[[int | str], bool]
) -> None:
    database = service.database
    people = [user for user in await deleting.people_at(database, table_id) if is_meant(user)]
    async with service.edit(table_id) as session:
        if words := [each for each in await words_at(database, session) if is_meant(each.text)]:
            await erase_words(database, session, words)
        for user in people:
            await erase_player(database, session, user)
    for user in people:
        await erase_pictures(database, table_id, user)


def _sitters(table: Table, seat: Seat) -> list[int]:
    player = table.players[seat]
    return [*player.former, player.user] if player.user else player.former
