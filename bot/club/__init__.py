"""A server's games together: the ladder, history, stats, moderation and settings."""
