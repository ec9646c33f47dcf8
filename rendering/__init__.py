"""Pictures: a view in, an image out; and reading sketches."""
