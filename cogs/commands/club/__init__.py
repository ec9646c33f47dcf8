"""A server's games together: finding one, past ones, the ladder and the set-up."""
