"""All SQL. Each function takes the transaction that it runs in."""
