"""Settings for the whole process, made before the large libraries are imported."""

import atexit
import gc
import os

SWITCHES = {
    "DO_NOT_TRACK": "1",
    "DVC_NO_ANALYTICS": "1",
    "GX_ANALYTICS_ENABLED": "false",
    "HF_HUB_DISABLE_TELEMETRY": "1",
    "HF_HUB_OFFLINE": "1",
    "MLFLOW_DISABLE_TELEMETRY": "true",
    "MLFLOW_MODEL_CATALOG_URI": "",
    "PREFECT_CLOUD_ENABLE_ORCHESTRATION_TELEMETRY": "false",
    "PREFECT_SERVER_ANALYTICS_ENABLED": "false",
    "RAY_USAGE_STATS_ENABLED": "0",
    "USE_TF": "0",  # fairseq2 imports transformers, which would otherwise load TensorFlow's half
    "WANDB_MODE": "disabled",
}


def stay_offline() -> None:
    """Keep every dependency from reporting usage or reaching out."""
    os.environ.update(SWITCHES)
    # A proxy must never carry the traffic between a flow and its own server.
    exempt = os.environ.get("no_proxy") or os.environ.get("NO_PROXY") or "localhost"
    os.environ["no_proxy"] = os.environ["NO_PROXY"] = f"127.0.0.1,{exempt}"


def prepare_process() -> None:
    stay_offline()
    # Idle threads spin by default, which makes training ten times slower on a busy computer.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    os.environ.setdefault("OMP_WAIT_POLICY", "PASSIVE")
    # Imports make millions of lasting objects. Scanning them, then and at exit, takes seconds.
    gc.set_threshold(200_000)
    atexit.register(gc.freeze)
