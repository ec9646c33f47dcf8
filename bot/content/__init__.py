"""Players' words and pictures: storing them, erasing them, and retention."""
