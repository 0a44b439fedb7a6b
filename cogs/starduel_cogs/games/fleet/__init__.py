"""Fleet Captain in Discord."""
