"""How a finished game's seats are named, placed and rated, in its last post and in /history."""

from bot.client import Monstertable
from bot.club import ladder
from bot.content.model import NAMELESS
from bot.tables.model import Player, Status, Table
from cogs.framework import text
from engine.language import _
from engine.protocol import Seat
from engine.words import captioned


def in_order(table: Table) -> list[Seat]:
    """The seats from first to last; none, if the game placed nobody."""
    return sorted(range(len(table.placings)), key=lambda seat: table.placings[seat].place)


def owner(player: Player) -> str:
    """Names whoever the seat's result counts for, though another may have finished in it."""
    has_person = bool(player.user or player.anonymous)
    is_named = player.user == player.first_user or len(player.former) + has_person <= 1
    return text.plain(player.name if is_named else player.first_name or NAMELESS)


def finisher(player: Player) -> str:
    """Names whoever had the seat at the end."""
    name = text.plain(player.name)
    is_stood_in = player.former and not (player.user or player.anonymous)
    return _("{name}'s stand-in", name=name) if is_stood_in else name


def line(table: Table, seat: Seat) -> str:
    """A seat's place and its owner, with whoever stood in for them."""
    player, placing = table.players[seat], table.placings[seat]
    placed = f"`{placing.place}` **{owner(player)}**"
    if placing.left:
        return _("{player} (left)", player=placed)
    if not player.former or player.user == player.first_user:
        return placed
    if player.user or player.anonymous:
        return _("{player} (finished by {name})", player=placed, name=text.plain(player.name))
    return _("{player} (finished by a stand-in)", player=placed)


async def ratings(bot: Monstertable, table: Table) -> list[str]:
    """How the game moved the ratings of those who opted in; or else, that there is a ladder."""
    is_rated = table.status is Status.FINISHED and table.runs
    if not (is_rated and (await bot.servers.get(table.guild)).ladder):
        return []
    changes = await ladder.changes(bot.database, table.id)
    if not changes and await ladder.was_rated(bot.database, table.id):
        return [text.small(_("📈 `/ladder`: join to see how you rank"))]
    # By their names at this table, which erasing a player takes away.
    players = [table.players[seat] for seat in in_order(table)] or table.players
    moved = [
        f"{owner(player)} {change.points} ({change.gain:+})"
        for player in players
        for change in changes
        if change.user == player.first_user
    ]
    return [text.small(captioned("📈 `/ladder`", " · ".join(moved)))] if moved else []
