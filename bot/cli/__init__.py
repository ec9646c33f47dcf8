"""The `monstertable` command."""
