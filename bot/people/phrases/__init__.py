"""Reads places and times in people's own words."""
