"""From the winner to a candidate, and from a candidate to `release/`."""
