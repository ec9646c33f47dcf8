"""Every source of chance outside a game's own dice, so that tests can seed them in one place."""

import secrets
from random import Random


def new_seed() -> str:
    """The secret from which all of one game's shuffles and rolls derive."""
    return secrets.token_hex(16)


def chooser() -> Random:
    """The chance behind a drafted plan, a surprise or a generated monster."""
    return Random()


def for_step(secret: bytes, step: int) -> Random:
    """The chance behind a computer's move. It is the same again after an undo."""
    return Random(secret + str(step).encode())


def new_nonce() -> int:
    """Marks a post. It is also a component's id, so it is a positive 32-bit number."""
    return 1000 + secrets.randbelow(2**31 - 2000)
