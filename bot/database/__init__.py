"""The SQLite file: connections, migrations and backups. Features keep their own queries."""
