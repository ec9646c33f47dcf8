"""Lays out what the bot says in a table's channel."""
