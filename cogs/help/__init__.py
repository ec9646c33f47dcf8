"""Learning to play: the welcome, /help and /rules."""
