"""Before a game: opening a table, filling it and starting it."""
