"""Settings for the whole process, made before the large libraries are imported."""

import atexit
import gc
import os

from tonguetip.offline import stay_offline


def prepare_process() -> None:
    stay_offline()
    # Idle threads spin by default, which makes training ten times slower on a busy computer.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    os.environ.setdefault("OMP_WAIT_POLICY", "PASSIVE")
    # Imports make millions of lasting objects. Scanning them, then and at exit, takes seconds.
    gc.set_threshold(200_000)
    atexit.register(gc.freeze)
