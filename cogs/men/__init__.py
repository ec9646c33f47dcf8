"""Of Monsters and Men in Discord: its panels and its words."""
