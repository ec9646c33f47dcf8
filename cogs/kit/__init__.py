"""What every cog is built from: controls, forms, safe text, and the visit."""
