"""What a server's managers have chosen for all its tables."""

from bot.tables.model import Stored
from bot.tables.presets import PresetName


class ServerSettings(Stored):
    """The defaults are how the bot behaves with no set-up."""

    channels: tuple[int, ...] = ()
    """Where tables may open, along with the threads in them. With none, anywhere."""
    threads: bool = False
    """Whether `/new` opens a thread unless told not to."""
    moderator_role: int | None = None
    log_channel: int | None = None
    """Where reports, and all else in the moderation log, are posted."""
    call_role: int | None = None
    """The role that a lobby may ping for players."""
    puzzle_channel: int | None = None
    """Where each day's puzzle is posted."""
    preset: PresetName = "days"
    language: str | None = None
    """That of new tables, if it is not to be the server's own in Discord."""
    uploads: bool = True
    ladder: bool = True
    called_at: float = 0
    """When a lobby last pinged `call_role`."""
