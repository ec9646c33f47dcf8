"""What the bot says in a channel."""
