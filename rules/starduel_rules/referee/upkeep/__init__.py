"""What keeps the bot running: the outbox, chores, troubles and slow work."""
