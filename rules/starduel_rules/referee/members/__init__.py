"""What is kept about people, and what onlookers are told."""
