"""Before the game: joining, choosing, settings and the start."""

import secrets
from collections.abc import Iterable
from typing import Any, NamedTuple

from bot import limits
from bot.tables.model import Member, Player, Status
from bot.tables.session import Sitting
from engine.errors import Refused
from engine.record import Step
from engine.words import counted


class Computer(NamedTuple):
    name: str
    manner: str


_COMPUTERS = {
    "random": Computer("Dizzy", "Easy: plays anything at all"),
    "steady": Computer("Steady", "Fair: looks after itself"),
    "ruthless": Computer("Ruthless", "Hard: wants to be the last one alive"),
}


def introduce(computer: str) -> Computer:
    return _COMPUTERS.get(computer) or Computer(computer.capitalize(), "A computer player")


def join(sitting: Sitting, member: Member) -> None:
    """Joining twice is harmless."""
    table = _changing(sitting).table
    if table.seat_of(member.id) is not None:
        return
    if table.invite_only and member.id not in (table.host, *table.invited):
        raise Refused("This table is invite-only. Ask its host to invite you.")
    _require_room(sitting, 1)
    table.players.append(Player(user=member.id, name=member.name))


def enter(sitting: Sitting, member: Member, entry: Any) -> None:
    """Sets what the member brings to the game, seating them if need be."""
    join(sitting, member)
    me = sitting.player_of(member.id)
    others = [sitting.entry(p) for p in sitting.table.players if p is not me and p.entry]
    sitting.game.check_entry(entry, others)
    me.entry = sitting.game.entries.dump_python(entry, mode="json")


def add_computers(sitting: Sitting, member: Member, computer: str, count: int = 1) -> None:
    _changing(sitting).require_host(member)
    if computer not in sitting.game.players:
        raise Refused("This game has no such computer player.")
    _require_room(sitting, count)
    for _ in range(count):
        names = (f"{introduce(computer).name} {n}" for n in range(1, len(sitting.names) + 2))
        name = next(name for name in names if name not in sitting.names)
        sitting.table.players.append(Player(user=None, name=name, computer=computer))


def handle(player: Player) -> str:
    """Names a player in a control, whoever joins or leaves meanwhile."""
    return str(player.user or player.name)


def remove(sitting: Sitting, member: Member, who: str) -> None:
    table = _changing(sitting).table
    sitting.require_host(member)
    player = next((player for player in table.players if handle(player) == who), None)
    if player is None:
        raise Refused("They have already left the table.")
    unseat(sitting, player)


def unseat(sitting: Sitting, player: Player) -> None:
    table = _changing(sitting).table
    table.players.remove(player)
    table.invited = [user for user in table.invited if user != player.user]
    if player.user == table.host:
        table.host = next(iter(table.users), None)
    if table.host is None:
        close(sitting)


def set_invited(sitting: Sitting, member: Member, users: Iterable[int] | None) -> None:
    """`None` opens the table to everyone."""
    table = _changing(sitting).table
    sitting.require_host(member)
    table.invite_only, table.invited = users is not None, list(users or ())[: limits.MOST_INVITED]


def set_options(sitting: Sitting, member: Member, options: Any, deadline: int | None) -> None:
    _changing(sitting).require_host(member)
    sitting.table.options = sitting.game.options.dump_python(options, mode="json")
    sitting.table.deadline = deadline


def start(sitting: Sitting, member: Member) -> None:
    table, game = _changing(sitting).table, sitting.game
    sitting.require_host(member)
    if len(table.players) < game.table_sizes.start:
        raise Refused(
            f"{game.title} needs {game.table_sizes.start} players. "
            "Wait for a friend, or add a computer player."
        )
    entries = [sitting.entry(player) for player in table.players]
    opening = game.start(sitting.options, entries, new_seed())
    table.players = [table.players[index] for index in opening.seating]
    for player in table.players:
        player.draft = None
    table.status, table.lobby_changed, table.invited = Status.PLAYING, False, []
    sitting.opening = game.states.dump_json(opening.state)
    sitting.log(Step(opening.state, opening.events))
    table.tell_at = sitting.now


def new_seed() -> str:
    return secrets.token_hex(16)


def close(sitting: Sitting) -> None:
    _changing(sitting).close(Status.CLOSED)


def _changing(sitting: Sitting) -> Sitting:
    sitting.require_lobby()
    sitting.touch()
    sitting.table.lobby_changed = True
    return sitting


def _require_room(sitting: Sitting, wanted: int) -> None:
    most = sitting.game.table_sizes[-1]
    free = most - len(sitting.table.players)
    if wanted > free:
        left = f"has only {counted(free, 'seat')} left" if free else "is full"
        raise Refused(f"This table {left}: {sitting.game.title} seats {most}.")
