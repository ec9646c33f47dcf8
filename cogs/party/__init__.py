"""Monster Party in Discord: making a monster, and its panels."""
