"""Tables: who sits where, whose move it is, and whom to ping."""
