"""params.yaml: its sections, their checks and their defaults."""
