"""What a game's end leaves behind: its entry in the history, and its people's new ratings."""

from openskill.models import BradleyTerryFull

from bot.store import ladder, results
from bot.store.database import Writer
from bot.store.ladder import Rating
from bot.tables import ranking
from bot.tables.session import TableSession
from engine.protocol import ENDED, Json

_MODEL = BradleyTerryFull()
"""Every pair is a duel. Under Plackett-Luce, survivors who tie can gain less than the fallen."""
UNRATED = Rating(0, 0, _MODEL.mu, _MODEL.sigma)


async def index(writer: Writer, session: TableSession) -> None:
    """Lists a finished game. This is done again whenever someone is taken out of it."""
    table, game = session.table, session.game
    standings: dict[int, Json | None] = {u: None for p in table.players for u in p.former if u}
    for seat, player in enumerate(table.players):
        if player.user:
            fared = game.standing(session.state, seat) if game.is_ranked else {}
            standings[player.user] = fared if _is_whole(session) else None
    await results.index(writer, table.id, game.key, session.now, standings)


async def rate(writer: Writer, session: TableSession) -> None:
    """Rates a game in the transaction that ends it, so that it counts exactly once.

    One that was ended early can only lower a rating, and only of someone who gave it up.
    """
    table, finishers = session.table, ranking.finishers(session.table)
    if not finishers or not await ladder.is_on(writer, table.guild):
        return
    before = [
        await ladder.current(writer, table.guild, table.game, one.user) or UNRATED
        for one in finishers
    ]
    teams = [[_MODEL.rating(old.mu, old.sigma)] for old in before]
    rated = _MODEL.rate(teams, ranks=[one.place for one in finishers])
    is_whole = _is_whole(session)
    after = {
        one.user: Rating(old.games + 1, old.wins + one.survived, new.mu, new.sigma)
        for one, old, (new,) in zip(finishers, before, rated, strict=True)
        if one.user and (is_whole or (one.gave_up and new.mu < old.mu))
    }
    await ladder.add(writer, table.guild, table.game, table.id, after)


def _is_whole(session: TableSession) -> bool:
    result = session.game.result(session.state)
    return result is not None and result.ending != ENDED
