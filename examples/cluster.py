"""A sweep on a Dask cluster. Give Client your scheduler's address to use more than this computer."""

from pathlib import Path

from dask.distributed import Client
from joblib import parallel_config

import emptychair

if __name__ == "__main__":
    position = Path(__file__).with_name("ambush.yaml").read_text(encoding="utf-8")
    with Client(n_workers=2, threads_per_worker=1, dashboard_address=None), parallel_config("dask"):
        for targets in ("in-reach", "anywhere"):
            print(targets, emptychair.simulate(position, games=500, targets=targets)["wins"])
