"""Monster Party: draw a monster, then eat, grab and steal Stuff. Nobody wins."""
