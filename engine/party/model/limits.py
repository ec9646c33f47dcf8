"""How big things may be."""

TABLE_SIZES = range(2, 11)
MOST_LAPS = 20

LONGEST = {
    "name": 40,
    "artist": 40,
    "way": 30,
    "eats": 100,
    "carries": 100,
    "eat_yell": 24,
    "grab_yell": 24,
    "description": 200,
    "scene": 300,
    "effect": 150,
}
LONGEST_STORY = 3000
MOST_EFFECTS = 12
"""A monster keeps this many of the things that happened to it, which bounds a stored state."""

PICTURE_ID = r"[A-Za-z0-9_][A-Za-z0-9_.-]{0,79}"
