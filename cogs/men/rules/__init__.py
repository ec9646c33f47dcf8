"""The `/rules` topics of Of Monsters and Men."""
