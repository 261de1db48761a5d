"""The keys: deriving a layout from text, reading the user's edits, and the hosts' tables."""
