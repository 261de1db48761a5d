"""The web keyboard."""
