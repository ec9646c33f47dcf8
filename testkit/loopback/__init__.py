"""A Discord of our own on 127.0.0.1, for running the real process."""
