"""The model families that compete, one a file."""
