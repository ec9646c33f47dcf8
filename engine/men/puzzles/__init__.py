"""Puzzles and lessons: one hand, played by the real rules against rivals who stand still."""
