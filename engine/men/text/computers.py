"""How the lobby introduces the computer players."""

from engine.language import N_
from engine.protocol import Computer

INTRODUCTIONS = {
    "random": Computer("Dizzy", N_("Wild: plays anything at all")),
    "gentle": Computer("Gentle", N_("Easy: keeps Men away from everyone")),
    "steady": Computer("Steady", N_("Mild: looks after itself")),
    "moody": Computer("Moody", N_("Even: picks a fight now and then")),
    "ruthless": Computer("Ruthless", N_("Hard: wants to be the last one alive")),
    "master": Computer("Master", N_("Hardest: looks ahead, and plays for first place")),
}
