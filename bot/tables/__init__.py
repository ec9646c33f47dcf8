"""Tables: their model and rules, with their storage, service and timers."""
