"""What every campaign has. `tournament/` and `war/` are the two ways to run one."""
