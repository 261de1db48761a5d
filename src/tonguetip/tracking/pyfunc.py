"""A release as an MLflow model, which `mlflow.pyfunc.load_model` opens. Nothing is pickled."""

from collections.abc import Mapping
from importlib.metadata import version
from pathlib import Path
from typing import Any

from mlflow import pyfunc
from mlflow.models import Model, ModelSignature
from mlflow.types import ColSpec, ParamSchema, ParamSpec, Schema
from pandas import DataFrame

from tonguetip.runtime.predictor import Predictor
from tonguetip.storage.files import write_whole


def describe_model(folder: Path, run: str) -> None:
    """Write the files that make a folder with a release's predictor an MLflow model."""
    options = [ParamSpec("k", "long", 3), ParamSpec("phrases", "boolean", False)]
    signature = ModelSignature(Schema([ColSpec("string")]), params=ParamSchema(options))
    model = Model(run_id=run, signature=signature)
    pyfunc.add_to_model(model, loader_module=__name__)
    model.save(str(folder / "MLmodel"))
    write_whole(folder / "requirements.txt", f"tonguetip>={version('tonguetip')}\n")


class Suggester:
    """What MLflow calls: texts before the cursor in, and a list of suggestions for each out."""

    def __init__(self, predictor: Predictor) -> None:
        self._predictor = predictor

    def predict(self, texts: DataFrame, params: Mapping[str, Any]) -> list[list[dict[str, Any]]]:
        found = (self._predictor.suggest(text, **params) for text in texts.iloc[:, 0])
        return [[suggestion._asdict() for suggestion in suggestions] for suggestions in found]


def _load_pyfunc(path: str) -> Suggester:
    """Open a downloaded model. MLflow looks for a function of this name."""
    return Suggester(Predictor.load(path))
