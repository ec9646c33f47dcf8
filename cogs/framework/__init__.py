"""What every cog is built from: the router, controls, forms, contexts and escaping."""
