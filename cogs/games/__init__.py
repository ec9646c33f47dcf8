"""Each game's own screens, options and rules pages."""
