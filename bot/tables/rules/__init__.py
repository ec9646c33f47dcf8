"""A table's rules: who sits where, whose move it is, and whom to ping. No Discord, no SQL."""
