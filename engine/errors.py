"""The ways in which a request is turned down. Every message is written for a player."""


class Refused(Exception):
    """Nothing was changed; the message, in plain text, says why and what is possible."""


class Malformed(Refused):
    """The text is not a move. The message depends on the text alone, so it is safe in public."""


class Ambiguous(Refused):
    """The text could mean several moves."""


class Illegal(Refused):
    """The rules forbid the move. The message may depend on a hand, so it is for its player only."""


class NotDue(Illegal):
    """The seat has no decision to make, which everyone can see."""
