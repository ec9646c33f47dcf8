"""Scores to beat in a solo game on the standard pile: counters alive at the end.

`python -m benchmarks.balance` measures them.
"""

SOLO_USUAL = 3.0
"""What `steady` scores on average."""
SOLO_GOOD = 5
"""What `steady` reaches in about one game of five."""
