"""The bot's side of Discord: the outbox, pacing, channels and permissions."""
