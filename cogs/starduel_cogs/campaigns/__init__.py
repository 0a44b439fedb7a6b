"""A campaign in any format, from sign-up to its chronicle."""
