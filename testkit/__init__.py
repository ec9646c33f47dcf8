"""Harnesses that tests and benchmarks share. They are not part of the wheel."""
