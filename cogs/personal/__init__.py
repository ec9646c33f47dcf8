"""One person's own affairs, at every table: their games, time off and settings."""
