"""During any game: the private panel, moves, news, and running the table."""
