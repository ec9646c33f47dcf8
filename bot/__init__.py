"""Running tables, a folder for each feature. `client` wires them up."""
