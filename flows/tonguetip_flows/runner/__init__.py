"""How the stages are run, by DVC, Prefect and Ray. What they do is in `stages`."""
