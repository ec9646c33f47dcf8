"""Computer players. Each is one function of a seat's view."""
