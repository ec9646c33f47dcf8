"""During a game: moves, news, and running the table."""
