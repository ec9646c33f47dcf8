"""The pieces of the game as data: its state, moves, events and views."""
