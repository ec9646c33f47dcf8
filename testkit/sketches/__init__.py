"""Simulated photos of drawings."""
