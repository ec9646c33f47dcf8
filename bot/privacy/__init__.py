"""Deleting data: forgetting a person, taking a picture down, and retention."""
