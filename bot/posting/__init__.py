"""Posting to Discord: the outbox, channels, pacing and permissions."""
