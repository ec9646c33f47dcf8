"""The controls under the bot's replies to typed moves. Each names the message that it is about."""

from cogs.framework.controls import TableControl


class ExplainMention(TableControl, action="why"):
    """Opens the panel. The message's writer is also told why its move can't be played."""

    message: int


class RepeatMention(TableControl, action="again"):
    """Plays a move that was typed twice a second time, unless the seat has moved since."""

    message: int
    decision: int
