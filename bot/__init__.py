"""Running tables: settings, storage, the table service, clocks, the outbox and the client."""
