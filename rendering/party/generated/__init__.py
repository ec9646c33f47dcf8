"""A monster for a player who would rather not draw one, true to its squares and dice."""
