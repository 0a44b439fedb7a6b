"""What every game shares: dice, the rule-set interface, outcomes and refusals."""
