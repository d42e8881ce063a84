"""transfer.py PROGRAM DATA_FOLDER: the time and the peak memory of --import-records.

Each file is merged into a store that has later games, so the history has to be sorted anew.
"""

import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

ROUNDS = 9


def measure(program: str, data_folder: Path, games: str) -> tuple[float, float]:
    with tempfile.TemporaryDirectory(dir=data_folder) as home:
        for source in ("year", games):
            file = data_folder / source / "bridge-crossing" / "games.sqlite3"
            began = time.perf_counter()
            importer = subprocess.Popen(
                [program, "--import-records", file],
                env=os.environ | {"XDG_DATA_HOME": home},
                stdout=subprocess.DEVNULL,
            )
            _, status, usage = os.wait4(importer.pid, 0)
            if status != 0:
                sys.exit("the import failed")
        return time.perf_counter() - began, usage.ru_maxrss / 1024


def main(program: str, data_folder: Path) -> None:
    runs = [[measure(program, data_folder, n) for n in ("100000", "10000")] for _ in range(ROUNDS)]
    for column, (what, unit) in enumerate([("time", "s"), ("peak memory", "MB")]):
        many, few = (statistics.median(run[size][column] for run in runs) for size in (0, 1))
        print(f"import {what}, 100,000 games / 10,000: {many:.2f} / {few:.2f} {unit} = {many / few:.2f}x")


if __name__ == "__main__":
    main(sys.argv[1], Path(sys.argv[2]))
