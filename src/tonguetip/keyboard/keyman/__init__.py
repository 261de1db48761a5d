"""Keyman packages, the route to iPhones: one for the keys, and one for the suggestions."""
