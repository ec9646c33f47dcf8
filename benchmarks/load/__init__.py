"""The real process under load, against the loopback Discord."""
