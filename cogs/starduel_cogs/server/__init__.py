"""What concerns a whole server: its settings, its help, and whether the bot is there."""
