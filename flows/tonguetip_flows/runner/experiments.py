"""Telling a DVC experiment from a run that may release."""

import os


def is_experiment() -> bool:
    """Say whether `dvc exp run` started this stage. DVC documents the variable."""
    return "DVC_EXP_BASELINE_REV" in os.environ
