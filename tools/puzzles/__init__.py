"""Mines the daily puzzles from games between computers."""
