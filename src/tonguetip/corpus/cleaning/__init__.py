"""From the passages that were read to clean sentences."""
