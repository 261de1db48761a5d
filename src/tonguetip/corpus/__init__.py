"""From the users' files to clean, split and validated sentences."""
