"""The real bot in a local browser, under simcord. It needs the extra `demo`."""
