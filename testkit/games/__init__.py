"""Ways to set up and play each game through the bot."""
