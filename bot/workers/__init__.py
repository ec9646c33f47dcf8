"""Runs drawing, decoding and other slow jobs away from the event loop."""
