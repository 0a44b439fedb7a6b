"""A campaign whose battles follow from moves on a map."""
