"""All SQL. Each function takes the transaction that it runs in."""

from starduel_rules.store import released

released.keep_old_members()
