"""Scripts that make the data which ships with the bot."""
