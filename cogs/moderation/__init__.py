"""Keeping order: take-downs, removals, bars and reports."""
