"""MLflow: the record of trials and decisions, and the registry of releases."""
