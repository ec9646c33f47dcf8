"""The rules in our own words: a book of short topics for each game."""
