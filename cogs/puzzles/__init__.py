"""The daily puzzle and the lessons."""
