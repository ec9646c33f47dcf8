"""Places and times in people's words: time zones, lengths of time, days and quiet hours."""
