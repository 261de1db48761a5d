"""The stages of dvc.yaml. `tonguetip stage NAME` calls `run` in NAME.py, beside this file.

No stage knows of DVC or Prefect. Its file is imported only when it has work to do, since most
need libraries that take seconds to load.
"""

from dataclasses import dataclass


@dataclass(frozen=True)
class Stage:
    optional: bool = False  # it runs only if its section of params.yaml is enabled
    brief: bool = False  # it takes less time than Prefect's server takes to start


STAGES = {
    "fingerprint": Stage(brief=True),
    "collect": Stage(brief=True),
    "ingest": Stage(brief=True),
    "split": Stage(brief=True),
    "validate": Stage(),
    "layout": Stage(brief=True),
    "amend": Stage(brief=True),
    "plan": Stage(brief=True),
    "tune": Stage(),
    "select": Stage(),
    "package": Stage(),
    "promote": Stage(brief=True),
    "morphology": Stage(optional=True),
    "proofreading": Stage(optional=True),
    "tagging": Stage(optional=True),
    "open_vocabulary": Stage(optional=True),
}
