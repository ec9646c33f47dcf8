"""Discord in, Discord out: commands, panels, forms and posts."""
