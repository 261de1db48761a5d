"""Searching each family's space, measuring its best model, and choosing among them."""
