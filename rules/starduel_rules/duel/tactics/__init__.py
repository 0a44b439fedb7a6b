"""The tactical computer. It sees positions only, never an order or a seed."""
