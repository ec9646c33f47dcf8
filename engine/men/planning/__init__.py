"""Plans: secret instructions for decisions that are still to come."""
