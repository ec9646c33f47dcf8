"""Making a monster, and the gallery that keeps it."""
