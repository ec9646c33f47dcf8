"""What a careless or mischievous person might type, upload or forge."""

from collections.abc import Iterable
from random import Random

TEXTS = [
    *("0", "-1", "1", "2", "3", "8", "99", "1.5", "1e999", "nan", "9" * 30, "²", "٣", "½"),
    *(" ", "\n", "\u200b", "\u202eevil", "\x00", "a\nb", "é" * 60, "👾" * 4000, "x" * 6000, "ß İ"),
    *("@everyone", "<@1>", "<@&1>", "`", "```", "**", "||", "\\", "# big", "[a](https://a.test)"),
    *(
        "'; DROP TABLE tables; --",
        "%s",
        "{0}",
        "{name}",
        "../../x",
        '"',
        '"\\ud800"',
        "“",
        ":",
        ";",
    ),
    *("none", "clear", "all", "2m", "3 days", "22-8", "25:61-3", "Berlin", "Elves", "Suionia"),
    *("#0", "#1", "#99", "stop", "magic", "take", "move a b", "kill men", "hide #2", "grow; stop"),
    *("eat", "grab", "steal", "keep", "give #0", "give #99", "continue `", "withdraw", "cake"),
    *(
        'stuff 1 "A cake" eats #1 #2',
        'stuff 99 "x"',
        'stuff 1 "x" picture nope',
        'stuff 1 "\\ud800"',
    ),
]
NUMBERS = [0, 1, 1, 1, 2, 2, 3, 4, 5, 8, 9, -1, 100, 2**53 - 1, 1 - 2**53]
ARGUMENTS = ["", "0", "1", "2", "7", "99", "9" * 19, "-1", "sure", "on", "men", "stop", "x", "é👾"]


def text(random: Random, shortest: int = 0, longest: int = 6000) -> str:
    typed = " ".join(random.choices(TEXTS, k=random.choice((1, 1, 1, 2, 3))))
    return typed[:longest].ljust(shortest, "x")


def garbled(random: Random, typed: str) -> str:
    at = random.randrange(len(typed) + 1)
    return random.choice(
        (typed[:at], typed.upper(), f"{typed} {text(random)}", typed[:at] + text(random, 0, 3))
    )


def file(random: Random, picture: bytes) -> tuple[str, bytes]:
    """The picture under an awkward name, or something that is no picture."""
    return random.choice(
        (("../`b.jpg", picture), ("c.png", picture[:80]), ("d.txt", b"hi"), ("e", b"\0"))
    )


def mangled(random: Random, custom_id: str, action: str, tables: Iterable[int]) -> str:
    """A control's id, given to another action, and perhaps to another table with other words."""
    prefix, _, table, *args = custom_id.split(":")
    if random.random() < 0.2:
        table = random.choice([*map(str, tables), "0", "9" * 18, "9" * 19, "-1", ""])
    if random.random() < 0.4:
        args = random.choices(ARGUMENTS, k=random.randrange(5))
    elif args:
        args[random.randrange(len(args))] = random.choice(ARGUMENTS)
    forged = ":".join((prefix, action, table, *args))
    return (garbled(random, forged) if random.random() < 0.1 else forged)[:100] or "x"
