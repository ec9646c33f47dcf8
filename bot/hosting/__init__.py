"""What it takes to run for years on someone's machine: logs, logins, the lock and backups."""
