"""Computer players, and the monsters and Stuff that they bring."""
