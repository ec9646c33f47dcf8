"""Drawing and writing Stuff, previewing it, and bringing it."""
