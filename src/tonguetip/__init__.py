"""A predictive keyboard from a few thousand sentences."""
