"""A server's games together: open tables, past games, the ladder, stats and the set-up."""
