"""The moments that are stored outside tables' documents, when the host's clock goes back."""

from bot.store.database import Writer


async def set_back(writer: Writer, seconds: float, now: float, longest_away: float) -> None:
    """Moves whatever the wrong clock may have written. A table woken early just sleeps on."""
    away = "iif(json_valid(doc), json_extract(doc, '$.away_until'), 0)"
    for sql, latest in (
        ("UPDATE tables SET wake_at = wake_at - ?1 WHERE wake_at > ?2", now),
        ("UPDATE departures SET since = since - ?1 WHERE since > ?2", now),
        (
            f"UPDATE people SET doc = json_set(doc, '$.away_until', {away} - ?1) WHERE {away} > ?2",
            now + longest_away,
        ),
    ):
        await writer.execute(sql, (seconds, latest))
