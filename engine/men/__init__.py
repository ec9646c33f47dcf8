"""Of Monsters and Men: mythical races try to outlast mankind."""
