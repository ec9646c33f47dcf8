"""What a person can ask of the bot. Cogs reach the store only through these."""
