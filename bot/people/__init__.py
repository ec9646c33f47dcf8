"""What holds for a person at every table: preferences and time off."""
