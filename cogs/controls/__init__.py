"""Every button, menu and form that the games share, declared once. Each game declares its own."""
