"""Deadlines, the timers behind them, and whatever stops a clock."""
