"""The `/rules` topics of Monster Party."""
