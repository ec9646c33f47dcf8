"""How the lobby introduces the computer players."""

from engine.protocol import Computer

INTRODUCTIONS = {
    "random": Computer("Dizzy", "Wild: plays anything at all"),
    "gentle": Computer("Gentle", "Easy: keeps Men away from everyone"),
    "steady": Computer("Steady", "Mild: looks after itself"),
    "moody": Computer("Moody", "Even: picks a fight now and then"),
    "ruthless": Computer("Ruthless", "Hard: wants to be the last one alive"),
    "master": Computer("Master", "Hardest: looks ahead, and plays for first place"),
}
