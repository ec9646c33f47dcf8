"""The daily puzzle: whose day it is, progress and streaks, and what is posted of it."""
