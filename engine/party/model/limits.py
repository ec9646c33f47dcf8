"""How big things may be."""

TABLE_SIZES = range(2, 11)
MOST_LAPS = 20

LONGEST_NAME = 40
LONGEST_WAY = 30
LONGEST_LIKES = 100
LONGEST_SCENE = 300
LONGEST_EFFECT = 150
LONGEST_YELL = 24
LONGEST_DESCRIPTION = 200
LONGEST = {
    "name": LONGEST_NAME,
    "artist": LONGEST_NAME,
    "way": LONGEST_WAY,
    "scene": LONGEST_SCENE,
    "effect": LONGEST_EFFECT,
    "description": LONGEST_DESCRIPTION,
    **dict.fromkeys(("eats", "carries"), LONGEST_LIKES),
    **dict.fromkeys(("eat_yell", "grab_yell"), LONGEST_YELL),
}
LONGEST_STORY = 3000
MOST_EFFECTS = 12
"""A monster keeps this many of the things that happened to it, which bounds a stored state."""

PICTURE_ID = r"[A-Za-z0-9_][A-Za-z0-9_.-]{0,79}"
