"""Cutting words into morphs."""
