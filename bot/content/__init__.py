"""Players' words and pictures: stored once, referred to by id, and erased in one place."""
