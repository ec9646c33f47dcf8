"""Captures every screen of both games in a real browser, at phone and desktop width."""
