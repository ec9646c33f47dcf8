"""The cartoon that ends a turn: `script` says who does what, and `drawing` paints it."""
